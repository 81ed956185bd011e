"""The scores of what Smashy does, and of turning over tiles against him."""

from functools import partial

from numpy.random import Generator

from cloudcastle.assets.sounds.instruments import (
    Signal,
    drum,
    glockenspiel,
    harp,
    hum,
    marimba,
    mix,
    puff,
    raspberry,
    room,
    slide,
    spring,
    wood,
)
from cloudcastle.assets.sounds.score import Effect, run


def _stomp(rng: Generator) -> Signal:
    return mix(0.32, [(0, drum("C3", 0.4)), (0, 0.12 * puff(rng, 0.12, 250))])


def _rock(rng: Generator) -> Signal:
    bounces = [(0, 0.6 * wood(rng, 240, 0.16)), (0.17, 0.3 * wood(rng, 280, 0.1))]
    return mix(0.45, [(0, drum("A2", 0.45)), *bounces])


def _taunt(_: Generator) -> Signal:
    return mix(0.8, [(0, raspberry("D3", 0.16)), (0.2, raspberry("C3", 0.52))])


def _fizz(_: Generator) -> Signal:
    # A balloon that is let go: it climbs as it empties.
    notes = ("C3", "D3", "C3", "E3", "D3", "G3", "E3", "A3", "G3", "C4", "A3", "D4", "E4")
    blurts = [(0.19 * index, raspberry(name, 0.24)) for index, name in enumerate(notes)]
    return mix(2.9, [*blurts, (2.5, 0.6 * slide("C5", "C6", 0.3))])


def _ouch(_: Generator) -> Signal:
    return mix(0.6, [(0, spring("G3", "G4", 0.6))])


def _freeze(rng: Generator) -> Signal:
    # The notes slow down and stop, as he does.
    notes = {"C7": 0, "A6": 0.05, "G6": 0.12, "E6": 0.23, "D6": 0.41}
    icicles = [(start, glockenspiel(name, 0.5)) for name, start in notes.items()]
    return room(rng, mix(0.9, [*icicles, (0, 0.08 * puff(rng, 0.6, 1500))]), 0.35)


def _thaw(rng: Generator) -> Signal:
    drips = [(0.1, "C5", "G5"), (0.3, "D5", "A5"), (0.43, "E5", "C6"), (0.52, "G5", "E6")]
    parts = [(start, slide(low, high, 0.07)) for start, low, high in drips]
    return room(rng, mix(0.75, [(0, 0.5 * wood(rng, 1400, 0.06)), *parts]))


def _breach(rng: Generator) -> Signal:
    # Toy bricks tumbling onto a cushion.
    bricks = run(partial(marimba, ring=0.3), "A4 E4 G4 D4 C4", 0.095, 0.12, 0.45)
    return room(rng, mix(0.9, [(0, drum("G2", 0.7)), (0, 0.2 * puff(rng, 0.6, 280)), *bricks]))


def _shield(rng: Generator) -> Signal:
    ring = run(glockenspiel, "G5 D6", 0.015, 0.03, 0.5)
    return room(rng, mix(0.7, [(0, spring("C4", "G4", 0.2)), *ring]))


def _miss(_: Generator) -> Signal:
    return mix(0.6, [(0, hum("E4", 0.19)), (0.22, 0.9 * hum("D4", 0.32))])


def _match(rng: Generator) -> Signal:
    # Two notes alike, for the two tiles, and then a leap.
    chime = run(glockenspiel, "G5 G5 E6", 0.1) + run(harp, "C5 G5", 0.02, 0.2, 0.4)
    return room(rng, mix(0.85, chime), 0.3)


EFFECTS = {
    "stomp": Effect(_stomp, -3),
    "rock": Effect(_rock, -2),
    "taunt": Effect(_taunt, -3),
    "fizz": Effect(_fizz, -3),
    "ouch": Effect(_ouch, -1),
    "freeze": Effect(_freeze, -3),
    "thaw": Effect(_thaw, -3),
    "breach": Effect(_breach),
    "shield": Effect(_shield, -1),
    "miss": Effect(_miss, -4),
    "match": Effect(_match),
}
