"""The twelve sky friends. All face right and stand on y = 0."""

import math
from collections.abc import Callable
from typing import NamedTuple

from . import palette as p
from .figure import Fade, Figure, Mark, Part
from .friend_faces import Face
from .outline import TOLERANCE
from .palette import mix, shade, tint
from .shapes import (
    Shape,
    arch,
    blended,
    blob,
    brush,
    crescent,
    disc,
    flower,
    heart,
    line,
    oval,
    place,
    rounded,
    slab,
    sparkle,
    star,
    union,
    wedge,
)

_ABOVE_GROUND = slab(-200, 0, 200, 200)
_BALL_MM = 22.85  # an odd size, as any circle of this radius is drawn as the hedgehog


class Friend(NamedTuple):
    draw: Callable[[Face], Figure]
    face: Face
    density: float | None = None  # in g/cm3, where it is not of wood; friction likewise
    friction: float | None = None
    radius: float | None = None  # of one that is a true circle
    tolerance: float = TOLERANCE  # of its outline


def _coat(shape: Shape, colour: str, *marks: Mark) -> Part:
    """Lit from above."""
    shadow = Mark(crescent(shape, 0.5, 2), shade(colour, 0.4), 0.35)
    return Part(shape, Fade(tint(colour, 0.25), colour), [*marks, shadow])


def _gleam(shape: Shape, within: Shape) -> Mark:
    return Mark(crescent(shape.buffer(-2.2), 0.8, -1.3) & within, p.WHITE, 0.75)


def _leg(x: float, width: float, height: float) -> Shape:
    return slab(x - width / 2, 0, x + width / 2, height, 2.2)


def _dots(radius: float, *places: tuple[float, float]) -> Shape:
    return union(*(disc(x, y, radius) for x, y in places))


def _toes(colour: str, *xs: float, radius: float = 2.0) -> list[Mark]:
    nails = _dots(radius, *((x, 0.9) for x in xs))
    return [Mark(nails.buffer(0.35), mix(colour, p.INK, 0.5)), Mark(nails, p.CREAM)]


def _dachshund(face: Face) -> Figure:
    fur, dark = "#f3b985", "#c98a62"
    trunk = slab(-64, 8, 54, 32, 11.5)
    jumper = slab(-43, 7, 44, 33, 4)
    tail = brush((-59, 24, 4), (-68, 29, 3.3), (-72, 37, 2.4), (-70, 44, 1.2))
    paws = [union(_leg(x, 10, 18), slab(x - 5, 0, x + 8, 6, 2.6)) for x in (-57, 47, -49, 39)]
    socks = Mark(slab(-80, 0, 80, 4.6), tint(fur, 0.7))
    stripes = [
        Mark(slab(x, 0, x + 6.5, 40), p.RAINBOW[index % 5])
        for index, x in enumerate(range(-32, 28, 13))
    ]
    cuffs = Mark(union(slab(-43, 0, -37, 40), slab(32, 0, 44, 40)), p.BERRY)
    head = blended(8, oval(57, 33, 16, 15), oval(72, 26.5, 12, 7.5, -5))
    muzzle = Mark(oval(73, 24, 14, 8), tint(fur, 0.7))
    ear = blob((46, 46), (48.5, 38), (46, 26), (40, 20), (35.5, 25), (37, 38))
    return [
        _coat(union(*paws[2:]), dark, socks),
        _coat(blended(3, trunk, tail, *paws[:2]), fur, socks),
        _coat(jumper, p.CREAM, *stripes, cuffs, _gleam(jumper, slab(-34, 20, 30, 40))),
        _coat(head, fur, muzzle, face.cheeks()),
        _coat(ear, dark, _gleam(ear, slab(30, 28, 44, 50))),
        Part(oval(82, 29.5, 3.6, 3), p.PUPIL, [Mark(oval(82, 30.6, 1.4, 0.7), p.WHITE, 0.8)]),
    ]


