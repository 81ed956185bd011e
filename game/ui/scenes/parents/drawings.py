"""The page on which drawings are deleted, out of a child's reach."""

from functools import partial

from pygame import FRect

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.parents.page import Page, cells
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import CHIP_HEIGHT, chip
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.drawings import Drawing

_COLUMNS, _A_PAGE, _CELL_HEIGHT = 5, 15, 146


class DrawingsPage(Page):
    name, picture = "drawings", "buttons/draw"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._drawings = stage.drawings.all()
        self._chosen: Drawing | None = None
        self._pager = Pager(_A_PAGE)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if not self._drawings:
            canvas.text(say("parents.drawings.none"), area.center, 28, area.width)
            return
        canvas.paragraph(say("parents.drawings.about"), area.topleft, 22, area.width, lines=1)
        shown = self._pager.shown(self._drawings)
        places = cells(area.move(0, 50), len(shown), _COLUMNS, _CELL_HEIGHT)
        for drawing, place in zip(shown, places, strict=True):
            canvas.panel(place, 26, palette.WHITE, palette.LILAC, opacity=1)
            picture = crayon_art.drawn_picture(drawing)
            width = crayon_art.width_to_fit(picture, *place.inflate(-24, -24).size)
            canvas.picture(picture, place.center, width)
            choose = partial(setattr, self, "_chosen", drawing)
            canvas.target(("drawing", drawing.path.name), place, choose, "parents.page.drawings")
            if drawing is self._chosen:
                canvas.picture("buttons/yes", (place.right - 20, place.top + 20), 44)
        self._pager.draw(
            canvas, widgets.row((area.centerx, area.bottom - 28), 2, 120), len(self._drawings)
        )
        if self._chosen and self._chosen in shown:
            place = box((area.right - 110, area.bottom - 28), 220, CHIP_HEIGHT)
            delete = partial(self._delete, self._chosen)
            chip(canvas, "delete", say("parents.saves.delete"), place, delete)

    def _delete(self, drawing: Drawing) -> None:
        try:
            self.stage.drawings.delete(drawing)
        except OSError:
            self.stage.notices.append("parents.drawings.cannot-delete")
        else:
            self._drawings.remove(drawing)
