"""The unicorns and the foal. All face right and stand on y = 0."""

from dataclasses import dataclass

from . import palette as p
from .faces import GAZES, eye, mouth, put, sweat
from .figure import Fade, Figure, Mark, Part, placed
from .palette import mix, shade, tint
from .shapes import (
    Knot,
    Shape,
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
    swirl,
    union,
)

_SKULL, _FOAL_SKULL = (29.5, 45.5), (14, 28.5)


@dataclass(frozen=True)
class Look:
    """What tells one unicorn from another. The emblem is drawn about the origin."""

    coat: str
    shadow: str
    hair: tuple[str, str, str]
    hoof: str
    emblem: tuple[Mark, ...]


def _badge(shape: Shape, colour: str) -> tuple[Mark, ...]:
    return Mark(shape.buffer(0.8), p.CREAM), Mark(shape, colour)


GLITTERLUCK = Look(
    p.PINK,
    "#e58db8",
    (p.PURPLE, p.YELLOW, p.TURQUOISE),
    p.PURPLE,
    _badge(heart(0, 0, 5.6), "#e8528f"),
)
STARDUST = Look(
    p.YELLOW,
    "#f5c56e",
    (p.PINK, p.CLOUD_BLUE, p.PURPLE),
    p.PEACH,
    _badge(star(0, 0, 5.8, 10), "#f59a45"),
)
WONDERFLOWER = Look(
    p.PURPLE,
    "#a087dc",
    (p.PINK, p.TURQUOISE, p.YELLOW),
    p.PINK,
    (Mark(flower(0, 0, 6.4), p.CREAM), Mark(disc(0, 0, 2.1), p.GOLD)),
)
MAGICSWIRL = Look(
    p.TURQUOISE,
    "#6cc6c2",
    (p.BERRY, p.YELLOW, p.PURPLE),
    p.PURPLE,
    (Mark(swirl(0, 0, 6).buffer(0.75), p.CREAM), Mark(swirl(0, 0, 6), p.VIOLET)),
)
ROSALIE = Look(
    p.ROSE,
    "#f3aabb",
    (p.BERRY, p.CREAM, p.PURPLE),
    p.GOLD,
    tuple(
        Mark((disc(0, -3, radius) - disc(0, -3, radius - 1.7)) & slab(-9, -3, 9, 9), colour)
        for radius, colour in ((7, p.BERRY), (5.4, p.YELLOW), (3.8, p.TURQUOISE))
    ),
)


def _lock(colour: str, *knots: Knot) -> Part:
    """A lock of hair, with a gleam along its middle."""
    shape = brush(*knots)
    gleam = brush(*((x, y + r * 0.3, r * 0.16 * (i > 0)) for i, (x, y, r) in enumerate(knots[:-1])))
    marks = [Mark(crescent(shape, 0.9, 1.5), shade(colour, 0.16)), Mark(gleam, tint(colour, 0.6))]
    return Part(shape, colour, marks, seam=mix(colour, p.INK, 0.65))


def _blush(look: Look) -> str:
    return mix(p.BLUSH, tint(look.coat, 0.7), 0.2)


def _open_eye() -> list[Mark]:
    eye = oval(0, 0, 3.7, 4.6)
    lashes = (
        brush((-1.4, 3.5, 0.6), (-3, 4.7, 0.42), (-3.7, 6, 0.18)),
        brush((-2.4, 2.4, 0.6), (-4.4, 3.1, 0.42), (-5.5, 4.2, 0.18)),
        brush((-3, 1, 0.6), (-4.9, 1.1, 0.42), (-6.2, 1.8, 0.18)),
    )
    return [
        Mark(union(eye, *lashes), p.PUPIL),
        Mark(crescent(eye.buffer(-0.6), 0, 1.7), p.VIOLET),
        Mark(union(disc(1, 1.7, 1.55), disc(-1.3, -1.3, 0.7)), p.WHITE),
    ]


def _startled_eye() -> list[Mark]:
    lashes, *_ = _open_eye()
    return [
        Mark(union(place(lashes.shape, 0, 0, 1.1), oval(0, 0, 4.5, 5.2)), p.PUPIL),
        Mark(oval(0, -0.1, 3.9, 4.5), p.WHITE),
        Mark(oval(0.6, -0.2, 2.5, 2.9), p.PUPIL),
        Mark(disc(1.4, 0.9, 0.95), p.WHITE),
    ]