def _elephant(face: Face) -> Figure:
    hide = "#b5c8f5"
    whole = union(slab(-44, 12, 44, 58, 22), slab(-42, 0, 42, 30))
    body = rounded(blended(30, whole) - arch(0, -1, 48, 33), 3)
    blanket = slab(-25, 41, 13, 70, 5) & body
    fringe = _dots(2.3, *((x, 40.5) for x in range(-21, 12, 6)))
    trunk = brush((50, 36, 7), (60, 30, 5.2), (68, 32, 4), (71, 40, 3.4), (70, 45, 3.6))
    head = blended(3, oval(42, 41, 18.5, 17), trunk)
    creases = union(*(place(line(0.5, (0, -2), (0.5, 0), (0, 2)), *at) for at in
                      ((62, 31, 1, -5), (66, 32.5, 1, 30), (69.5, 37, 1, 70))))  # fmt: skip
    ear = blob((29, 53), (19, 56.5), (10, 50), (11, 38), (20, 29), (28, 35))
    return [
        _coat(brush((-40, 42, 2), (-46, 36, 1.6), (-47, 28, 1.5)), hide),
        _coat(blob((-47, 31), (-44, 25), (-47.5, 19), (-50.5, 25)), p.PURPLE),
        _coat(body, hide, *_toes(hide, -37.6, -33, -28.4, 28.4, 33, 37.6)),
        Part(fringe, p.GOLD),
        _coat(blanket, p.BERRY, Mark(blanket - blanket.buffer(-2.4), p.YELLOW),
              Mark(star(-9, 49.4, 4.8), p.CREAM)),
        _coat(head, hide, face.cheeks(), Mark(creases, mix(hide, p.INK, 0.45))),
        _coat(ear, hide, Mark(place(ear.buffer(-3.2), 1, 0), p.ROSE)),
    ]  # fmt: skip


def _octopus(face: Face) -> Figure:
    skin = "#f79ac0"
    outer = [
        brush((s * 10, 16, 7), (s * 21, 6, 6), (s * 33, 4.2, 5), (s * 40, 9, 3.6), (s * 38, 16, 2))
        for s in (-1, 1)
    ]
    inner = [brush((x * 0.7, 16, 6), (x, 8, 5.4), (x * 1.25, 3.6, 4.6)) for x in (-14, -5, 5, 14)]
    along = (6.2, 3), (17.4, 3), (26, 2.9), (31.5, 2.7), (37, 4.2), (40.6, 8.6)
    cups = _dots(1.7, *((s * x, y) for s in (-1, 1) for x, y in along))
    suckers = Mark(cups, p.CREAM), Mark(cups.buffer(-1), p.BERRY)
    head = oval(0, 27, 22, 18)
    freckles = Mark(union(disc(15, 34, 1.7), disc(18, 30, 1), disc(-16, 33, 1.4)), tint(skin, 0.6))
    creases = union(*(line(0.5, (x * 1.1, 2), (x, 6), (x * 0.85, 10)) for x in (-10.6, 0.01, 10.6)))
    cap = wedge(2, (-16, 40), (16, 40), (22, 50), (-22, 50))
    return [
        _coat(union(*outer) & _ABOVE_GROUND, mix(skin, p.BERRY, 0.3), *suckers),
        _coat(blended(1, head, *inner) & _ABOVE_GROUND, skin, *suckers, freckles, face.cheeks(),
              Mark(creases, mix(skin, p.INK, 0.6))),
        _coat(cap, p.WHITE, Mark(slab(-30, 40, 30, 43.6), "#6fa8ee"),
              Mark(star(0, 46.3, 2.6), p.GOLD)),
    ]  # fmt: skip


