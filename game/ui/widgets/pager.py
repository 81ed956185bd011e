"""Shows a long list a page at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Vector2

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.widgets.buttons import button

Item = TypeVar("Item")


class Pager:
    def __init__(self, items_a_page: int, turned: Callable[[], None] = lambda: None) -> None:
        self._items_a_page, self._turned = items_a_page, turned
        self.page = 0

    def shown(self, items: Sequence[Item]) -> Sequence[Item]:
        """Of a list that has shrunk, its last page."""
        self.page = min(self.page, self.pages(len(items)) - 1)
        return items[self.page * self._items_a_page :][: self._items_a_page]

    def pages(self, count: int) -> int:
        return max(1, math.ceil(count / self._items_a_page))

    def page_of(self, index: int) -> int:
        return index // self._items_a_page

    def turn_to(self, page: int) -> None:
        self.page = page
        self._turned()

    def draw(self, canvas: Canvas, arrows: list[Vector2], count: int, always: bool = False) -> None:
        """With `always`, a single page has faint arrows rather than none."""
        pages = self.pages(count)
        turns = ("previous-page", self.page - 1), ("next-page", self.page + 1)
        for (name, page), place in zip(turns, arrows, strict=True) if pages > 1 or always else ():
            button(canvas, name, place, partial(self.turn_to, page) if 0 <= page < pages else None)
