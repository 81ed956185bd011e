"""A game's rules as a comic strip."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from pygame import Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Overlay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.comic import PICTURE, Panel, Sketch
from cloudcastle.game.ui.widgets.sky import draw_sky

CARD = Vector2(396, 298)
TEXT_SIZE = 20

_COLUMNS = 3
_A_PAGE = 2 * _COLUMNS
_STEP = CARD + (18, 16)
_MARGIN = 12
_BADGE = 44


class RulesScene(Overlay):
    def __init__(self, stage: Stage, panels: Sequence[Panel]) -> None:
        super().__init__(stage)
        self._panels = panels
        self._picked = 0

    def words(self) -> str:
        return say(self._panels[self._picked].text_id)

    def draw(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        draw_sky(canvas, canvas.area.bottom - 60)
        widgets.button(canvas, "back", (52, 50), self.back)
        widgets.caption(canvas, say("button.rules"), middle - (0, 378), 700, size=30)
        first = self._picked - self._picked % _A_PAGE
        for index in range(len(self._panels))[first : first + _A_PAGE]:
            row, column = divmod(index - first, _COLUMNS)
            offset = Vector2(column - 1, row - 0.5).elementwise() * _STEP
            self._draw_panel(canvas, index, middle + offset + (0, 4))
        onwards = middle + (0, 356)
        if first:
            turn_back = partial(self._pick, first - _A_PAGE)
            widgets.button(canvas, "previous-page", onwards - (100, 0), turn_back)
        if self._picked + 1 < len(self._panels):
            step = partial(self._pick, self._picked + 1)
            widgets.button(canvas, "next-page", onwards, step, size=76, cue=True)
        else:
            widgets.button(canvas, "play", onwards, self.back, size=76, cue=True)

    def _draw_panel(self, canvas: Canvas, index: int, centre: Vector2) -> None:
        panel, card, picked = self._panels[index], box(centre, *CARD), index == self._picked
        key = "panel", index
        if picked:
            canvas.panel(card.inflate(16, 16), 44, palette.GLOW, palette.INK, opacity=1)
        canvas.panel(card, edge=palette.GOLD if canvas.pointed == key else palette.WHITE, opacity=1)
        window = box((centre.x, card.top + _MARGIN + PICTURE.y / 2), *PICTURE)
        canvas.panel(window, 26, panel.colour, panel.colour, opacity=1)
        panel.draw(Sketch(canvas, Vector2(window.center)))
        corner = Vector2(card.topleft) + (27, 27)
        canvas.picture(svg.dot(palette.GLOW if picked else palette.CREAM), corner, _BADGE)
        canvas.text(str(index + 1), corner, 22)
        below = centre.x, (window.bottom + card.bottom) / 2
        canvas.text(say(panel.text_id), below, TEXT_SIZE, PICTURE.x - _MARGIN)
        canvas.target(key, card, partial(self._pick, index), panel.text_id)

    def _pick(self, index: int) -> None:
        if index == self._picked:
            self.stage.narrator.repeat()
        shown = self
        if index // _A_PAGE != self._picked // _A_PAGE:  # a new screen is drawn out of sight
            self.stage.show(shown := copy(self))
        shown._picked = index