def _mouth(startled: bool) -> list[Mark]:
    if startled:
        return [Mark(oval(14, -10, 2.2, 2.7), p.PUPIL), Mark(oval(14, -11.1, 1.3, 1.1), p.BLUSH)]
    smile = brush((9.6, -8, 0.3), (11.6, -10.2, 0.42), (14.6, -11, 0.42), (17.2, -10.4, 0.25))
    return [Mark(union(smile, line(0.55, (8.7, -8.4), (9.5, -7.8), (10.5, -7.6))), p.PUPIL)]


def _features(mood: str, snout: float) -> list[Mark]:
    """Drawn about the middle of the skull."""
    if mood in ("calm", "gasp"):
        eyes = _open_eye() if mood == "calm" else _startled_eye()
    else:
        lashes = [Mark(place(_open_eye()[0].shape, 0, 0, 1.08), p.PUPIL)] if mood in GAZES else []
        eyes = [*lashes, *put(eye(mood, 1), 0, 0, 1.4 if mood != "nervous" else 1.25)]
    lips = put(shaped, 13.4, -9.6, 0.95, -12) if (shaped := mouth(mood)) else _mouth(mood == "gasp")
    drop = put(sweat(), -6, -1.5, 1.3) if mood == "nervous" else []
    return [*put(eyes, 3, -0.2), *put(lips, snout, 0), *drop]


def _face(look: Look, snout: float) -> Part:
    shape = blended(12, oval(0, 0, 16.5, 15.5), oval(12 + snout, -6, 10.5, 9.3, 15))
    marks = [
        Mark(crescent(shape, 0.5, 2), look.shadow, 0.4),
        Mark(oval(18 + snout, -7.5, 10.5, 12, -20), tint(look.coat, 0.68)),
        Mark(oval(-1.5, -8, 4.2, 2.8), _blush(look)),
        Mark(oval(18 + snout, -4, 0.85, 1.25, 20), mix(look.coat, p.INK, 0.7)),
    ]
    return Part(shape, Fade(tint(look.coat, 0.25), look.coat), marks)


def _horn(length: float) -> Part:
    shape = union(disc(0, 0, 4), disc(0, length, 0.9)).convex_hull
    grooves = union(
        *(line(0.55, (-5, y + 3.4), (0, y), (5, y - 1.4)) for y in (3.2, 6.4, 9.6, 12.6))
    )
    marks = [Mark(crescent(shape, 1.8, 0), p.WHITE, 0.5), Mark(grooves, p.AMBER)]
    return Part(shape, Fade(p.YELLOW, p.GOLD), marks)


def _ear(look: Look) -> Part:
    shape = blob((0, -2), (3.8, 1), (3.4, 6), (0, 10.5), (-3.4, 6), (-3.8, 1))
    inner = place(shape, 0, 1.4, 0.55)
    return Part(shape, tint(look.coat, 0.2), [Mark(inner, _blush(look))])


def _head(look: Look, snout: float, horn: float) -> Figure:
    """Drawn about the middle of the skull."""
    first, second, _ = look.hair
    return [
        _face(look, snout),
        _horn(horn).placed(5.5, 13.5, tilt=-24),
        _lock(second, (-5, 13, 3), (2, 13.6, 3.3), (9, 11.2, 2.5), (15, 9.6, 0.5)),
        _lock(first, (-8, 12, 3.4), (-2.5, 12, 4.2), (2.5, 9, 2.5), (8, 7.4, 0.35)),
        _ear(look).placed(-8.5, 10.5, 1.1, tilt=20),
    ]


def _mane(look: Look) -> Figure:
    """Drawn about the middle of the skull, like the head it falls from."""
    first, second, third = look.hair
    return [
        _lock(first, (-12, -3, 5), (-16, -11, 5.6), (-18, -18, 3.6), (-24, -20.5, 0.35)),
        _lock(third, (-11, 4, 5), (-18, -2, 6), (-22, -8.5, 4), (-29, -10.5, 0.35)),
        _lock(second, (-7, 11, 4.5), (-15.5, 9, 6), (-21, 3, 4), (-27, 1.6, 0.6)),
    ]