def _mouse(face: Face) -> Figure:
    """In a wedge of cheese that falls by one in three."""
    fur = "#ddd3ee"
    cheese = wedge(2.5, (-45, 0), (51, 0), (51, 14), (-45, 46))
    holes = union(disc(-22, 16, 14.5), disc(13, 9.5, 5.5), disc(3, 21.5, 3), disc(44, 8, 3.2),
                  disc(-41, 5, 2.2), disc(31, 14.5, 2), disc(27, 0, 3))  # fmt: skip
    marks = [
        Mark(crescent(cheese, 0, -3.4), tint(p.YELLOW, 0.6)),
        Mark(holes, "#f0b13f"),
        Mark(crescent(holes, 0.6, -1.4), p.AMBER),
    ]
    whiskers = (line(0.4, (-22 + s * 8, 11.5), (-22 + s * 16, 11.5 + dy))
                for s in (-1, 1) for dy in (-2.2, 0.6))  # fmt: skip
    return [
        _coat(cheese, "#ffd966", *marks),
        Part(brush((13, 9, 1.5), (20, 11, 1.4), (26, 7.5, 1.3), (33, 6.5, 1.2), (36, 10, 1)),
              p.PINK),
        *(_coat(disc(x, y, 7.8), fur, Mark(disc(x, y, 5), p.PINK))
          for x, y in ((-34, 28), (-11.5, 25))),
        _coat(oval(-22, 15.5, 13.5, 11.8), fur, face.cheeks(),
              Mark(oval(-22, 13.4, 1.7, 1.2), p.BERRY)),
        Part(union(*whiskers), p.INK, seam=None),
        *(Part(oval(x, 4.4, 3.2, 2.5), p.ROSE) for x in (-30, -14)),
    ]  # fmt: skip


def _crab(face: Face) -> Figure:
    shell = "#ff9a8a"
    figure: Figure = []
    for s in (-1, 1):
        for x in (26, 18, 10):
            leg = brush((s * (x - 8), 13, 2.8), (s * (x + 2), 9, 2.7), (s * (x + 5), 1, 2.4))
            figure.append(_coat(leg & _ABOVE_GROUND, mix(shell, p.BERRY, 0.3)))
        claw = oval(s * 33, 42, 9.5, 12) - wedge(0, (s * 33, 42), (s * 29, 58), (s * 41, 58))
        figure += [
            _coat(brush((s * 20, 18, 3.6), (s * 30, 23, 3.4), (s * 33, 33, 3.4)), shell),
            _coat(rounded(claw, 1.3), shell, Mark(oval(s * 33 - 4, 40, 1.2, 3), p.WHITE, 0.6)),
        ]
    body = rounded(oval(0, 19, 27, 16) & slab(-30, 0, 30, 31), 11)
    spots = Mark(union(disc(-19, 22, 1.6), disc(-15, 25.5, 1), disc(19, 22, 1.4)), tint(shell, 0.6))
    return [
        *figure,
        _coat(body, shell, Mark(oval(0, 3, 19, 7), tint(p.PEACH, 0.5)), spots, face.cheeks()),
    ]


