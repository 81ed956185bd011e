"""Simple shapes as SVG, which the canvas draws like any picture, smooth at every size."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import shapely
from pygame.typing import Point

from cloudcastle.game.ui.render import palette

SHADOW = 10  # the margin that a panel keeps for its shadow


def document(width: float, height: float, body: str) -> str:
    """A picture whose origin is its centre."""
    box = f"{-width / 2:.2f} {-height / 2:.2f} {width:.2f} {height:.2f}"
    return f'<svg width="{width:.2f}" height="{height:.2f}" viewBox="{box}">{body}</svg>'


def regions(layers: Sequence[tuple[shapely.Geometry, str, float]]) -> str:
    """Shapes, each with its colour and opacity, in a picture that fits the first."""
    paths = []
    for shape, colour, opacity in layers:
        rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(shape)))
        lines = (" ".join(f"{x:.4f},{y:.4f}" for x, y in ring.tolist()) for ring in rings)
        path = "".join(f"M{line}Z" for line in lines)
        paths.append(
            f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}" fill-rule="evenodd"/>'
        )
    reach = abs(shapely.get_coordinates(layers[0][0])).max(axis=0)
    width, height = 2 * (reach + reach.max() / 25 + 0.01).round(2)
    return document(width, height, "".join(paths))


def rounded(width: float, height: float, radius: float, style: str, down: float = 0) -> str:
    return (
        f'<rect x="{-width / 2:.2f}" y="{down - height / 2:.2f}" width="{width:.2f}" '
        f'height="{height:.2f}" rx="{min(radius, width / 2, height / 2):.2f}" {style}/>'
    )


def spelled(points: Iterable[Point]) -> str:
    return " ".join(f"{point[0]:.1f},{point[1]:.1f}" for point in points)


def line(points: Sequence[Point], colour: str, width: float, edge: str | None = None) -> str:
    return (line(points, edge, width + 8) if edge else "") + (
        f'<polyline points="{spelled(points)}" fill="none" stroke="{colour}" '
        f'stroke-width="{width:.1f}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


@lru_cache(256)
def panel(width: int, height: int, radius: int, fill: str, edge: str, opacity: float) -> str:
    shade = f'fill="{palette.INK}" fill-opacity="0.035"'
    shadow = "".join(
        rounded(width + grow, height + grow, radius + grow / 2, shade, down=4)
        for grow in (2, 6, 10)
    )
    face = f'fill="{fill}" fill-opacity="{opacity}" stroke="{edge}" stroke-width="3"'
    return document(
        width + 2 * SHADOW, height + 2 * SHADOW, shadow + rounded(width, height, radius, face)
    )


@lru_cache(32)
def halo(colour: str) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (0.6, 0.95), (0.8, 0.4), (1, 0))
    )
    fade = f'<radialGradient id="h" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">{stops}'
    return document(
        100, 100, f'<defs>{fade}</radialGradient></defs><circle r="50" fill="url(#h)"/>'
    )


@lru_cache(64)
def ring(width: int, height: int, colour: str) -> str:
    """An outline with a white border, which shows on any background."""
    radius = min(width, height, 120) / 2
    lines = "".join(
        rounded(width, height, radius, f'fill="none" stroke="{stroke}" stroke-width="{thick}"')
        for stroke, thick in ((palette.WHITE, 10), (colour, 5))
    )
    return document(width + 12, height + 12, lines)


@lru_cache(32)
def dot(colour: str, edge: str = palette.WHITE) -> str:
    return document(20, 20, f'<circle r="8" fill="{colour}" stroke="{edge}" stroke-width="3"/>')


@lru_cache(16)
def streamer(colour: str) -> str:
    return document(20, 12, rounded(20, 12, 4, f'fill="{colour}" stroke="#fff" stroke-width="1.5"'))
