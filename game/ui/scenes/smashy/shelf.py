"""The pairs that have been won, on clouds. Those of a kind share a pile, so as to stay large."""

import math
from collections.abc import Iterable

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Kind
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.cards import draw_card
from cloudcastle.game.ui.scenes.smashy.layout import SHELF_WIDTH, Layout

_MOST_IN_TWO_COLUMNS = 6
_MOST_FANNED = 4


class Shelf:
    def __init__(self, kinds_in_play: Iterable[Kind]) -> None:
        piles = len({_pile(kind) for kind in kinds_in_play})
        self._columns = 2 if piles <= _MOST_IN_TWO_COLUMNS else 3
        self._rows = math.ceil(piles / self._columns)
        self._step = min(88.0, (SHELF_WIDTH - 8) / self._columns)
        self._line = self._step + 4
        self.card = self._step - 2
        self.won: list[Kind] = []  # one for each pair

    def place(self, layout: Layout, kind: Kind) -> Vector2:
        piles = list(dict.fromkeys(map(_pile, (*self.won, kind))))
        return self._slot(layout, piles.index(_pile(kind)))

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        piles = list(map(_pile, self.won))
        for row in range(len(set(piles)) // self._columns + 1)[: self._rows]:
            under = Vector2(layout.shelf.midtop) + (0, (row + 1) * self._line - 22)
            canvas.picture("scenery/cloud-2", under, SHELF_WIDTH + 20)
        for kind in dict.fromkeys(piles):
            place = self.place(layout, kind)
            if kind is Kind.KING:
                draw_card(canvas, Kind.QUEEN, place + (6, -5), self.card)
                place += -4, 3
            else:
                for behind in range(1, min(_MOST_FANNED, 2 * piles.count(kind))):
                    lean = 7 * behind * (-1) ** behind
                    canvas.picture("smashy/card-face", place, self.card, degrees=lean)
            draw_card(canvas, kind, place, self.card)

    def _slot(self, layout: Layout, index: int) -> Vector2:
        row, column = divmod(index, self._columns)
        across = (column - (self._columns - 1) / 2) * self._step
        return Vector2(across, (row + 0.5) * self._line) + layout.shelf.midtop


def _pile(kind: Kind) -> Kind:
    return Kind.KING if kind is Kind.QUEEN else kind
