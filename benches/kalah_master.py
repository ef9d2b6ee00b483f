"""Checks the Kalah master through `mancala-cli`: its moves against the solver, and its wins.

Each move is a new process, so master has no table but what it builds in the time for that move.
"""

import argparse
import json
import random
import subprocess
import sys
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

# Test positions are this many random moves into a game, as in tests/vectors/kalah-solved.tsv.
OPENING_MOVES = (4, 20)
# Opponents err this often: from never to always.
ERROR_RATES = [0.0, 0.1, 0.3, 1.0]
REQUIRED_ACCURACY = 0.97


@dataclass(frozen=True)
class Game:
    cli: str
    seeds: int
    capture: str
    moves: tuple[int, ...] = ()

    def ask(self, *command: str) -> Any:
        flags = ["--json", "--seeds", str(self.seeds), "--capture", self.capture]
        arguments = [self.cli, *command, *flags, *map(str, self.moves)]
        return json.loads(subprocess.run(arguments, check=True, stdout=subprocess.PIPE).stdout)

    def after(self, hole: int) -> "Game":
        return replace(self, moves=(*self.moves, hole))

    def turn(self) -> str:
        return str(self.ask("show")["position"][-1])

    def master_move(self, millis: int, rng: random.Random) -> int:
        seed = str(rng.getrandbits(32))
        reply = self.ask("best", "--level", "master", "--millis", str(millis), "--rng", seed)
        return int(reply["move"])

    def loss(self, hole: int) -> int:
        """The seeds that a move gives away."""
        best, played = self.ask("solve"), self.after(hole)
        if hole == best["move"]:
            return 0
        sign = 1 if played.turn() == self.turn() else -1
        return int(best["value"] - sign * played.ask("solve")["value"])


def random_positions(start: Game, count: int, rng: random.Random) -> list[Game]:
    """Different positions, each with a choice of moves."""
    found: dict[str, Game] = {}
    while len(found) < count:
        game = start
        for _ in range(rng.randint(*OPENING_MOVES)):
            if legal := game.ask("show")["legal"]:
                game = game.after(rng.choice(legal))
        shown = game.ask("show")
        if len(shown["legal"]) > 1:
            found[shown["position"]] = game
    return list(found.values())


def check_moves(options: argparse.Namespace, rng: random.Random) -> bool:
    right = 0
    for game in random_positions(Game(options.cli, 4, options.capture), options.positions, rng):
        hole = game.master_move(options.millis, rng)
        if loss := game.loss(hole):
            print(f"after {' '.join(map(str, game.moves))}, hole {hole} loses {loss}", flush=True)
        else:
            right += 1
    print(f"a best move in {right} of {options.positions} positions", flush=True)
    return bool(right >= REQUIRED_ACCURACY * options.positions)


def master_wins(game: Game, millis: int, error_rate: float, rng: random.Random) -> bool:
    """Master is Player One, against a master that now and then moves at random."""
    while (shown := game.ask("show"))["legal"]:
        errs = shown["position"].endswith("2") and rng.random() < error_rate
        game = game.after(rng.choice(shown["legal"]) if errs else game.master_move(millis, rng))
    if shown["result"] != "1":
        print(f"not won: {' '.join(map(str, game.moves))}")
    return bool(shown["result"] == "1")


def check_wins(options: argparse.Namespace, rng: random.Random) -> bool:
    won_all = True
    for seeds, capture in product((3, 4), ("always", "opposite")):
        game = Game(options.cli, seeds, capture)
        rates = [ERROR_RATES[number % len(ERROR_RATES)] for number in range(options.games)]
        wins = sum(master_wins(game, options.millis, rate, rng) for rate in rates)
        print(f"{seeds} seeds, {capture}: won {wins} of {options.games}", flush=True)
        won_all &= wins == options.games
    return won_all


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of mancala-cli")
    parser.add_argument("--positions", type=int, default=300, help="positions to judge")
    parser.add_argument("--capture", default="always", help="the rule for those positions")
    parser.add_argument("--games", type=int, default=8, help="games under each set of rules")
    parser.add_argument("--millis", type=int, default=1000, help="master's time for a move")
    parser.add_argument("--rng", type=int, default=1, help="seed")
    options = parser.parse_args()
    rng = random.Random(options.rng)
    checks = [(options.positions, check_moves), (options.games, check_wins)]
    passed = [check(options, rng) for count, check in checks if count]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
