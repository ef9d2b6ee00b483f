"""Compares mancala-cli with OpenSpiel (`pip install open_spiel`) at Kalah and Oware.

`rules` plays random games in both and stops at the first difference in legal moves or results.
`match` plays master against OpenSpiel's MCTS bot, with the same time for each move.
"""

import argparse
import importlib
import json
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any

# Imported by name, so that checking types does not need the package.
pyspiel = importlib.import_module("pyspiel")

# The bot's settings are those of OpenSpiel's own MCTS example, except that time ends its search.
EXPLORATION = 2.0
ROLLOUTS = 1
MOST_SIMULATIONS = 10**9
MOST_MEMORY_MB = 1000


@dataclass(frozen=True)
class Game:
    """One game as each program knows it."""

    name: str
    options: list[tuple[str, str]]
    their_name: str
    # Their number for each player's hole 1.
    first_actions: tuple[int, int]

    def start(self) -> Any:
        return pyspiel.load_game(self.their_name).new_initial_state()

    def hole(self, state: Any, action: int) -> int:
        return action - self.first_actions[int(state.current_player())] + 1

    def action(self, state: Any, hole: int) -> int:
        return hole + self.first_actions[int(state.current_player())] - 1


GAMES = [
    Game("kalah", [("capture", "opposite")], "mancala", (1, 8)),
    Game("oware", [], "oware", (0, 0)),
]


class Cli:
    """One `mancala-cli batch` process, which answers a line with a line."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin and process.stdout
        self.requests, self.replies = process.stdin, process.stdout

    def ask(self, game: Game, moves: list[int], seed: int | None = None) -> Any:
        """The legal moves and the result; with a seed, master's move as well."""
        request = {"game": game.name, "options": game.options, "moves": moves, "seed": seed}
        print(json.dumps(request), file=self.requests, flush=True)
        return json.loads(self.replies.readline() or sys.exit("mancala-cli stopped"))


def result(state: Any) -> str | None:
    return {1: "1", -1: "2", 0: "draw"}[state.returns()[0]] if state.is_terminal() else None


def compare_rules(cli: Cli, game: Game, options: argparse.Namespace) -> str:
    rng = random.Random(options.rng)
    positions = 0
    for _ in range(options.games):
        state = game.start()
        moves: list[int] = []
        while True:
            positions += 1
            reply = cli.ask(game, moves)
            ours = (reply["legal"], reply["result"])
            legal = sorted(game.hole(state, action) for action in state.legal_actions())
            if ours != (legal, result(state)):
                sys.exit(f"{game.name} after {moves}: {ours} here, {legal, result(state)} there")
            if state.is_terminal():
                break
            moves.append(rng.choice(legal))
            state.apply_action(game.action(state, moves[-1]))
    return f"no difference in {options.games} games, {positions} positions"


def mcts_bot(state: Any, millis: int, seed: int) -> Any:
    return pyspiel.MCTSBot(
        state.get_game(),
        pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed),
        EXPLORATION,
        MOST_SIMULATIONS,
        MOST_MEMORY_MB,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=millis / 1000,
    )


def play_match(cli: Cli, game: Game, options: argparse.Namespace) -> str:
    rng = random.Random(options.rng)
    tally: Counter[float] = Counter()
    times: dict[bool, list[float]] = {True: [], False: []}
    # Master builds its tables before the clock starts, as it does in the game.
    cli.ask(game, [], seed=0)
    for number in range(options.games):
        state, seat = game.start(), number % 2
        bot = mcts_bot(state, options.millis, rng.getrandbits(31))
        moves: list[int] = []
        while not state.is_terminal():
            is_ours, started = state.current_player() == seat, time.perf_counter()
            if is_ours:
                moves.append(cli.ask(game, moves, rng.getrandbits(31))["move"])
            else:
                moves.append(game.hole(state, bot.step(state)))
            times[is_ours].append(time.perf_counter() - started)
            state.apply_action(game.action(state, moves[-1]))
        tally[state.returns()[seat]] += 1
    share = (tally[1] + tally[0] / 2) / options.games
    ours, theirs = (1000 * sum(spent) / len(spent) for spent in times.values())
    return (
        f"master won {tally[1]}, drew {tally[0]} and lost {tally[-1]}: {share:.1%} of the points, "
        f"using {ours:.0f} ms a move against {theirs:.0f} ms"
    )


def main() -> None:
    checks = {"rules": compare_rules, "match": play_match}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("cli", help="the path of mancala-cli")
    parser.add_argument("--games", type=int, default=100, help="games of each kind")
    parser.add_argument("--millis", type=int, default=30, help="each player's time for a move")
    parser.add_argument("--rng", type=int, default=1, help="seed")
    options = parser.parse_args()

    command = [options.cli, "batch", "--millis", str(options.millis)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as cli:
        for game in GAMES:
            print(f"{game.name}: {checks[options.check](Cli(cli), game, options)}", flush=True)


if __name__ == "__main__":
    main()
