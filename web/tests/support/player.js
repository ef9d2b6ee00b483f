// Someone who plays the real game, finding everything by its role and name.

/** @import { Locator } from "playwright-core" */
/** @import { Session } from "./session.js" */

import assert from "node:assert/strict";
import { until } from "./session.js";

const ANY_HOLE = /\bhole \d+, /;
/** Far more than any game needs. */
const MOVE_LIMIT = 400;

export class Player {
  /**
   * @param {Session} session
   * @param {(control: Locator) => Promise<unknown>} press How this player presses things.
   */
  constructor({ page }, press) {
    this.page = page;
    this.press = press;
    this.holes = page.getByRole("button", { name: ANY_HOLE });
    this.playable = page.getByRole("button", { name: ANY_HOLE, disabled: false });
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Has the game skip its animations, from its next start. */
  async preferInstantMoves() {
    await this.page.addInitScript(() => {
      localStorage["mancala/settings"] ??= JSON.stringify({ format: 1, speed: "instant" });
    });
  }

  /**
   * From the title screen of a first visit to the first move.
   * @param {string} game
   */
  async start(game) {
    await this.press(this.button("Play"));
    const name = new RegExp(`^${game}`);
    await this.press(this.page.getByRole("radio", { name }));
    await this.page.getByRole("radio", { name, checked: true }).waitFor();
    await this.press(this.button("Start"));
    await this.waitForTurn();
  }

  /** The names of the holes, which hold their counts. */
  board() {
    return this.holes.allTextContents();
  }

  /** Waits until there is a move to make, which gives true, or the game is over. */
  async waitForTurn() {
    await this.playable.or(this.button("Rematch")).first().waitFor();
    return this.button("Rematch").isHidden();
  }

  /**
   * Plays a hole and waits for the board to change.
   * @param {number} choice Which of the playable holes, counting round and round.
   */
  async move(choice) {
    const before = String(await this.board());
    await this.press(this.playable.nth(choice % (await this.playable.count())));
    await until("the move shows", async () => String(await this.board()) !== before);
  }

  /** Returns the number of moves that this player made. */
  async playToTheEnd() {
    let moves = 0;
    while (await this.waitForTurn()) {
      assert.ok(moves < MOVE_LIMIT, "the game does not end");
      await this.move(moves++);
    }
    return moves;
  }
}

/**
 * The seeds in the named holes.
 * @param {string[]} board
 */
export function countSeeds(board) {
  return board.reduce((sum, name) => sum + Number(name.match(/(\d+) seeds?/)?.[1] ?? 0), 0);
}
