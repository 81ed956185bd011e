"""A diagram of a stack as SVG, for files and notebooks. It is given millimetres, with y up."""

import math
import textwrap
import zlib
from collections.abc import Sequence
from html import escape

import numpy as np
from numpy.typing import NDArray

_Point = tuple[float, float]

MARK = "drawn by Cloudcastle"  # a later picture may replace a file that starts with this comment
INK, BLUE, ALARM, LOAD, SUPPORT = "#4b3869", "#3157c9", "#d81e5b", "#c2570c", "#15803d"
_PAINTS = ("#f7a8c4", "#fbdf85", "#9fdd9b", "#a6cff7", "#b7a2ea")
_ARROW = -0.06j, 0.64 - 0.06j, 0.64 - 0.18j, 1, 0.64 + 0.18j, 0.64 + 0.06j, 0.06j
_WIDTH, _HEIGHT = 800, 450  # the least page, in its own units


class Figure:
    USUAL_PX = 800, 450

    def __init__(
        self,
        size_px: tuple[int, int],
        shown: Sequence[NDArray[np.float64]],
        nearby: Sequence[NDArray[np.float64]],
        column: float,
    ) -> None:
        """It shows all of `shown`, the ground under it, and what is not too far of `nearby`."""
        self._size_px = size_px
        unit = min(size_px[0] / _WIDTH, size_px[1] / _HEIGHT)
        self._page = size_px[0] / unit, size_px[1] / unit
        self._site = self._page[0] * (1 - column), self._page[1]
        points = np.concatenate(shown)
        reach = 3 * np.ptp(points, axis=0).max()
        near = (part.clip(points.min(0) - reach, points.max(0) + reach) for part in nearby)
        points = np.concatenate((points, *near, [(points[0, 0], 0.0)]))
        low, high = points.min(axis=0), points.max(axis=0)
        self._scale = float(((np.array(self._site) - 110) / (high - low)).min())
        self._middle = (low + high) / 2
        self._parts: list[str] = []
        self._paragraphs: list[tuple[str, float, str]] = []

    def ground(self, corners: Sequence[_Point]) -> None:
        self._polygon(corners, 'fill="#d5d0e2" stroke="#6f6389"')

    def piece(self, name: str, rings: Sequence[Sequence[_Point]], colour: str | None) -> None:
        """The first ring is its outline, and the others are holes."""
        if not (colour and colour.startswith("#")):
            colour = _PAINTS[zlib.crc32(name.encode(errors="replace")) % len(_PAINTS)]
        path = "".join(f"M{self._spelled(ring)}Z" for ring in rings)
        self._parts.append(
            f'<g><title>{_as_text(name)}</title><path d="{path}" fill="{colour}" '
            f'fill-rule="evenodd" stroke="{INK}"/></g>'
        )

    def highlight(self, corners: Sequence[_Point]) -> None:
        self._polygon(corners, f'fill="none" stroke="{ALARM}" stroke-width="3"')

    def ghost(self, corners: Sequence[_Point]) -> None:
        self._polygon(corners, f'fill="none" stroke="{INK}" stroke-dasharray="4 3" opacity=".6"')

    def centre(self, point: _Point, radius: float = 3, colour: str = INK) -> None:
        self._circle(point, radius, f'fill="{colour}" stroke="#fff"')

    def ring(self, point: _Point) -> None:
        self._circle(point, 9, f'fill="none" stroke="{ALARM}" stroke-width="2.5"')

    def line(self, start: _Point, end: _Point, colour: str, width: float, dash: int = 0) -> None:
        ends = self._spelled((start, end))
        style = f'stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dash or "none"}"'
        self._parts.append(f'<polyline points="{ends}" {style}/>')

    def arrow(self, tail: _Point, way: _Point, length: float, colour: str = BLUE) -> None:
        reach = complex(*way) / math.hypot(*way) * length / self._scale
        corners = (complex(*tail) + reach * corner for corner in _ARROW)
        style = f'fill="{colour}" stroke="#fff" stroke-width="{length / 60:.2f}"'
        self._polygon([(corner.real, corner.imag) for corner in corners], style)

    def load(self, point: _Point, newtons: _Point) -> None:
        if size := math.hypot(*newtons):
            back = 40 / self._scale / size
            tail = point[0] - newtons[0] * back, point[1] - newtons[1] * back
            self.arrow(tail, newtons, 40, LOAD)
            self.label(tail, f"{size:.3g} N", LOAD)

    def label(self, point: _Point, words: str, colour: str = INK, down: float = -7) -> None:
        x, y = self._at(point)
        place = f'x="{x:.2f}" y="{y + down:.2f}" font-size="12" text-anchor="middle"'
        for style in ('fill="#fff" stroke="#fff" stroke-width="3"', f'fill="{colour}"'):
            self._parts.append(f"<text {place} {style}>{_as_text(words)}</text>")

    def size_of(self, words: str) -> _Point:
        """About what a label takes, in millimetres."""
        return 7 * len(words) / self._scale, 14 / self._scale

    def ruler(self) -> None:
        length = round_down(90 / self._scale)
        self._parts.append(
            f'<path d="M14 30h{length * self._scale:.2f}" stroke="{INK}" stroke-width="2"/>'
            f'<text x="14" y="23" font-size="12" fill="{INK}">{length:g} mm</text>'
        )

    def write(self, words: str, size: float = 13, colour: str = INK) -> None:
        """A paragraph in the column."""
        if words:
            self._paragraphs.append((words, size, colour))

    def svg(self) -> str:
        (width, height), site = self._page, self._site[0]
        column = (
            f'<rect x="{site:.1f}" width="{width - site:.1f}" height="{height:.1f}" fill="#fff"/>'
        )
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self._size_px[0]}" '
            f'height="{self._size_px[1]}" viewBox="0 0 {width:.1f} {height:.1f}" '
            'font-family="sans-serif" stroke="none" stroke-linejoin="round">',
            f"<!-- {MARK} -->",
            f'<rect width="{width:.1f}" height="{height:.1f}" fill="#f1f7fe"/>',
            *self._parts,
            *([column, *self._lines()] if self._paragraphs else []),
            "</svg>\n",
        ]
        return "\n".join(lines)

    def _lines(self, shrink: float = 1.0) -> list[str]:
        """The column's words, as large as will fit."""
        lines, top, room = [], 14.0, self._page[0] - self._site[0] - 24
        for words, full_size, colour in self._paragraphs:
            size = round(full_size * shrink, 2)
            for line in textwrap.wrap(words, max(1, int(room / size / 0.54))):
                top += size * 1.25
                place = f'x="{self._site[0] + 14:.1f}" y="{top:.1f}" font-size="{size}"'
                lines.append(f'<text {place} fill="{colour}">{_as_text(line)}</text>')
            top += size * 0.5
        return lines if top < self._page[1] or shrink < 0.3 else self._lines(0.9 * shrink)

    def _at(self, point: _Point) -> _Point:
        x, y = (point - self._middle) * self._scale
        return self._site[0] / 2 + x, self._site[1] / 2 - y

    def _spelled(self, points: Sequence[_Point]) -> str:
        return " ".join("{:.2f},{:.2f}".format(*self._at(point)) for point in points)

    def _polygon(self, corners: Sequence[_Point], style: str) -> None:
        self._parts.append(f'<polygon points="{self._spelled(corners)}" {style}/>')

    def _circle(self, centre: _Point, radius: float, style: str) -> None:
        x, y = self._at(centre)
        place = f'cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}"'
        self._parts.append(f"<circle {place} {style}/>")


def round_down(amount: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(amount))
    return power * next((digit for digit in (5, 2) if digit * power <= amount), 1)


def _as_text(words: str) -> str:
    return escape("".join(char if char.isprintable() else "?" for char in words))
