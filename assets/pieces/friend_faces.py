"""The sky friends' faces: two big eyes, and a smile or a beak."""

from typing import NamedTuple

from . import palette as p
from .faces import eye, mouth, put, sweat, wide_eye
from .figure import Mark
from .shapes import XY, crescent, disc, line, oval, slab, union, wedge

_BEAK = "#ffa94d"


class Face(NamedTuple):
    """It is drawn about the point between its eyes, and then scaled and moved there."""

    x: float
    y: float
    size: float = 1.0
    spread: float = 5.6  # of each eye from the middle
    mouth: XY = (0.0, -5.6)
    beak: bool = False

    def cheeks(self) -> Mark:
        cheeks = union(*(oval(side * (self.spread + 3.6), -4.6, 2.9, 1.9) for side in (-1, 1)))
        return put([Mark(cheeks, p.BLUSH, 0.75)], self.x, self.y, self.size)[0]

    def showing(self, mood: str) -> list[Mark]:
        marks = [*put(_eye(mood, 1), -self.spread, 0), *put(_eye(mood, -1), self.spread, 0)]
        marks += put(_beak(mood) if self.beak else _lips(mood), *self.mouth)
        if mood == "nervous":
            marks += put(sweat(), -self.spread - 5, 0.5, 0.8)
        return put(marks, self.x, self.y, self.size)


def _eye(mood: str, inwards: int) -> list[Mark]:
    if mood == "gasp":
        return put(wide_eye(0, 0, pupil=1.5), 0, 0.3, 1.15)
    if mood != "calm":
        return eye(mood, inwards)
    ball = oval(0, 0, 2.8, 3.5)
    return [
        Mark(ball, p.PUPIL),
        Mark(crescent(ball.buffer(-0.5), 0, 1.3), p.VIOLET),
        Mark(union(disc(0.8, 1.3, 1.2), disc(-1, -1, 0.55)), p.WHITE),
    ]


def _lips(mood: str) -> list[Mark]:
    if mood == "gasp":
        return [Mark(oval(0, -0.3, 1.9, 2.3), p.PUPIL), Mark(oval(0, -1.3, 1.1, 0.9), p.BLUSH)]
    if shaped := mouth(mood):
        return put(shaped, 0, 0, 0.85)
    smile = oval(0, 1, 2.7, 3.1) & slab(-4, -4, 4, 1)
    return [Mark(smile.buffer(0.25), p.PUPIL), Mark(oval(0, -1.7, 1.9, 1.5) & smile, p.BLUSH)]


def _beak(mood: str) -> list[Mark]:
    gape = 2.2 if mood in ("gasp", "giggle") else 0.0
    upper = wedge(0.8, (-4.2, 0), (0, 2.8), (4.2, 0), (0, -1.4))
    lower = wedge(0.8, (-3.6, 0), (3.6, 0), (0, -3.6 - 1.4 * gape))
    return [
        Mark(union(upper, lower).buffer(0.45), p.INK),
        Mark(lower, p.mix(_BEAK, p.BERRY, 0.2)),
        Mark(lower.buffer(-0.8), p.PUPIL, 1 if gape else 0),
        Mark(upper, _BEAK),
        Mark(line(0.5, (-1.3, 1), (0, 1.6), (0.8, 1.3)), p.YELLOW),
    ]
