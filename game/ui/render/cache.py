"""Keeps the pictures that were used last, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, NamedTuple, TypeVar

from pygame import Surface, Vector2

from cloudcastle.game.ui.render.tiles import Collage


class Posed(NamedTuple):
    surface: Surface
    shift_px: Vector2  # from the middle of the picture, whose empty margins are cut off


Sheet = TypeVar("Sheet", Surface, Collage, Posed)


class Shelf:
    def __init__(self, budget_bytes: int) -> None:
        self._room = self._budget = budget_bytes
        self._sheets: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable) -> Any:
        if (sheet := self._sheets.get(key)) is not None:
            self._sheets.move_to_end(key)
        return sheet

    def put(self, key: Hashable, sheet: Sheet) -> Sheet:
        if (replaced := self._sheets.pop(key, None)) is not None:
            self._room += _bytes_in(replaced)
        self._sheets[key] = sheet
        self._room -= _bytes_in(sheet)
        while self._room < 0 and len(self._sheets) > 1:
            self._room += _bytes_in(self._sheets.popitem(last=False)[1])
        return sheet

    def clear(self) -> None:
        self._sheets.clear()
        self._room = self._budget


def _bytes_in(sheet: Surface | Collage | Posed) -> int:
    if isinstance(sheet, Posed):
        return _bytes_in(sheet.surface)
    return 4 * (sheet.pixels if isinstance(sheet, Collage) else sheet.width * sheet.height)