def _tail(look: Look) -> Figure:
    """Drawn about its root."""
    first, second, third = look.hair
    return [
        _lock(third, (1, -1, 3), (-5, -3, 4.5), (-7, -12, 4.6), (-9, -18, 3), (-14, -21, 0.5)),
        _lock(second, (1, 0, 2.5), (-6, 2, 5), (-11, -6, 4.8), (-13, -13, 3), (-18, -16.5, 0.5)),
        _lock(first, (2, 0, 2.2), (-3, 5.4, 3.8), (-10, 6, 4.6), (-15, -1, 3.8), (-19.5, -8, 0.5)),
    ]


def _leg(hoof: float, hip: float, width: float) -> Shape:
    """A stubby leg that flares to a flat hoof. `hoof` and `hip` are where its ends are in x."""
    half = width / 2
    knee = (hoof + hip) / 2 + (hoof - hip) * 0.1
    shape = brush((hoof, 0, half), (knee, width * 0.9, half * 0.94), (hip, width * 1.9, half * 1.2))
    return rounded(shape & slab(-60, 0, 60, 60), width * 0.18)


def _hooves(look: Look, height: float) -> list[Mark]:
    return [
        Mark(slab(-60, 0, 60, height + 0.45), mix(look.hoof, p.INK, 0.6)),
        Mark(slab(-60, 0, 60, height), Fade(tint(look.hoof, 0.25), look.hoof)),
    ]


def _body(look: Look, trunk: Shape, near: Shape, far: Shape, hoof: float) -> Figure:
    """A trunk on two pairs of legs. The far pair stands in shadow, close beside the near one."""
    shape = blended(1.2, trunk, near)
    left, bottom, right, _ = trunk.bounds
    tummy = oval((left + right) / 2 - hoof * 0.3, bottom + 1, (right - left) * 0.23, hoof * 1.5)
    marks = [Mark(tummy, tint(look.coat, 0.55)), *_hooves(look, hoof)]
    return [
        Part(far, look.shadow, _hooves(look, hoof)),
        Part(shape, Fade(tint(look.coat, 0.22), mix(look.coat, look.shadow, 0.2)), marks),
    ]


def _flank(look: Look) -> Figure:
    twinkles = union(sparkle(10.5, 4, 2.2), sparkle(14.5, -0.5, 1.5), disc(9.6, -2, 0.6))
    marks = [*look.emblem, Mark(twinkles, p.CREAM)]
    return [Part(mark.shape, mark.fill, seam=None) for mark in marks]


def unicorn_face(mood: str) -> list[Mark]:
    return put(_features(mood, snout=0.5), *_SKULL, 1.04)


def foal_face(mood: str) -> list[Mark]:
    return put(_features(mood, snout=-1.8), *_FOAL_SKULL, 0.76)


def unicorn(look: Look) -> Figure:
    rump, belly, chest = oval(-21, 26.5, 15, 15), oval(-5, 23, 23, 13.5), oval(16, 28, 13.5, 15)
    trunk = blended(70, rump, belly, chest)
    near = union(_leg(-31, -28.3, 12.5), _leg(16.5, 14.5, 12.5))
    far = union(_leg(-21.5, -22, 11.5), _leg(26, 20.5, 11.5))
    skull = _SKULL
    return [
        *placed(_tail(look), -34, 33),
        *_body(look, trunk, near, far, hoof=5),
        *placed(_flank(look), -22, 28),
        *placed(_mane(look), *skull),
        *placed(_head(look, snout=0.5, horn=15), *skull, 1.04),
    ]


def foal() -> Figure:
    look = ROSALIE
    rump, belly, chest = oval(-11, 16, 9, 8.6), oval(-2.5, 13.8, 12, 8), oval(8, 16.5, 8, 9)
    trunk = blended(40, rump, belly, chest)
    near = union(_leg(-17, -15.2, 7.8), _leg(9, 7.6, 7.8))
    far = union(_leg(-11, -11.5, 7.2), _leg(15, 11, 7.2))
    skull = _FOAL_SKULL
    return [
        *placed(_tail(look), -19, 19.5, 0.6),
        *_body(look, trunk, near, far, hoof=3.2),
        *placed(_flank(look), -12.5, 17, 0.58),
        *placed(_mane(look), skull[0] - 3, skull[1] + 2, 0.6),
        *placed(_head(look, snout=-1.8, horn=11), *skull, 0.76),
    ]
