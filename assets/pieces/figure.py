"""A figure is a pile of parts. Their union is the silhouette, for picture and physics alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from shapely import Polygon

from .palette import INK
from .shapes import Shape, place, union

EDGE = 0.65
SEAM = 0.45


@dataclass(frozen=True)
class Fade:
    """A gradient from the top of a shape to its bottom."""

    top: str
    bottom: str


@dataclass(frozen=True)
class Mark:
    """Paint on a part, cut off at that part's edge."""

    shape: Shape
    fill: str | Fade
    opacity: float = 1


@dataclass(frozen=True)
class Part:
    shape: Shape
    fill: str | Fade
    marks: Sequence[Mark] = ()
    seam: str | None = INK

    def placed(self, x: float, y: float, size: float = 1, tilt: float = 0) -> "Part":
        marks = [replace(mark, shape=place(mark.shape, x, y, size, tilt)) for mark in self.marks]
        return replace(self, shape=place(self.shape, x, y, size, tilt), marks=marks)


Figure = list[Part]


def placed(figure: Figure, x: float, y: float, size: float = 1, tilt: float = 0) -> Figure:
    return [part.placed(x, y, size, tilt) for part in figure]


def silhouette(figure: Figure) -> Polygon:
    """The figure as a saw would cut it: in one piece, without holes or hairline cracks."""
    whole = union(*(part.shape for part in figure))
    whole = whole.buffer(0.15, join_style="mitre").buffer(-0.15, join_style="mitre")
    if not isinstance(whole, Polygon):
        raise ValueError("the parts of a figure must all touch")
    return Polygon(whole.exterior)


def flatten(figure: Figure) -> list[Mark]:
    """All the paint, bottom coat first, clipped here because SDL ignores SVG clip paths."""
    whole = silhouette(figure)
    inside = whole.buffer(-EDGE)
    coats = [Mark(whole, INK)]
    for part in figure:
        face = part.shape
        if part.seam:
            coats.append(Mark(face & inside, part.seam))
            face = face.buffer(-SEAM)
        face &= inside
        coats.append(Mark(face, part.fill))
        coats += [replace(mark, shape=mark.shape & face) for mark in part.marks]
    return coats
