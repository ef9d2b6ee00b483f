"""Plays each level against the one below it, and prints the share of points as a table."""

import argparse
import json
import subprocess
from itertools import pairwise

GAMES = [
    "kalah",
    "mefuvha",
    "oware",
    "togyzkumalak",
    "bestemshe",
    "mangala",
    "bao",
    "kujifunza",
    "avalanche",
]
LEVELS = ["random", "beginner", "casual", "club", "strong", "master"]


def share(options: argparse.Namespace, game: str, upper: str, lower: str) -> float:
    """The percentage of the points that `upper` takes."""
    command = [options.cli, "match", "--json", "--game", game, "--one", upper, "--two", lower]
    for flag in ("games", "millis", "rng"):
        command += [f"--{flag}", str(getattr(options, flag))]
    tally = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return float(100 * (tally["one"] + tally["draws"] / 2) / options.games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of mancala-cli")
    parser.add_argument("--game", action="append", help="a game to measure (default: all)")
    parser.add_argument("--games", type=int, default=200, help="games in each match")
    parser.add_argument("--millis", type=int, default=20, help="master's time for a move")
    parser.add_argument("--rng", type=int, default=1, help="seed")
    parser.add_argument("--top", choices=LEVELS[1:], default="master", help="the last level")
    options = parser.parse_args()

    games = options.game or GAMES
    print(f"| Match | {' | '.join(game.title() for game in games)} |")
    print("|---" * (len(games) + 1) + "|")
    for lower, upper in pairwise(LEVELS[: LEVELS.index(options.top) + 1]):
        cells = [f"{share(options, game, upper, lower):.0f}%" for game in games]
        print(f"| {upper} against {lower} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
