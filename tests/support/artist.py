"""Strokes of every kind, and drawing them. Places are from the middle of the sheet, y down."""

import math
from random import Random

import pygame
from pygame import Event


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
    window.pick("keep-drawing")
    window.until(lambda: not window.scene.moving)
