"""The score of each pair's power against Smashy. Each lasts under a second."""

from functools import partial

from numpy.random import Generator

from cloudcastle.assets.sounds.instruments import (
    Signal,
    drum,
    fade,
    glockenspiel,
    harp,
    horn,
    marimba,
    mix,
    noise,
    puff,
    room,
    slide,
    spring,
)
from cloudcastle.assets.sounds.score import Effect, run

_tinkle = partial(glockenspiel, ring=0.45)


def _feather_arrow(rng: Generator) -> Signal:
    flight = [(0.06, 0.12 * puff(rng, 0.3, 1000)), (0.08, 0.35 * slide("G5", "E6", 0.3))]
    return mix(0.5, [(0, harp("G4", 0.35)), *flight])


def _cumulus_cannon(rng: Generator) -> Signal:
    pop = [(0, drum("G3", 0.35)), (0, 0.2 * puff(rng, 0.35, 300))]
    return mix(0.7, [*pop, (0.18, 0.3 * slide("C6", "C5", 0.45))])


def _rain_bow(rng: Generator) -> Signal:
    arch = run(partial(harp, ring=0.6), "C5 E5 G5 C6 E6 C6 G5", 0.07)
    return room(rng, mix(0.9, arch))


def _cloudy(rng: Generator) -> Signal:
    breath = fade(noise(rng, 0.6, 350, 1000), 0.2, 0.4)
    return mix(0.7, [(0, 0.4 * breath), (0.05, 0.4 * slide("G4", "C5", 0.5))])


def _unicorn_horn(rng: Generator) -> Signal:
    toot = [(0, horn("G4", 0.13)), (0.15, horn("E5", 0.4)), (0.3, 0.4 * _tinkle("E6"))]
    return room(rng, mix(0.75, toot))


def _rainbow_tornado(rng: Generator) -> Signal:
    turns = [("C4", "G4"), ("E4", "C5"), ("G4", "E5"), ("C5", "G5"), ("E5", "C6")]
    whirl = [(0.14 * i, slide(low, high, 0.22)) for i, (low, high) in enumerate(turns)]
    wind = fade(noise(rng, 0.85, 400, 1400), 0.4, 0.4)
    return mix(0.9, [*whirl, (0, 0.25 * wind)])


def _royals(rng: Generator) -> Signal:
    call = run(partial(horn, seconds=0.09), "C5 C5 C5", 0.1)
    duet = run(partial(horn, seconds=0.55), "E5 G5", 0, 0.3, 0.7)
    return room(rng, mix(0.95, call + duet), 0.3)


def _freeze_wand(rng: Generator) -> Signal:
    shiver = run(_tinkle, "A6 G6 A6 G6 A6 G6", 0.05, 0.2, 0.6)
    return room(rng, mix(0.8, [(0, 0.5 * slide("A5", "A6", 0.22)), *shiver]), 0.35)


def _glitter_guard(rng: Generator) -> Signal:
    chord = run(partial(horn, seconds=0.4), "C4 G4", 0, gain=0.45)
    return room(rng, mix(0.85, chord + run(_tinkle, "G6 C6 G6 C7", 0.08, 0.15, 0.7)))


def _wall_of_fluff(rng: Generator) -> Signal:
    bricks = run(partial(marimba, ring=0.35), "C4 E4 G4", 0.18)
    return mix(0.75, bricks + [(start, 0.15 * puff(rng, 0.16, 350)) for start, _ in bricks])


def _sparkle_wand(rng: Generator) -> Signal:
    return room(rng, mix(0.85, run(_tinkle, "G5 D6 A5 E6 C6 G6 E6 C7", 0.055)), 0.4)


def _glitter_hole(rng: Generator) -> Signal:
    swirl = run(_tinkle, "A6 E6 C6 A5 E5", 0.07, gain=0.6)
    gulp = [(0.05, 0.5 * slide("A5", "A3", 0.5)), (0.55, spring("C4", "C5", 0.2))]
    return room(rng, mix(0.9, swirl + gulp))


EFFECTS = {
    "power-feather-arrow": Effect(_feather_arrow, -2),
    "power-cumulus-cannon": Effect(_cumulus_cannon, -1),
    "power-rain-bow": Effect(_rain_bow, -1),
    "power-cloudy": Effect(_cloudy, -3),
    "power-unicorn-horn": Effect(_unicorn_horn, -1),
    "power-rainbow-tornado": Effect(_rainbow_tornado, -2),
    "power-royals": Effect(_royals),
    "power-freeze-wand": Effect(_freeze_wand, -4),
    "power-glitter-guard": Effect(_glitter_guard, -1),
    "power-wall-of-fluff": Effect(_wall_of_fluff, -1),
    "power-sparkle-wand": Effect(_sparkle_wand, -2),
    "power-glitter-hole": Effect(_glitter_hole, -1),
}
