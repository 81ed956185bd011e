"""Strokes of every kind, and drawing them. Places are from the middle of the sheet, y down."""

import math
from random import Random

import pygame
from pygame import Event

from cloudcastle.physics.sketch import Stroke


def polar(radius, turns=1.0, points=60):
    angles = (math.tau * turns * step / points for step in range(points + 1))
    return [(radius(a) * math.cos(a), radius(a) * math.sin(a)) for a in angles]


LOOP = [polar(lambda _: 150, turns=0.9)]
STAR = [polar(lambda a: 150 - 50 * math.sin(5 * a))]
FISH = [[(250, -90), (60, 80), (-120, 100), (-240, 0), (-120, -100), (60, -80), (250, 90)]]
_LEFT = [(-300, 200), (-290, -90), (-220, -200), (-160, -80), (-150, 10), (-60, 0), (-55, -120)]
TOWERS = [[*_LEFT, (70, -125), (75, 5), (170, 10), (175, -60), (300, -70), (310, 185)]]
LINE = [[(-200, 0), (200, 10)]]


def _wander(whim, points):
    x = y = heading = 0.0
    pace, curl = whim.uniform(1, 20), whim.uniform(0.02, 1)
    for _ in range(points):
        heading += whim.gauss(0, curl)
        x, y = x + pace * math.cos(heading), y + pace * math.sin(heading)
        yield x, y


def _scatter(whim, points):
    return [(whim.uniform(-400, 400), whim.uniform(-250, 250)) for _ in range(points)]


def _zigzag(whim, points):
    height = whim.uniform(1, 400)
    return [(800 * n / points, height * (n % 2)) for n in range(points)]


SCRIBBLES = {
    "dots": lambda whim, n: [[point] for point in _scatter(whim, n)],
    "line": lambda whim, n: [[(step, step * 0.3) for step in range(n)]],
    "spiral": lambda whim, n: [polar(lambda a: 3 * a, whim.uniform(0.3, 40), n)],
    "zigzag": lambda whim, n: [_zigzag(whim, n)],
    "wander": lambda whim, n: [list(_wander(whim, n))],
    "scatter": lambda whim, n: [_scatter(whim, n)],
    "dashes": lambda whim, n: [_scatter(whim, whim.randint(0, 6)) for _ in range(n // 3)],
    "flower": lambda whim, n: [polar(lambda a: 200 * math.cos(n % 17 * a), 1, n)],
}


def scribble(kind, seed, points):
    return SCRIBBLES[kind](Random(seed), points)


def draw(window, strokes):
    for stroke in strokes:
        places = [window.scene.middle + point for point in stroke]
        window.press(places[0])
        window.frame(*(Event(pygame.MOUSEMOTION, pos=window.pixel(at)) for at in places))
        window.release(places[-1])


def draw_and_keep(window, strokes):
    draw(window, strokes)
    finish(window)
    window.pick("draw")


def draw_thing(window, name, pause_s=0):
    for crayon, stroke in THINGS[name]:
        if window.scene.sheet.crayon != crayon:
            window.pick(("crayon", crayon))
        draw(window, [stroke])
        window.wait(pause_s, dt=1)


def finish(window):
    window.pick("keep-drawing")
    window.until(lambda: "draw" in window.targets, dt=0.5)


def upright(thing):
    return [Stroke(crayon, [(x, -y) for x, y in points]) for crayon, points in thing]


def in_pink(strokes):
    return upright(("pink", stroke) for stroke in strokes)


def oval(x, y, across, down, turns=0.97):
    return [(x + across * dx, y + down * dy) for dx, dy in polar(lambda _: 1, turns, 36)]


def _rays(x, y):
    inner, outer = (polar(lambda _, r=r: r, 6 / 7, 6) for r in (55, 85))
    return [[(x + a, y + b), (x + c, y + d)] for (a, b), (c, d) in zip(inner, outer, strict=True)]


def _in(crayon, *strokes):
    return [(crayon, stroke) for stroke in strokes]


# As children draw them: lines stop short, and parts float.
THINGS = {
    "unicorn": [
        *_in("pink", oval(-20, 20, 150, 75), [(105, -30), (135, -65)], oval(175, -110, 62, 50)),
        *_in("yellow", [(190, -168), (215, -235)]),
        *_in("black", [(188, -118)]),
        *_in("pink", *([(x, 95), (x - 4, 215)] for x in (-125, -60, 25, 90))),
        *_in("purple", [(-178, 5), (-235, -35), (-260, 65)]),
    ],
    "person": [
        *_in("brown", oval(0, -160, 65, 62)),
        *_in("blue", [(0, -88), (3, 80)], [(-8, -40), (-120, -75)], [(14, -40), (125, -5)]),
        *_in("green", [(0, 85), (-75, 220)], [(8, 85), (80, 215)]),
        *_in("black", [(-22, -175)], [(22, -175)]),
        *_in("red", [(-28, -142), (0, -126), (28, -142)]),
    ],
    "house": [
        *_in("blue", [(-260, -10), (-255, 210), (20, 205), (25, 0)]),
        *_in("red", [(-285, -15), (-120, -150), (50, -10), (-270, -12)]),
        *_in("brown", [(-150, 195), (-148, 100), (-85, 102), (-88, 195)]),
        *_in("yellow", oval(250, -150, 42, 42), *_rays(250, -150)),
    ],
    "square": _in(
        "green",
        [(-140, -150), (135, -158)],
        [(158, -140), (150, 140)],
        [(170, 160), (-130, 152)],
        [(-152, 135), (-160, -130)],
    ),
    "scribble": _in("purple", [(x / 3, y / 3) for x, y in _wander(Random(5), 400)]),
}
