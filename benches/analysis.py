"""Counts the Kalah middle games in which `mancala-cli analyse` proves every move within a second.

Each position is a new process, with no table built beforehand. The second is of CPU time, so that
a busy machine gives much the same count.
"""

import argparse
import random
import resource
import statistics
import sys

from kalah_master import Game, random_positions


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def proving_time(game: Game, millis: int) -> float:
    """The CPU time that proving every move takes, or infinity if `millis` is not enough."""
    before = cpu_seconds()
    moves = game.ask("analyse", "--millis", str(millis))["moves"]
    return cpu_seconds() - before if all(move["proved"] for move in moves) else float("inf")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--millis", type=int, default=1000, help="give more on a busy machine")
    options = parser.parse_args()
    shares = []
    for capture in ["always", "opposite"]:
        start = Game(options.cli, 4, capture)
        games = random_positions(start, options.positions, random.Random(1))
        times = [proving_time(game, options.millis) for game in games]
        proved = sum(time <= 1 for time in times)
        shares.append(proved / len(games))
        print(f"{capture}: {proved} of {len(games)} proved; median {statistics.median(times):.2f} s")
    return 0 if min(shares) > 0.5 else 1


if __name__ == "__main__":
    sys.exit(main())