def _giraffe(face: Face) -> Figure:
    fur, brown = "#ffdf8e", "#eda45f"
    neck = brush((8, 34, 10), (11, 60, 7), (12, 92, 6))
    body = blended(3, slab(-26, 20, 21, 44, 11), neck, _leg(-21, 10, 34), _leg(16, 10, 34))
    patches = union(*(rounded(flower(x, y, size).convex_hull, 1.8) for x, y, size in (
        (-17, 36, 5), (-6, 40, 4), (-7, 29, 4.4), (5, 35, 5), (15, 29, 3.4), (14, 45, 4.2),
        (7, 53, 3.8), (14, 61, 3.8), (8, 77, 3.4), (-21, 25, 3))))  # fmt: skip
    hooves = Mark(slab(-40, 0, 40, 4.5), p.PURPLE)
    mane = _dots(3.4, *((1 + (y - 48) / 9, y) for y in range(48, 90, 5)))
    head = blended(6, oval(13, 98, 14.5, 12.5), oval(16, 89, 12.5, 8.5))
    muzzle = Mark(oval(16.5, 87, 13, 7.4), tint(p.PEACH, 0.4))
    bow = union(*(wedge(1, (12, 69), (12 + s * 8, 74), (12 + s * 8, 64)) for s in (-1, 1)))
    return [
        _coat(brush((-24, 38, 1.6), (-30, 33, 1.4), (-31, 26, 2.8), (-31, 21, 0.8)), brown),
        _coat(union(_leg(-13, 8.5, 30), _leg(8, 8.5, 30)), mix(fur, brown, 0.45), hooves),
        _coat(mane, brown),
        _coat(body, fur, Mark(patches, brown), hooves),
        *(_coat(union(line(3, (x, 106), (x, 115)), disc(x, 116, 3.2)), brown) for x in (8, 18)),
        *(_coat(oval(13 + s * 16, 105, 6.5, 3.6, s * 25), fur,
                Mark(oval(13 + s * 16, 105, 4, 1.6, s * 25), p.PINK)) for s in (-1, 1)),
        _coat(head, fur, muzzle, face.cheeks(),
              Mark(_dots(0.75, (13.5, 91.3), (19.5, 91.3)), p.AMBER)),
        _coat(bow, p.TURQUOISE),
        Part(disc(12, 69, 2.2), p.TURQUOISE),
    ]  # fmt: skip


def _hippo(face: Face) -> Figure:
    hide = "#9d8fc9"
    body = blended(1.5, slab(-25, 4, 14, 31, 11), _leg(-18, 11, 14), _leg(9, 11, 14))
    head, snout = oval(9, 22, 13.5, 11.5), slab(-3, 4.5, 26, 19.5, 7)
    nostrils = Mark(union(oval(7, 16, 1.1, 1.4), oval(17, 16, 1.1, 1.4)), mix(hide, p.INK, 0.7))
    return [
        _coat(brush((-23, 21, 1.8), (-27, 19, 1.5), (-28, 15, 1.2)), hide),
        _coat(body, hide, *_toes(hide, -21, -18, -15, 6, 9, 12, radius=1.3),
              Mark(heart(-14, 19, 4.2), p.ROSE), _gleam(body, slab(-30, 22, -6, 40))),
        *(_coat(disc(x, 32, 3.6), hide, Mark(disc(x, 32, 1.8), p.PINK)) for x in (-0.5, 18.5)),
        _coat(head, hide),
        _coat(snout, tint(hide, 0.45), nostrils,
              Mark(_dots(2.2, (1.5, 12), (21.8, 12)), p.BLUSH, 0.7)),
    ]  # fmt: skip


def _chick(face: Face) -> Figure:
    down = "#fff09e"
    ring = (place(disc(0, 20, 8), 0, 29, 1, turn) for turn in range(15, 360, 30))
    body = union(disc(0, 29, 24), *ring)
    fluff = union(*(line(0.55, (x - 2.2, y + 1), (x, y - 0.6), (x + 2.2, y + 1))
                    for x, y in ((-6, 17), (6, 17), (0, 12))))  # fmt: skip
    tuft = [oval(x, y, 2.8, 7, tilt) for x, y, tilt in ((-5, 58, 35), (5, 58, -35), (0, 60, 0))]
    feathers = [
        oval(s * x, y, 10, 4, s * tilt)
        for s in (-1, 1)
        for x, y, tilt in ((28, 22, -12), (30, 27, 12), (29, 33, 38))
    ]
    return [
        *(_coat(shape, p.YELLOW) for shape in tuft),
        *(_coat(shape, tint(down, 0.6)) for shape in feathers),
        _coat(body, down, Mark(oval(0, 14, 16, 11), p.WHITE, 0.6), Mark(fluff, p.GOLD),
              face.cheeks()),
        *(_coat(blended(0.5, slab(x - 8, 0, x + 8, 3.6, 1.6),
              _dots(2.8, (x - 5, 3), (x, 3.6), (x + 5, 3))),
                "#ffa94d") for x in (-12, 12)),
    ]  # fmt: skip


