"""The scores of the effects that the games share, and those of stacking."""

from functools import partial

import numpy as np
from numpy.random import Generator

from cloudcastle.assets.sounds.instruments import (
    Signal,
    clock,
    fade,
    glockenspiel,
    harp,
    horn,
    hum,
    marimba,
    mix,
    noise,
    note,
    puff,
    room,
    slide,
    wood,
)
from cloudcastle.assets.sounds.score import Effect, run


def _tap(rng: Generator) -> Signal:
    return mix(0.16, [(0, marimba("G5", 0.2)), (0, 0.2 * wood(rng, note("G4"), 0.06))])


def _pick(_: Generator) -> Signal:
    return mix(0.22, [(0, slide("G4", "E5", 0.12)), (0.07, 0.4 * marimba("E5", 0.2))])


def _turn(rng: Generator) -> Signal:
    return mix(0.06, [(0, wood(rng, note("E6"), 0.04))])


def _nope(_: Generator) -> Signal:
    return mix(0.45, run(partial(marimba, ring=0.4), "E4 C4", 0.14))


def _die(rng: Generator) -> Signal:
    # A throw, then bounces that come sooner and softer as the die settles.
    starts = [0, 0.04, 0.09, 0.2, 0.235, 0.33, 0.42, 0.49, 0.545, 0.585, 0.61]
    gains = [0.6, 0.5, 0.7, 1, 0.5, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3]
    parts = []
    for start, gain in zip(starts, gains, strict=True):
        die = wood(rng, rng.uniform(750, 1150), 0.07)
        table = wood(rng, rng.uniform(310, 350), 0.07)
        parts.append((start, gain * (die + 0.45 * table)))
    return mix(0.7, parts)


def _hop(name: str, _: Generator) -> Signal:
    return mix(0.4, [(0, marimba(name, 0.55))])


def _knock(name: str, ring: float, rng: Generator) -> Signal:
    piece = wood(rng, note(name), ring)
    beneath = wood(rng, note(name) * 0.71, ring * 0.7)
    return mix(ring + 0.03, [(0, piece), (0, 0.4 * beneath), (0.022, 0.15 * piece)])


def _safe(rng: Generator) -> Signal:
    chime = run(glockenspiel, "G5 C6", 0.11) + run(marimba, "E5 G5", 0.11, gain=0.5)
    return room(rng, mix(0.8, chime))


def _oops(rng: Generator) -> Signal:
    return room(rng, mix(0.9, [(0, slide("E5", "E4", 0.62)), (0.52, 0.7 * marimba("C4", 0.5))]))


def _whoosh(rng: Generator) -> Signal:
    # Overlapping bands, each later than the one below, make a rising breath.
    parts = [
        (0.045 * i, 0.8**i * fade(noise(rng, 0.3, pitch, pitch * 1.3), 0.14, 0.16))
        for i, pitch in enumerate([300, 450, 680, 1000, 1500])
    ]
    return mix(0.5, parts)


def _crystal(rng: Generator) -> Signal:
    twinkle = run(glockenspiel, "C6 E6 G6 C7", 0.065)
    return room(rng, mix(1.1, twinkle + run(glockenspiel, "A6 C7", 0.09, 0.32, 0.35)), 0.35)


def _flip(rng: Generator) -> Signal:
    swish = fade(noise(rng, 0.11, 900, 2600), 0.08, 0.03)
    pat = noise(rng, 0.08, 250, 1500) * np.exp(-clock(0.08) / 0.012)
    return mix(0.22, [(0, 0.3 * swish), (0.115, fade(pat, 0.002, 0.02))])


def _sun(rng: Generator) -> Signal:
    arpeggio = run(harp, "C4 G4 C5 E5 G5", 0.1)
    return room(rng, mix(1.5, [*arpeggio, (0.5, 0.6 * glockenspiel("C6", 1.4))]), 0.3)


def _storm(rng: Generator) -> Signal:
    # It swells with no crack, and reaches high enough for a laptop's speakers to carry it.
    rolls = [(0, 1, 330), (0.4, 0.8, 260), (0.8, 0.5, 200)]
    parts = [(start, gain * fade(noise(rng, 1, 80, top), 0.28, 0.7)) for start, gain, top in rolls]
    return mix(1.8, [*parts, *run(partial(marimba, ring=1), "A3 E3", 0.4, 0.2, 0.7)])


