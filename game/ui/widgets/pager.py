"""Shows a long list a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import Vector2

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import studio
from cloudcastle.game.ui.render.canvas import Canvas

Item = TypeVar("Item")


class Pager:
    def __init__(self, items_a_page: int) -> None:
        self._items_a_page = items_a_page
        self.page = 0

    def shown(self, items: Sequence[Item]) -> Sequence[Item]:
        studio.showing((self, self.page))
        return items[self.page * self._items_a_page :][: self._items_a_page]

    def page_of(self, index: int) -> int:
        return index // self._items_a_page

    def draw(self, canvas: Canvas, arrows: list[Vector2], count: int, always: bool = False) -> None:
        """With `always`, a single page has faint arrows rather than none."""
        pages = math.ceil(count / self._items_a_page)
        if pages > 1 or always:
            widgets.page_buttons(canvas, arrows, self.page, pages, partial(setattr, self, "page"))
