"""One piece of each material landing: on bare wood, on a few others, or on a heap."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from synth import BOARD, Mode, Rng, Signal, band, impact, mix, sustained

# A disc of glass loses little to friction, so it rings longest.
GLASS = (Mode(1.00, 1.00, 0.0110), Mode(1.52, 0.70, 0.0080), Mode(2.14, 0.45, 0.0050))
# A dry seed's husk is damped almost at once.
HUSK = (Mode(1.00, 1.00, 0.0030), Mode(1.61, 0.70, 0.0022), Mode(2.43, 0.40, 0.0015))
# A pebble is uneven, so its modes crowd together into a clack.
PEBBLE = (
    Mode(1.00, 1.00, 0.0036),
    Mode(1.19, 0.85, 0.0030),
    Mode(1.44, 0.70, 0.0026),
    Mode(1.83, 0.50, 0.0020),
)
# A cowrie has a thin wall, and below the wall's modes the note of the air inside.
COWRIE = (
    Mode(0.46, 0.55, 0.0075),
    Mode(1.00, 1.00, 0.0040),
    Mode(1.31, 0.90, 0.0035),
    Mode(1.69, 0.80, 0.0028),
    Mode(2.05, 0.60, 0.0022),
)


class Material(NamedTuple):
    """`weight` is how hard a piece drives the board, and `rebound` the speed kept in a bounce."""

    modes: Sequence[Mode]
    pitch: float
    contact: float
    weight: float
    rebound: float


MATERIALS = {
    "glass": Material(GLASS, 3_000, 0.00020, 0.6, 0.55),
    "seed": Material(HUSK, 1_450, 0.00042, 0.22, 0.52),
    "stone": Material(PEBBLE, 2_150, 0.00022, 1.2, 0.30),
    "shell": Material(COWRIE, 3_200, 0.00017, 0.35, 0.68),
}


def on_wood(rng: Rng, piece: Material, speed: float) -> Signal:
    # By Hertz's law of contact a slower blow lasts longer, and so is duller.
    contact = piece.contact * speed**-0.2
    # A heavy piece loads the board and lowers it. The takes share that pitch, so as not to blur
    # the rise along a sowing.
    board = impact(rng, BOARD, 490 * piece.weight**-0.15, contact + 0.0002 * piece.weight)
    ring = impact(rng, piece.modes, piece.pitch * rng.uniform(0.96, 1.04), contact)
    return speed * mix([(0, piece.weight * board), (0, 0.5 * ring)])


def on_piece(rng: Rng, piece: Material, speed: float, damping: float = 1) -> Signal:
    """Two pieces meet. Neighbours that press on them shorten the ring by `damping`."""
    modes = sustained(piece.modes, 1 / damping)
    pitches = piece.pitch * rng.uniform((0.82, 1), (0.96, 1.14))
    contact = piece.contact * speed**-0.2
    first, second = (impact(rng, modes, pitch, contact) for pitch in pitches)
    # The second rings as it knocks on whatever it lies against.
    return 0.6 * speed * mix([(0, first), (rng.uniform(0.0015, 0.003), 0.9 * second)])


def bare(piece: Material, rng: Rng, _take: int) -> Signal:
    """Each hop is shorter and slower than the last, by the piece's rebound."""
    speeds = piece.rebound ** np.arange(6)
    flights = 0.06 * piece.rebound * speeds * rng.uniform(0.8, 1.2, len(speeds))
    # A glancing bounce spends part of its speed on spin.
    return mix(
        (at, on_wood(rng, piece, speed * (0.5 if at else 1)))
        for at, speed in zip(np.cumsum(flights) - flights, speeds, strict=True)
    )


def few(piece: Material, rng: Rng, _take: int) -> Signal:
    """It hits a piece that lies on the wood, slips off, and nudges two more."""
    slip = rng.uniform(0.02, 0.032)
    hits = [(0, on_piece(rng, piece, 1)), (0.001, on_wood(rng, piece, 0.22))]
    nudges = [
        (slip + rng.uniform(0.7, 1.2) * after, on_piece(rng, piece, speed))
        for after, speed in ((0.018, 0.26), (0.042, 0.12))
    ]
    return mix([*hits, (slip, on_wood(rng, piece, 0.2)), *nudges])


def heap(piece: Material, rng: Rng, _take: int) -> Signal:
    """The heap gives way, which softens the blow, and goes on settling."""
    places = (np.arange(1, 10) + rng.uniform(-0.4, 0.4, 9)) / 10
    speeds = 0.58 * (1 - 0.7 * places) * rng.uniform(0.6, 1, len(places))
    settling = [
        (0.15 * at, on_piece(rng, piece, speed, damping=1.7))
        for at, speed in zip(places, speeds, strict=True)
    ]
    pieces = mix([(0, on_piece(rng, piece, 1, damping=1.7)), *settling])
    thud = 0.16 * np.sqrt(piece.weight) * impact(rng, BOARD, 440, 0.0016)
    return mix([(0, band(pieces, 200, 0.6 * piece.pitch)), (0.002, thud)])
