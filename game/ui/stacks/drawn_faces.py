"""A drawing's face, in each mood. Millimetres, with y down."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import shapely

from cloudcastle.game.ui.render import palette

_LARGEST_EYE_MM = 3.6
_GAZES = {"ahead": (0.4, 0), "behind": (-0.4, 0), "up": (0, -0.4), "down": (0, 0.4)}
_LINES = {  # in an eye of radius 1, with the nose to its right
    "blink": "M-.8 0Q0 .8 .8 0",
    "giggle": "M-.8 .3Q0 -.9 .8 .3",
    "wince": "M-.6 -.6L.6 0L-.6 .6",
    "dizzy": "M-.6 -.6L.6 .6M-.6 .6L.6 -.6",
}
_MOUTHS = {  # in the same measure
    "gasp": "M0 -.3a.4 .5 0 1 0 .01 0",
    "giggle": "M-.8 -.2Q0 1.4 .8 -.2Z",
    "wince": "M-.8 .2H.8",
    "nervous": "M-.9 .3l.45 -.3l.45 .3l.45 -.3l.45 .3",
}
_SMILE = "M-.7 0Q0 .8 .7 0"


class Eye(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str = palette.INK
    calm: str = ""  # as she drew it, if she did


class Alive(str):
    """The SVG of a drawing, calm, which can also give itself in another mood."""

    _body: str
    _eyes: Sequence[Eye]
    _mouth: Eye | None
    _moods: dict[str, str]

    @classmethod
    def of(cls, body: str, eyes: Sequence[Eye], mouth: Eye | None = None) -> Self:
        calm = cls(_with_face(body, eyes, mouth, "calm"))
        calm._body, calm._eyes, calm._mouth, calm._moods = body, eyes, mouth, {}
        return calm

    def showing(self, mood: str) -> str:
        if mood not in self._moods:
            self._moods[mood] = _with_face(self._body, self._eyes, self._mouth, mood)
        return self._moods[mood]


def room_at(shape: shapely.Polygon, x: float, y: float) -> float:
    """The radius of the largest eye there that stays on the piece."""
    return min(_LARGEST_EYE_MM, float(shape.boundary.distance(shapely.Point(x, y))) - 0.2)


def given_face(
    shape: shapely.Polygon, largest_mm: float = _LARGEST_EYE_MM
) -> tuple[list[Eye], Eye | None]:
    """For a drawing that has none: where there is most room, and a mouth if that fits too."""
    room = shapely.maximum_inscribed_circle(shape, 0.1).length
    radius = min(largest_mm, max(room / 3.4, min(0.8 * room, 2.2)))
    middle = _nearest(shape.buffer(-0.9 * room), *shape.centroid.coords[0])
    inside = shape.buffer(-radius)
    x, y = middle[0], middle[1] - radius / 2
    eyes = [Eye(*_nearest(inside, x + side * 1.5 * radius, y), radius) for side in (-1, 1)]
    if abs(eyes[0].x - eyes[1].x) + abs(eyes[0].y - eyes[1].y) < 1.8 * radius:
        eyes = [Eye(*middle, radius)]
    has_room = inside.contains(shapely.Point(x, y + 1.7 * radius))
    return eyes, Eye(x, y + 1.7 * radius, radius) if has_room else None


def _nearest(region: shapely.Geometry, x: float, y: float) -> tuple[float, float]:
    way = shapely.shortest_line(region, shapely.Point(x, y))
    return (x, y) if way is None else (way.coords[0][0], way.coords[0][1])


def _with_face(body: str, eyes: Sequence[Eye], mouth: Eye | None, mood: str) -> str:
    ordered = enumerate(sorted(eyes))
    parts = [
        eye.calm if eye.calm and mood == "calm" else _placed(eye, _eye(eye.colour, mood, index))
        for index, eye in ordered
    ]
    if mouth:
        parts.append(_placed(mouth, _line(_MOUTHS.get(mood, _SMILE), mouth.colour)))
    return f"{body.removesuffix('</svg>')}{''.join(parts)}</svg>"


def _placed(eye: Eye, drawn: str) -> str:
    return f'<g transform="translate({eye.x:.2f} {eye.y:.2f}) scale({eye.radius:.2f})">{drawn}</g>'


def _line(path: str, colour: str) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width=".34" {ends}/>'


def _eye(colour: str, mood: str, index: int) -> str:
    if mood in _LINES:
        return f'<g transform="scale({-1 if index else 1} 1)">{_line(_LINES[mood], colour)}</g>'
    (x, y), pupil = _GAZES.get(mood, (0, 0)), 0.3 if mood in ("gasp", "nervous") else 0.55
    drop = '<path d="M.7 .1Q1.2 .9 .7 .9Q.2 .9 .7 .1" fill="#6fb7f2"/>' * (mood == "nervous")
    return (
        f'<circle r=".93" fill="#fff" stroke="{palette.INK}" stroke-width=".14"/>'
        f'<circle cx="{x}" cy="{y}" r="{pupil}" fill="{colour}"/>'
        f'<circle cx="{x + pupil / 3:.2f}" cy="{y - pupil / 3:.2f}" r="{pupil / 3:.2f}" '
        f'fill="#fff"/>{drop}'
    )
