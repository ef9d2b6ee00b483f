"""Plays each rival against the one before, prints the shares of points, and writes the ratings."""

import argparse
import json
import math
import subprocess
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

GAMES = ["kalah", "mefuvha", "oware", "togyzkumalak", "bestemshe", "mangala", "bao", "kujifunza"]
RATINGS = Path(__file__).parent.parent / "assets/rivals/ratings.json"
FIRST_RATING = 400


@dataclass
class Score:
    """One side's games in a match."""

    won: int
    drawn: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        return (self.won + self.drawn / 2) / self.games

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds near 100% too. Draws only make it cautious."""
        spread = 1.96**2 / self.games
        half = math.sqrt(spread * self.share * (1 - self.share) + spread**2 / 4)
        centre = self.share + spread / 2
        return (centre - half) / (1 + spread), (centre + half) / (1 + spread)

    def elo(self) -> float:
        """The lead in rating. One more draw is counted, so that winning every game is finite."""
        return 400 * math.log10((2 * self.won + self.drawn + 1) / (2 * self.lost + self.drawn + 1))

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.share:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def ask(cli: str, *arguments: object) -> Any:
    command = [cli, *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def play(options: argparse.Namespace, game: str, upper: str, lower: str, games: int) -> Score:
    players = ["--game", game, "--one", upper, "--two", lower]
    limits = ["--games", games, "--slices", options.slices, "--rng", options.rng]
    tally = ask(options.cli, "match", *players, *limits)
    return Score(tally["one"], tally["draws"], tally["two"])


def write_ratings(ratings: dict[str, list[int]]) -> None:
    kept = json.loads(RATINGS.read_text()) | ratings
    lines = [f'  "{game}": {json.dumps(values)}' for game, values in kept.items()]
    RATINGS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of mancala-cli")
    parser.add_argument("--game", action="append", help="a game to measure (default: all)")
    parser.add_argument(
        "--games",
        type=int,
        nargs=4,
        default=[1000, 200, 100, 40],
        metavar=("REST", "LEOPARD", "ELEPHANT", "LION"),
        help="games in each match",
    )
    parser.add_argument(
        "--slices",
        type=int,
        default=24,
        help="the lion's search for a move; under 24 would cut the others short too",
    )
    parser.add_argument("--rng", type=int, default=2026, help="seed")
    parser.add_argument("--write", action="store_true", help="write assets/rivals/ratings.json")
    options = parser.parse_args()

    games = options.game or GAMES
    rivals = [rival["id"] for rival in ask(options.cli, "rivals")["rivals"]]
    counts = [options.games[0]] * (len(rivals) - 3) + options.games[1:]
    scores: dict[str, list[Score]] = {game: [] for game in games}
    print(f"| Match | Games | {' | '.join(game.title() for game in games)} |")
    print("|---" * (len(games) + 2) + "|")
    for (lower, upper), count in zip(pairwise(["random", *rivals]), counts, strict=True):
        for game in games:
            scores[game].append(play(options, game, upper, lower, count))
        cells = " | ".join(str(scores[game][-1]) for game in games)
        print(f"| {upper} against {lower} | {count} | {cells} |", flush=True)

    ratings = {}
    for game in games:
        leads = [score.elo() for score in scores[game][1:]]
        ratings[game] = [round(total) for total in accumulate(leads, initial=float(FIRST_RATING))]
        print(f"{game}: {ratings[game]}")
    if options.write:
        write_ratings(ratings)


if __name__ == "__main__":
    main()
