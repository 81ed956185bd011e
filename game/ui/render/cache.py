"""Keeps the pictures that were used last, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from pygame import Surface, Vector2

from cloudcastle.game.ui.render.tiles import Tiles


class Posed(NamedTuple):
    surface: Surface
    shift_px: Vector2  # from the middle of the picture, whose empty margins are cut off


Sprite = TypeVar("Sprite", Surface, Tiles, Posed)


class SpriteCache:
    """Rasterising a picture takes milliseconds, and copying one takes microseconds."""

    def __init__(self, budget_bytes: int) -> None:
        self._room = budget_bytes
        self._sprites: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Calls `make` only if there is no sprite under `key`."""
        sprite: Sprite | None = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
            return sprite
        sprite = self._sprites[key] = make()
        self._room -= _bytes_in(sprite)
        while self._room < 0 and len(self._sprites) > 1:
            self._room += _bytes_in(self._sprites.popitem(last=False)[1])
        return sprite


def _bytes_in(sprite: Surface | Tiles | Posed) -> int:
    if isinstance(sprite, Posed):
        return _bytes_in(sprite.surface)
    return 4 * (sprite.pixels if isinstance(sprite, Tiles) else sprite.width * sprite.height)
