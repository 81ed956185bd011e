"""A tile's two sides. Its face shows its picture, and its power in symbols."""

import math
from functools import partial

from pygame import Surface, Vector2
from pygame.transform import smoothscale
from pygame.typing import Point

from cloudcastle.game.rules.smashy.state import POWERS, Kind
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import rasterised

_LARGEST = 1.3  # the scale at which a face is painted


def symbols(kind: Kind) -> list[str]:
    power = POWERS[kind]
    counts = {
        "pushback": power.pushback,
        "shield": power.shields,
        "wall": power.walls,
        "peek": power.peeks,
        "freeze": power.freezes,
        "no-rocks": power.clears_rocks,
    }
    others = [f"smashy/symbol-{name}" for name, count in counts.items() for _ in range(count)]
    return ["smashy/cube-dark"] * power.damage + others


def draw_card(
    canvas: Canvas,
    kind: Kind | None,
    centre: Point,
    size: float,
    turned: float = 1.0,
    scale: float = 1.0,
) -> None:
    """`turned` runs from 0, face down, to 1, face up."""
    squash = abs(math.cos(math.pi * turned))
    if kind is None or turned < 0.5:
        canvas.picture("smashy/card-back", centre, size, scale=scale, squash=squash)
        return
    side = canvas.px(size * _LARGEST)
    face = canvas.sprites.originals.get(("smashy card", kind, side), partial(_face, kind, side))
    shown = (
        max(1, round(face.width * scale * squash / _LARGEST)),
        round(face.height * scale / _LARGEST),
    )
    key = "smashy card", kind, face.size, shown
    canvas.surface(canvas.sprites.poses.get(key, lambda: smoothscale(face, shown)), centre)


def _face(kind: Kind, side: int) -> Surface:
    face = rasterised("smashy/card-face", side)

    def stamp(picture: str, share: float, centre: Point) -> None:
        stamped = rasterised(picture, max(1, round(side * share)))
        face.blit(stamped, stamped.get_rect(center=Vector2(centre) * side))

    stamp(f"smashy/motif-{kind}", 0.64, (0.5, 0.385))
    marks = symbols(kind)
    step = min(0.22, 0.84 / len(marks))
    for index, mark in enumerate(marks):
        stamp(mark, min(0.21, step * 1.05), (0.5 + (index - (len(marks) - 1) / 2) * step, 0.8))
    return face
