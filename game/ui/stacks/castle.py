"""Draws a castle in its recess."""

from functools import lru_cache

from cloudcastle.game.referee.stacking import castle_of
from cloudcastle.game.rules.stacking.state import Drawn
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.physics.model import Pose

_FLOOR_MM = 9.0


def castle_picture(castle: str | Drawn) -> str:
    """It stands on the middle of its picture."""
    if isinstance(castle, str):
        return f"pieces/{castle}"
    return crayon_art.shape_picture(castle.corners, castle.colour, True, castle.ink)


def draw_castle(
    canvas: Canvas, castle: str | Drawn, camera: Camera, foot: Pose | None = None
) -> None:
    origin = camera.sight(foot or Pose(0, 0))
    draw_piece(canvas, _recess(castle), origin)
    draw_piece(canvas, castle_picture(castle), origin)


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
    return svg.document(2 * edge + 20, 2 * (_FLOOR_MM + 4), floor + frame + rims)
