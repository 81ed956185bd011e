"""Write every tune beside this file: `python -m cloudcastle.assets.music.make`.

Needs `oggenc`, from vorbis-tools.
"""

import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cloudcastle.assets.music.tunes import CHORDS, TUNES, Instrument, Tune
from cloudcastle.assets.sounds.instruments import RATE, Signal, room
from cloudcastle.assets.sounds.make import encode

LEVEL_DB = -25.0  # the mean; an effect's loudest moment is at -20

_QUALITY = 3
_BASS, _CHORD = 0.5, 0.22  # beside the melody
_UNEVEN_S, _UNEVEN_GAIN = 0.004, 0.07  # a player's hand
_BREATH_S = 0.04  # before the first note, so that the seam falls where the loop is quietest
_TAIL_S = 5.0


class Stroke(NamedTuple):
    quaver: int
    instrument: Instrument
    note: str
    gain: float


def bars(tune: Tune) -> Iterator[tuple[Instrument, list[str], list[str]]]:
    """Each bar's instrument, chord and melody."""
    for letter in tune.form:
        for bar in tune.phrases[letter.lower()].split("|"):
            chord, melody = bar.split(":")
            yield tune.melody[letter.isupper()], CHORDS[chord.strip()].split(), melody.split()


def strokes(tune: Tune) -> Iterator[Stroke]:
    figure = tune.figure.split()
    for number, (lead, chord, melody) in enumerate(bars(tune)):
        swell = (0.85, 0.95, 1.0, 0.85)[number % 4]  # each phrase rises and falls
        for beat, (note, places) in enumerate(zip(melody, figure, strict=True)):
            quaver, stress = number * len(figure) + beat, swell * (0.8 if beat else 1.0)
            if note != "-":
                yield Stroke(quaver, lead, note, stress)
            for place in map(int, places.strip("-")):
                gain = _BASS if place < 2 else _CHORD
                yield Stroke(quaver, tune.backing, chord[place], stress * gain)


def render(tune: Tune, seed: int) -> Signal:
    """One time round. What rings on past the end is heard at the start, so the loop has no seam."""
    rng = np.random.default_rng(seed)
    length = round(sum(len(melody) for _, _, melody in bars(tune)) * tune.quaver_s * RATE)
    dry = np.zeros(length + round(_TAIL_S * RATE))

    @cache
    def sounded(instrument: Instrument, note: str) -> Signal:
        return instrument(note, tune.ring_s)

    for quaver, instrument, note, gain in strokes(tune):
        start = round((_BREATH_S + quaver * tune.quaver_s + rng.normal(0, _UNEVEN_S)) * RATE)
        tone = sounded(instrument, note)
        dry[start : start + len(tone)] += gain * rng.normal(1, _UNEVEN_GAIN) * tone
    loop, tail = np.split(room(rng, dry, wet=0.35), [length])
    loop[: len(tail)] += tail
    return np.asarray(loop * 10 ** ((LEVEL_DB + tune.trim_db) / 20) / loop.std())


def main() -> None:
    for name, tune in TUNES.items():
        seed = zlib.crc32(name.encode()) % 2**31
        path = Path(__file__).resolve().with_name(f"{name}.ogg")
        encode(render(tune, seed), path, seed, _QUALITY)


if __name__ == "__main__":
    main()
