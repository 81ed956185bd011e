"""The shelf of kept drawings, newest first."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.drawings import Drawing

_SLOTS, _SLOT = 7, Vector2(120, 96)


class Shelf:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.drawings = stage.drawings.all()
        self._pager = Pager(_SLOTS)

    def keep(self, drawing: Drawing) -> None:
        self.drawings = [drawing, *(other for other in self.drawings if other.path != drawing.path)]
        self._stage.drawings.keep(drawing)
        self._pager.page = 0

    def draw(self, canvas: Canvas, centre: Vector2, show: Callable[[Drawing], object]) -> None:
        if not self.drawings:
            return
        area = box(centre, _SLOTS * _SLOT.x + 20, _SLOT.y + 16)
        canvas.panel(area)
        slots = widgets.row(centre, _SLOTS, _SLOT.x)
        for drawing, slot in zip(self._pager.shown(self.drawings), slots, strict=False):
            picture, key = crayon_art.drawn_picture(drawing), ("drawing", drawing.path.name)
            width = crayon_art.width_to_fit(picture, *(_SLOT - (14, 6)))
            canvas.picture(picture, slot, width, scale=widgets.liveliness(canvas, key, False))
            canvas.target(key, box(slot, *_SLOT), partial(show, drawing), "thing.drawing")
        self._pager.draw(canvas, widgets.row(area.center, 2, area.width + 96), len(self.drawings))
