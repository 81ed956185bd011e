"""The page that says where the family's own files go, and what is wrong with any."""

import os

from pygame import FRect

from cloudcastle.game.puzzles import load_puzzle
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.parents.page import Page, cells
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.own_levels import levels_folder, own_levels
from cloudcastle.physics.errors import InputError

A_PAGE = 3

_FAULT_HEIGHT = 122
_LONGEST_FAULT = 300


class FilesPage(Page):
    name, picture = "files", "stacking/level-custom"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        own = own_levels(stage.home)
        stage.drawings.all()
        faults = [*own.faults, *stage.drawings.faults]
        for path in own.puzzles:
            try:
                load_puzzle(path)
            except InputError as error:
                faults.append(str(error))
        self.faults = [fault.removeprefix(f"{stage.home}{os.sep}") for fault in faults]
        self._pager = Pager(A_PAGE)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        top = canvas.paragraph(say("parents.files.where"), area.topleft, 24, area.width, lines=1)
        folder = widgets.legible(str(levels_folder(self.stage.home)))
        top = canvas.paragraph(folder, (area.left, top), 20, area.width, lines=2) + 12
        if not self.faults:
            canvas.text(say("parents.files.sound"), area.center, 28, area.width)
        shown = self._pager.shown(self.faults)
        places = cells(FRect(area.left, top, area.width, 0), len(shown), 1, _FAULT_HEIGHT)
        for fault, place in zip(shown, places, strict=True):
            canvas.panel(place, 26, palette.WHITE, palette.LILAC, opacity=1)
            canvas.picture("scenery/plaster", (place.left + 50, place.centery), 64)
            words = widgets.legible(fault[:_LONGEST_FAULT])
            canvas.paragraph(
                words, (place.left + 100, place.top + 10), 19, place.width - 120, lines=4
            )
        self._pager.draw(
            canvas, widgets.row((area.centerx, area.bottom - 28), 2, 120), len(self.faults)
        )