def _whale(face: Face) -> Figure:
    """Its belly is an arc of a circle."""
    blue, belly = "#7fbdf2", disc(0, 50, 50)
    back = blob((46, 26), (37, 44), (18, 49), (0, 43), (-15, 33), (-28, 32), (-35, 43), (-46, 43),
                (-54, 10), (0, -12), (44, 0))  # fmt: skip
    body = union(rounded(belly & back, 4) & slab(-60, 0, 10, 60), rounded(belly & back, 16))
    flukes = [oval(-49, 47, 10, 5.6, -25), oval(-34, 49, 10, 5.6, 40)]
    pale = belly - disc(-12, 92, 82)
    pleats = union(*(belly.buffer(-depth).exterior.buffer(0.25) for depth in (3.6, 7))) & pale
    spots = union(disc(-3, 35, 1.8), disc(-9, 30, 1.2), disc(3, 39, 1.1), sparkle(-26, 23, 2.8))
    marks = [Mark(pale, tint(blue, 0.8)), Mark(pleats, blue), Mark(spots, tint(blue, 0.7))]
    gleam = _gleam(body, slab(8, 38, 32, 60))
    return [
        _coat(blended(2, body, *flukes), blue, *marks, face.cheeks(), gleam),
        _coat(blob((1, 21), (-6, 22), (-14, 17), (-15, 12), (-6, 13.5)), mix(blue, p.VIOLET, 0.3)),
    ]


def _monkey(face: Face) -> Figure:
    """Its tail is the hook."""
    fur, skin = "#d9a281", "#ffe9d4"
    tail = brush((-8, 7, 3.6), (-20, 10, 3.3), (-25, 24, 3), (-25.5, 48, 3), (-28, 68, 3),
                 (-39, 77, 3), (-51, 73, 3), (-55, 63, 3.2))  # fmt: skip
    body = oval(0, 14, 15, 17) & _ABOVE_GROUND
    mask = blended(2, oval(-3.6, 42, 7.4, 8.2), oval(7.6, 42, 7.4, 8.2), oval(2, 34.6, 13, 7.4))
    head = union(oval(2, 41, 17.5, 15.5), oval(0, 57, 2.2, 4.4, 25), oval(4, 57, 2, 4, -25))
    arms = [brush((s * 11, 23, 3.4), (s * 13, 16.5, 3.1), (s * 7, 14, 3)) for s in (-1, 1)]
    banana = brush((-10, 19, 0.9), (-5, 13.6, 2.8), (3, 13, 3.2), (10, 20, 1.2))
    return [
        _coat(tail, fur, Mark(disc(-55, 61, 6.5), skin)),
        _coat(body, fur, Mark(oval(0, 12, 9.5, 11), skin)),
        *(_coat(slab(x - 7.5, 0, x + 7.5, 8, 3.6), skin, Mark(oval(x, 3.8, 3, 1.8), p.ROSE))
          for x in (-12, 12)),
        *(_coat(arm, fur) for arm in arms),
        _coat(banana, "#ffd966"),
        *(_coat(disc(x, 41, 5.4), fur, Mark(disc(x, 41, 3.1), p.ROSE)) for x in (-15.5, 19.5)),
        _coat(head, fur, Mark(mask, skin), face.cheeks()),
    ]  # fmt: skip


