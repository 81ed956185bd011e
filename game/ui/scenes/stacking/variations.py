"""The castles that the set-up screen offers."""

from functools import partial

from pygame import FRect

from cloudcastle.game.ui.board import Variation
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.stacks.crayon_art import drawn_picture, width_to_fit
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.files.outlines import named_castles


def variations(stage: Stage) -> dict[str, list[Variation]]:
    drawings = stage.drawings.all()
    castles = [
        Variation(f"ground.{name}", partial(_draw_castle, name), {"castle": name})
        for name in named_castles()
    ]
    castles += [_drawn(drawing) for drawing in drawings if drawing.is_castle]
    return {"castle": castles}


def _drawn(drawing: Drawing) -> Variation:
    def draw(canvas: Canvas, window: FRect) -> None:
        picture = drawn_picture(drawing)
        canvas.picture(picture, window.center, 0.9 * width_to_fit(picture, *window.size))

    return Variation("thing.drawing", draw, drawing)


def _draw_castle(name: str, canvas: Canvas, window: FRect) -> None:
    """A castle stands on the middle of its picture."""
    width, both_halves = natural_size(f"pieces/{name}")
    scale = min(window.width / width, 2 * window.height / both_halves)
    canvas.picture(
        f"pieces/{name}", (window.centerx, window.centery + scale * both_halves / 4), width * scale
    )