def _rain(rng: Generator) -> Signal:
    notes = rng.choice(["C6", "E6", "G6", "A6"], 26)
    drips = [(rng.uniform(0.4, 6), 0.5 * marimba(name, ring=0.15)) for name in notes]
    return mix(7, [(0, 0.25 * fade(noise(rng, 7, 900, 7000), 0.8, 2.5)), *drips])


def _hint(rng: Generator) -> Signal:
    question = run(harp, "D5 G5", 0.12)
    return room(rng, mix(0.9, [*question, (0.24, 0.7 * glockenspiel("D6"))]), 0.3)


def _next(rng: Generator) -> Signal:
    return room(rng, mix(0.6, run(partial(harp, ring=0.7), "G4 C5", 0.15)))


def _win(rng: Generator) -> Signal:
    beat = 0.13
    tune = [("G4", 1), ("C5", 1), ("E5", 1), ("G5", 2), ("E5", 1), ("G5", 2), ("A5", 1), ("G5", 2)]
    parts = []
    now = 0.0
    for name, beats in tune:
        parts += [(now, 0.6 * horn(name, beats * beat)), (now, 0.4 * marimba(name))]
        now += beats * beat
    parts += run(marimba, "C4 E4 G3", 3 * beat, 3 * beat, 0.6)
    parts += [(now, 0.22 * horn(name, 1.2)) for name in ("C4", "G4", "E5")]
    parts += [(now, 0.5 * horn("C6", 1.2)), (now, 0.5 * harp("C3"))]
    parts += run(glockenspiel, "C6 D6 E6 G6 A6 C7 G6 C7", 0.085, now + beat, 0.28)
    return room(rng, mix(3, parts), 0.3)


def _lose(rng: Generator) -> Signal:
    # A lullaby that comes home to the major chord, so that it comforts and does not mock.
    tune = run(harp, "G5 E5 D5", 0.28, gain=0.8) + run(harp, "A3 G3", 0.56, gain=0.4)
    chord = run(partial(harp, ring=2), "C4 E4 G4 C5", 0.05, 0.84, 0.55)
    return room(rng, mix(2, tune + chord), 0.35)


def _giggle(rng: Generator) -> Signal:
    notes = "C6", "A5", "C6", "G5", "A5"
    return room(
        rng, mix(0.6, [(0.085 * i, 0.88**i * hum(name, 0.075)) for i, name in enumerate(notes)])
    )


def _gasp(_: Generator) -> Signal:
    return mix(0.3, [(0, slide("C5", "A5", 0.26))])


def _puff(rng: Generator) -> Signal:
    return mix(0.35, [(0, puff(rng, 0.3, 280))])


def _light(name: str, rng: Generator) -> Signal:
    return room(rng, mix(0.9, [(0, glockenspiel(name, 0.85)), (0, 0.5 * harp(name, 0.85))]), 0.3)


_RISING = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "C7")  # one for each crystal

# Sounds heard at every move sit below the rest.
EFFECTS = {
    "tap": Effect(_tap, -3),
    "pick": Effect(_pick, -2),
    "turn": Effect(_turn, -11),
    "nope": Effect(_nope, -2),
    "die": Effect(_die, -2),
    "hop-1": Effect(partial(_hop, "C5"), -1),
    "hop-2": Effect(partial(_hop, "E5"), -1),
    "hop-3": Effect(partial(_hop, "G5"), -1),
    "knock-1": Effect(partial(_knock, "A5", 0.09), -5),
    "knock-2": Effect(partial(_knock, "D5", 0.12), -4),
    "knock-3": Effect(partial(_knock, "G4", 0.16), -3),
    "safe": Effect(_safe),
    "oops": Effect(_oops),
    "whoosh": Effect(_whoosh, -5),
    "crystal": Effect(_crystal),
    "flip": Effect(_flip, -5),
    "sun": Effect(_sun),
    "storm": Effect(_storm, -2),
    "rain": Effect(_rain, -6),
    "hint": Effect(_hint, -1),
    "next": Effect(_next, -2),
    "win": Effect(_win, 2),
    "lose": Effect(_lose, -1),
    "giggle": Effect(_giggle, -3),
    "gasp": Effect(_gasp, -4),
    "puff": Effect(_puff, -3),
    **{f"light-{n}": Effect(partial(_light, name), -1) for n, name in enumerate(_RISING, 1)},
}
