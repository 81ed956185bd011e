"""Paints only the parts of a screen in which one frame's layers differ from the last's.

A new screen or a new sky is more than a slow computer can paint in one frame. It is owed in
bands, which are painted from the top down as time allows.
"""

import math
from collections.abc import Callable, Iterator, Sequence

from pygame import Rect, Surface

from cloudcastle.game.ui.render.tiles import Collage, paint

Layer = tuple[Surface | Collage, int, int, int, int]  # left, top, alpha, blend

BANDS = 8

_MOST_PATCHES = 80
_NEW_SCREEN = 0.4  # the share of it that must change


class Repainter:
    def __init__(self, screen: Surface) -> None:
        self.shown: set[Layer] = set()
        self.beneath: Repainter | None = None  # of the first layer, if that fills the screen
        self._screen, self._whole = screen, screen.get_rect()
        self._band_px = max(1, math.ceil(screen.height / BANDS))
        self._layers: Sequence[Layer] = ()
        self._places: list[Rect] = []
        self._owed: dict[int, list[Rect]] = {}  # by band, the longest owed first

    @property
    def is_behind(self) -> bool:
        return bool(self._owed or (self.beneath and self.beneath.is_behind))

    def owe(self, layers: Sequence[Layer]) -> None:
        self._put_off(self._changes(layers))

    def show(
        self, layers: Sequence[Layer], has_time: Callable[[], bool], may_wipe: bool
    ) -> list[Rect]:
        """Returns the parts that were painted. What moves on a whole screen is never put off."""
        patches = self._changes(layers)
        if may_wipe and _area(patches) > _NEW_SCREEN * _area([self._whole]):
            self._put_off(patches)
            patches = []
        elif self._owed:
            patches = list(self._not_owed(patches))
        self._paint(patches)
        for band in {**self._owed, **(self.beneath._owed if self.beneath else {})}:
            patches += self._pay(band)
            if not has_time():
                break
        return patches

    def _changes(self, layers: Sequence[Layer]) -> list[Rect]:
        drawn = set(layers)
        changed = [place(layer) for layer in drawn ^ self.shown]
        self.shown, self._layers, self._places = drawn, layers, []
        return _merged(changed, self._whole)

    def _put_off(self, patches: list[Rect]) -> None:
        for band, part in self._in_bands(patches):
            self._owed.setdefault(band, []).append(part)

    def _not_owed(self, patches: list[Rect]) -> Iterator[Rect]:
        """The others wait for their band, or bits of the new screen would show in the old."""
        for band, part in self._in_bands(patches):
            if band in self._owed:
                self._owed[band].append(part)
            else:
                yield part

    def _in_bands(self, patches: list[Rect]) -> Iterator[tuple[int, Rect]]:
        for band in range(BANDS):
            rows = Rect(0, band * self._band_px, self._whole.width, self._band_px)
            for index in rows.collidelistall(patches):
                yield band, patches[index].clip(rows)

    def _pay(self, band: int) -> list[Rect]:
        owed = self._owed.pop(band, []) + (self.beneath._pay(band) if self.beneath else [])
        patches = _merged(owed, self._whole)
        self._paint(patches)
        return patches

    def _paint(self, patches: list[Rect]) -> None:
        if patches and not self._places:
            self._places = [place(layer) for layer in self._layers]
        for patch in patches:
            self._screen.set_clip(patch)
            for index in patch.collidelistall(self._places):
                paint(self._screen, *self._layers[index])
        self._screen.set_clip(None)


def place(layer: Layer) -> Rect:
    return Rect((layer[1], layer[2]), layer[0].size)


def _area(patches: list[Rect]) -> int:
    return sum(patch.width * patch.height for patch in patches)


def _merged(changed: list[Rect], screen: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for rect in changed:
        while (touching := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touching))
        patches.append(rect)
    if len(patches) > _MOST_PATCHES:
        patches = [patches[0].unionall(patches)]
    return [part for patch in patches if (part := patch.clip(screen))]
