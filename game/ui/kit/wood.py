"""The physical world on screen: the camera, wooden pieces and the castle."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.referee.stacking import castle_of
from cloudcastle.game.rules.stacking.state import Drawn
from cloudcastle.game.ui.kit import drawn, palette, shapes
from cloudcastle.game.ui.kit.art import natural_size
from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.motion import arc, ease
from cloudcastle.game.ui.kit.sound import Sounds
from cloudcastle.physics.engine.world import Knock
from cloudcastle.physics.model import Outline, Pose

RASTER_UNITS_A_MM = 2.3  # pieces are rasterised once at this scale, and shrunk from there

_FLOOR_MM = 9.0
_LOUDEST_MM_S = 900.0


class Sighting(NamedTuple):
    """A piece as the screen shows it."""

    centre: Vector2
    units_a_mm: float
    angle: float = 0.0
    flip: bool = False

    def flown(self, goal: "Sighting", share: float) -> "Sighting":
        eased = ease(share)
        return Sighting(
            arc(self.centre, goal.centre, share, self.centre.distance_to(goal.centre) / 4),
            self.units_a_mm + (goal.units_a_mm - self.units_a_mm) * eased,
            self.angle + math.remainder(goal.angle - self.angle, math.tau) * eased,
            self.flip if share < 0.5 else goal.flip,
        )


@dataclass(frozen=True)
class Camera:
    origin: Vector2  # where the world's origin is on screen
    units_a_mm: float
    tilt: float = 0.0  # the world is shown turned this far anticlockwise about its origin

    def to_screen(self, point: Point) -> Vector2:
        return self.origin + Vector2(point[0], -point[1]).rotate_rad(-self.tilt) * self.units_a_mm

    def to_world(self, at: Point) -> tuple[float, float]:
        x, y = (Vector2(at) - self.origin).rotate_rad(self.tilt) / self.units_a_mm
        return x, -y

    def sight(self, pose: Pose) -> Sighting:
        centre = self.to_screen((pose.x, pose.y))
        return Sighting(centre, self.units_a_mm, pose.angle + self.tilt, pose.flip)


@lru_cache(256)
def raster_width(picture: str, units_a_mm: float = RASTER_UNITS_A_MM) -> float:
    """A view much closer or further than the game's doubles or halves it."""
    doublings = math.ceil(math.log2(units_a_mm / RASTER_UNITS_A_MM))
    return natural_size(picture)[0] * math.ldexp(RASTER_UNITS_A_MM, doublings + (doublings < 0))


def draw_piece(canvas: Canvas, picture: str, seen: Sighting, alpha: float = 1.0) -> None:
    """The picture is in millimetres, with the centre of mass in its middle."""
    width = natural_size(picture)[0] * seen.units_a_mm
    if width * canvas.unit < 1:
        return
    raster_px = canvas.px(raster_width(picture, seen.units_a_mm))
    canvas.picture(
        picture,
        seen.centre,
        raster_px / canvas.unit,
        scale=width * canvas.unit / raster_px,
        degrees=math.degrees(seen.angle),
        flip=seen.flip,
        alpha=alpha,
    )


def draw_glove(canvas: Canvas, outline: Outline, seen: Sighting) -> None:
    """Holds a piece by the edge above its centre of mass."""
    top = _top_of_middle(outline, seen.angle, seen.flip)
    canvas.picture("scenery/grab", seen.centre - (0, top * seen.units_a_mm + 14), 60)


@lru_cache(4)
def _top_of_middle(outline: Outline, angle: float, flip: bool) -> float:
    x, y = outline.at(Pose(0, 0, angle, flip)).T
    return float(y[abs(x) <= max(6.0, abs(x[y > 0]).min())].max())


def castle_picture(castle: str | Drawn) -> str:
    """It stands on the middle of its picture."""
    if isinstance(castle, str):
        return f"pieces/{castle}"
    return drawn.shape_picture(castle.corners, castle.colour, True, "")


def draw_castle(
    canvas: Canvas, castle: str | Drawn, camera: Camera, foot: Pose | None = None
) -> None:
    origin = camera.sight(foot or Pose(0, 0))
    draw_piece(canvas, _recess(castle), origin)
    draw_piece(canvas, castle_picture(castle), origin)


@lru_cache(64)
def outline_mark(outline: Outline, colour: str) -> str:
    """A bright line round a piece, drawn like the piece itself."""
    corners = " ".join(f"{x:.2f},{-y:.2f}" for x, y in outline.corners)
    lines = "".join(
        f'<polygon points="{corners}" fill="none" stroke="{stroke}" stroke-width="{width}" '
        'stroke-linejoin="round"/>'
        for stroke, width in ((palette.WHITE, 7), (colour, 4))
    )
    width, height = 2 * abs(outline.points).max(axis=0) + 8
    return shapes.svg(width, height, lines)


def play_knocks(sounds: Sounds, knocks: Iterable[Knock], sizes_mm: dict[str, float]) -> None:
    """One frame's impacts: the hardest is heard, deeper for a larger piece."""
    if knock := max(knocks, key=lambda knock: knock.speed_mm_s, default=None):
        size = sizes_mm[knock.piece]
        pitch = 1 if size < 36 else 2 if size < 52 else 3
        sounds.play(f"knock-{pitch}", min(1.0, math.sqrt(knock.speed_mm_s / _LOUDEST_MM_S)))


@lru_cache(16)
def _recess(chosen: str | Drawn) -> str:
    """A rainbow floor to build on, between two golden rims."""
    castle = castle_of(chosen)
    edge, band = castle.recess_width / 2, _FLOOR_MM / len(palette.RAINBOW)
    line = f'stroke="{palette.INK}" stroke-width="0.6"'
    floor = "".join(
        f'<rect x="{-edge}" y="{index * band}" width="{2 * edge}" height="{band + 0.2}" '
        f'fill="{colour}"/>'
        for index, colour in enumerate(palette.RAINBOW)
    )
    frame = (
        f'<rect x="{-edge}" y="0.3" width="{2 * edge}" height="{_FLOOR_MM}" fill="none" {line}/>'
    )
    rims = "".join(
        f'<rect x="{left}" y="{-castle.recess_depth}" width="9" rx="2.5" '
        f'height="{_FLOOR_MM + 2 * castle.recess_depth}" fill="{palette.GOLD}" {line}/>'
        for left in (-edge - 9, edge)
    )
    return shapes.svg(2 * edge + 20, 2 * (_FLOOR_MM + 4), floor + frame + rims)
