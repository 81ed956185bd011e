"""Paints only the parts of a screen in which one frame's layers differ from the last's."""

from collections.abc import Sequence

from pygame import Rect, Surface

from cloudcastle.game.ui.render.tiles import Tiles, paint

Layer = tuple[Surface | Tiles, int, int, int, int]  # left, top, alpha, blend

_MOST_PATCHES = 80


class Repainter:
    def __init__(self, screen: Surface) -> None:
        self._screen = screen
        self._shown: set[Layer] = set()

    def forget(self) -> None:
        """The next frame is painted whole."""
        self._shown = set()

    def paint(self, layers: Sequence[Layer]) -> list[Rect]:
        """Returns the parts that changed."""
        drawn = set(layers)
        patches = _merged([place(layer) for layer in drawn ^ self._shown], self._screen.get_rect())
        self._shown = drawn
        places = [place(layer) for layer in layers] if patches else []
        for patch in patches:
            self._screen.set_clip(patch)
            for index in patch.collidelistall(places):
                paint(self._screen, *layers[index])
        self._screen.set_clip(None)
        return patches


def place(layer: Layer) -> Rect:
    return Rect((layer[1], layer[2]), layer[0].size)


def _merged(changed: list[Rect], screen: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for rect in changed:
        while (touching := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touching))
        patches.append(rect)
    if len(patches) > _MOST_PATCHES:
        patches = [patches[0].unionall(patches)]
    return [part for patch in patches if (part := patch.clip(screen))]
