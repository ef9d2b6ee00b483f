"""Synthesise the game's sounds. Every note is in G major pentatonic, so any two can overlap."""

import wave
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from synth import (
    BAR,
    BEAD,
    BOARD,
    RATE,
    TINE,
    Mode,
    Rng,
    Signal,
    impact,
    in_room,
    master,
    mix,
    rub,
    strike,
)

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "sounds"
SEMITONES_FROM_A = {"D": -7, "E": -5, "G": -2, "A": 0, "B": 2}
# Half of full scale, so that two sounds at their peaks cannot clip.
PEAK_LIMIT = 0.5


def hertz(note: str) -> float:
    return 440 * 2 ** (SEMITONES_FROM_A[note[0]] / 12 + int(note[1]) - 4)


def phrase(instrument: Sequence[Mode], notes: str, gap: float, contact: float = 0.0004) -> Signal:
    """Notes such as "G4 D5", `gap` seconds apart and swelling towards the last."""
    names = notes.split()
    return mix(
        (index * gap, 0.9 ** (len(names) - 1 - index) * strike(instrument, hertz(name), contact))
        for index, name in enumerate(names)
    )


def knock(rng: Rng, pitch: float) -> Signal:
    """A bead meets the board, and both ring."""
    bead = impact(rng, BEAD, rng.uniform(2_300, 2_700), 0.0002)
    return mix([(0, impact(rng, BOARD, pitch, 0.0003)), (0, 0.25 * bead)])


def clink(rng: Rng) -> Signal:
    """One bead meets another, and a little of the blow reaches the board."""
    beads = [impact(rng, BEAD, rng.uniform(1_700, 2_700), 0.00025) for _ in range(2)]
    board = impact(rng, BOARD, rng.uniform(480, 600), 0.0008)
    return mix([(0, 0.6 * beads[0]), (0, 0.5 * beads[1]), (0.001, 0.3 * board)])


def rattle(rng: Rng, count: int, seconds: float) -> Signal:
    """Beads jostling, unevenly and ever more faintly."""
    places = (np.arange(count) + np.append(0, rng.uniform(-0.4, 0.4, count - 1))) / count
    return mix((at * seconds, rng.uniform(0.5, 1) * (1 - 0.7 * at) * clink(rng)) for at in places)


def lift(rng: Rng, _take: int) -> Signal:
    return mix([(0, 0.35 * rub(rng, 0.14)), (0, 0.4 * clink(rng)), (0.025, rattle(rng, 5, 0.12))])


def wood(rng: Rng, take: int) -> Signal:
    # The takes are within a semitone, so as not to blur the rise in pitch along a sowing.
    pitch = (520, 530, 512, 538)[take]
    bounce = rng.uniform(0.045, 0.062)
    hops = ((0, 1), (bounce, 0.22), (1.6 * bounce, 0.07))
    return mix((at, level * knock(rng, pitch)) for at, level in hops)


def seeds(rng: Rng, _take: int) -> Signal:
    settle = rng.uniform(0.022, 0.036)
    nudge = 0.3 * rattle(rng, 2, 0.06)
    return mix([(0, clink(rng)), (settle, 0.2 * knock(rng, 525)), (settle + 0.015, nudge)])


def relay(rng: Rng, take: int) -> Signal:
    return mix([(0, 1.6 * lift(rng, take)), (0, phrase(BAR, ("D4 G4", "E4 A4")[take], 0.06))])


def capture(rng: Rng, take: int) -> Signal:
    notes = phrase(BAR, ("G4 B4 D5", "A4 D5 E5")[take], 0.07)
    root = 0.5 * phrase(BAR, ("G3", "A3")[take], 0)
    return mix([(0, 0.7 * knock(rng, 390)), (0, root), (0, notes), (0.12, rattle(rng, 7, 0.3))])


def extra(_rng: Rng, take: int) -> Signal:
    return phrase(TINE, ("D5 G5", "E5 A5")[take], 0.1)


def sweep(rng: Rng, _take: int) -> Signal:
    knocks = [(at, 0.35 * knock(rng, rng.uniform(400, 540))) for at in rng.uniform(0.1, 0.6, 6)]
    return mix([(0, 0.25 * rub(rng, 0.65)), (0.02, rattle(rng, 22, 0.65)), *knocks])


def win(_rng: Rng, _take: int) -> Signal:
    run = 0.75 * phrase(TINE, "G4 B4 D5 E5", 0.11)
    chord = 0.8 * phrase(TINE, "B4 D5 G5", 0.018)
    bass = 0.6 * phrase(BAR, "G3 G3", 0.55)
    return mix([(0, run), (0, bass), (0.55, chord), (0.77, 0.2 * phrase(TINE, "B5 D6", 0.11))])


def loss(_rng: Rng, _take: int) -> Signal:
    fall = phrase(TINE, "B4 G4 E4", 0.22, contact=0.0009)
    return mix([(0, fall), (0.44, 0.5 * phrase(BAR, "E3 B3", 0.015))])


def draw(_rng: Rng, _take: int) -> Signal:
    return mix([(0, phrase(TINE, "A4 A4", 0.24)), (0.24, 0.6 * phrase(BAR, "D4", 0))])


def refuse(rng: Rng, _take: int) -> Signal:
    return mix([(0, impact(rng, BOARD, 290, 0.002)), (0.095, impact(rng, BOARD, 255, 0.002) * 0.6)])


def tap(rng: Rng, take: int) -> Signal:
    return impact(rng, BOARD[1:], (784, 800)[take], 0.0008)


def correct(_rng: Rng, _take: int) -> Signal:
    return mix([(0, phrase(TINE, "B4 D5 G5 B5", 0.075)), (0, 0.5 * phrase(BAR, "G4", 0))])


class Room(NamedTuple):
    wetness: float
    decay: float


TABLE = Room(0.14, 0.025)
HALL = Room(0.22, 0.09)


class Sound(NamedTuple):
    """The files take the name of the function that plays the sound."""

    play: Callable[[Rng, int], Signal]
    takes: int
    seconds: float
    decibels: float
    room: Room


SOUNDS = (
    Sound(lift, 3, 0.22, -31, TABLE),
    Sound(wood, 4, 0.17, -27, TABLE),
    Sound(seeds, 4, 0.16, -28, TABLE),
    Sound(relay, 2, 0.42, -26, TABLE),
    Sound(capture, 2, 0.62, -20, HALL),
    Sound(extra, 2, 0.70, -22, HALL),
    Sound(sweep, 1, 0.80, -28, TABLE),
    Sound(win, 1, 1.55, -18, HALL),
    Sound(loss, 1, 1.20, -21, HALL),
    Sound(draw, 1, 0.90, -21, HALL),
    Sound(refuse, 1, 0.24, -26, TABLE),
    Sound(tap, 2, 0.08, -36, TABLE),
    Sound(correct, 1, 0.85, -20, HALL),
)


def write(path: Path, signal: Signal) -> None:
    if np.abs(signal).max() > PEAK_LIMIT:
        raise ValueError(f"{path.name} leaves too little headroom: lower its decibels")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * np.iinfo(np.int16).max).astype("<i2").tobytes())


def main() -> None:
    for sound in SOUNDS:
        for take in range(sound.takes):
            name = f"{sound.play.__name__}-{take + 1}.wav"
            # Seeded by name, so that changing one sound leaves the others as they are.
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            heard = in_room(rng, sound.play(rng, take), *sound.room)
            write(OUTPUT / name, master(heard, sound.seconds, sound.decibels))


if __name__ == "__main__":
    main()