def _penguin(face: Face) -> Figure:
    """Tobogganing on its belly."""
    coat = "#6f78bd"
    body = blended(8, oval(-4, 12, 32, 16), disc(22, 21, 16.5)) & _ABOVE_GROUND
    mask = blended(
        2, oval(19, 23, 7, 8.6), oval(29, 23, 7, 8.6), oval(24, 15, 13, 9), oval(2, 1, 33, 10)
    )
    ice = Mark(union(sparkle(-22, 17, 2.6), sparkle(-16, 23, 1.6)), p.WHITE)
    scarf = line(5, (7.5, 29), (7.5, 18), (13, 8), (24, 4.4)) & body.buffer(0.4) & _ABOVE_GROUND
    stripes = Mark(union(*(slab(x, 0, x + 2.2, 50) for x in (-8, -3))), p.CREAM)
    return [
        *(_coat(oval(-38, y, 7, 3.4, tilt), "#ffa94d") for y, tilt in ((16, -40), (10, -10))),
        _coat(
            body, coat, Mark(mask, p.WHITE), ice, face.cheeks(), _gleam(body, slab(12, 32, 30, 50))
        ),
        _coat(blob((2, 19), (-8, 20), (-21, 12), (-10, 10), (0, 12)), mix(coat, p.INK, 0.4)),
        _coat(brush((7, 27, 2.4), (-1, 28.5, 2.6), (-10, 28, 3)), p.BERRY, stripes),
        _coat(scarf, p.BERRY),
    ]


def _hedgehog(face: Face) -> Figure:
    """Curled into a ball."""
    brown, skin = "#b98674", "#ffedd9"

    def spines(count: int, root: float, tip: float) -> Shape:
        half = 1.2 * math.pi * root / count
        spine = wedge(0.3, (-half, root), (half, root), (-1.5, tip), (0, 0))
        return union(*(place(spine, 0, 23, 1, 360 * n / count + root) for n in range(count)))

    rows = [Mark(spines(26, 18.5, 23.4), tint(brown, 0.4)), Mark(spines(22, 15.5, 20.4), brown)]
    front = blended(1, disc(-5.4, 22, 8.8), disc(5.4, 22, 8.8), oval(0, 15.5, 14.5, 11))
    return [
        Part(disc(0, 23, _BALL_MM), mix(brown, p.INK, 0.35), rows),
        *(_coat(disc(x, 29.5, 3.6), skin, Mark(disc(x, 29.5, 1.9), p.PINK)) for x in (-11, 11)),
        _coat(front, skin, face.cheeks(), Mark(oval(0, 17.4, 2, 1.5), p.PUPIL)),
        *(Part(oval(x, 6.6, 3.1, 2.6), p.ROSE) for x in (-6.5, 6.5)),
        Part(flower(4, 36.5, 5), p.PINK, [Mark(disc(4, 36.5, 1.6), p.YELLOW)]),
    ]


FRIENDS = {
    "dachshund": Friend(_dachshund, Face(60, 36, 0.95, 5.4, (9, -13))),
    "elephant": Friend(_elephant, Face(44, 44, 1, 6, (-2, -11.5))),
    "octopus": Friend(_octopus, Face(0, 28, 1.15, 6.6), friction=2.0),
    "mouse": Friend(_mouse, Face(-22, 17.6, 0.85, 6, (0, -9))),
    "crab": Friend(_crab, Face(0, 20, 1.05, 7)),
    "giraffe": Friend(_giraffe, Face(14.5, 100, 0.95, 6, (2, -14.4))),
    "hippo": Friend(_hippo, Face(10, 24.6, 0.85, 6, (2, -16.4)), density=5.0),
    "chick": Friend(_chick, Face(0, 35, 1.3, 6.6, (0, -4.6), beak=True), density=0.07),
    "whale": Friend(_whale, Face(21, 31, 1.2, 6.6), tolerance=0.1),
    "monkey": Friend(_monkey, Face(2, 42, 1.02, 5.4, (0, -7.6))),
    "penguin": Friend(_penguin, Face(24, 22.5, 0.95, 5.4, (0, -5), beak=True), friction=0.02),
    "hedgehog": Friend(_hedgehog, Face(0, 21.6, 0.9, 6.2, (0, -9.4)), radius=_BALL_MM),
}
