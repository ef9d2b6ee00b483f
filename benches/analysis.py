"""Counts the Kalah middle games in which `mancala-cli analyse` proves every move within a second.

Each position is a new process, with no table built beforehand. The system stops it after a second
of CPU time, so that a busy machine gives much the same count.
"""

import argparse
import json
import random
import resource
import subprocess
import sys

from kalah_master import Game, random_positions


def limit_cpu() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (1, 1))


def is_proved(game: Game) -> bool:
    flags = ["--json", "--millis", "60000", "--capture", game.capture]
    arguments = [game.cli, "analyse", *flags, *map(str, game.moves)]
    run = subprocess.run(arguments, check=False, stdout=subprocess.PIPE, preexec_fn=limit_cpu)
    return run.returncode == 0 and all(move["proved"] for move in json.loads(run.stdout)["moves"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of mancala-cli")
    parser.add_argument("--positions", type=int, default=40, help="positions to analyse")
    parser.add_argument("--capture", default="always", help="the rule for those positions")
    options = parser.parse_args()
    start = Game(options.cli, 4, options.capture)
    proved = sum(map(is_proved, random_positions(start, options.positions, random.Random(1))))
    print(f"every move proved in {proved} of {options.positions} positions")
    sys.exit(0 if 2 * proved > options.positions else 1)


if __name__ == "__main__":
    main()
