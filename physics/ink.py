"""A child's ink, as files and pieces carry it: a line of text for each mark.

`pink 24 0,0 500,1000` is a pink line 24 wide through two points. With `fill` in place of the width
it is a tinted area. Lengths are thousandths of the outline's longer side, from the lower left
corner of its box, so ink needs no change when its outline is moved or scaled.
"""

import re
from typing import NamedTuple

CRAYONS = ("pink", "red", "yellow", "green", "blue", "purple", "brown", "black")
SIDE = 1000
MOST_MARKS, MOST_POINTS = 500, 20_000

Ink = tuple[str, ...]

_MARK = re.compile(r"(\w+) (fill|[1-9][0-9]{0,2})((?: (?:1000|[0-9]{1,3}),(?:1000|[0-9]{1,3}))+)")


class Mark(NamedTuple):
    crayon: str
    width: int | None  # an area has none
    points: tuple[tuple[int, int], ...]

    def text(self) -> str:
        points = " ".join(f"{x},{y}" for x, y in self.points)
        return f"{self.crayon} {self.width or 'fill'} {points}"


def parse_mark(text: str) -> Mark:
    """Raises `ValueError`."""
    if not (found := _MARK.fullmatch(" ".join(text.split()))):
        raise ValueError(
            f"must be a crayon, a width or `fill`, and whole points from 0 to {SIDE}, "
            "as in `pink 24 0,0 500,1000`"
        )
    crayon, width, points = found.groups()
    if crayon not in CRAYONS:
        raise ValueError(f"must begin with a crayon; choose from {', '.join(CRAYONS)}")
    pairs = (point.split(",") for point in points.split())
    return Mark(
        crayon, None if width == "fill" else int(width), tuple((int(x), int(y)) for x, y in pairs)
    )
