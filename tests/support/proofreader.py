"""Watches a canvas being drawn, and finds the texts that are cut off, covered or faint."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from pygame import Rect, Surface, surfarray

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.tiles import paint

LEAST_CONTRAST = 4.5


class Written(NamedTuple):
    words: str
    ink: Rect
    layer: int


def luminance(rgb):
    """WCAG's relative luminance."""
    share = np.asarray(rgb) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    one, other = luminance(one) + 0.05, luminance(other) + 0.05
    return np.maximum(one, other) / np.minimum(one, other)


class Proofreader:
    def __init__(self, canvas: Canvas):
        self.canvas = canvas
        self._clear()
        for method, after in (
            ("begin", self._clear),
            ("veil", self._clear),
            ("panel", self._note_panel),
            ("text", self._note_text),
            ("paragraph", self._note_text),
        ):
            setattr(canvas, method, _followed(getattr(canvas, method), after))

    def faults(self):
        for text in self.texts:
            yield from (f"{text.words!r} {fault}" for fault in self._faults_of(text))
        for one, other in combinations(self.texts, 2):
            if one.ink.colliderect(other.ink):
                yield f"{one.words!r} overlaps {other.words!r}"

    def least_contrast(self, text):
        """Between the solid part of the letters and what was painted there before them."""
        *before, (letters, left, top, *_) = self.canvas._layers[: text.layer + 1]
        behind = Surface(letters.size, 0, 32)
        for surface, x, y, *how in before:
            paint(behind, surface, x - left, y - top, *how)
        cover = surfarray.array_alpha(letters)
        solid = cover >= 0.8 * cover.max()
        return contrast(surfarray.array3d(letters)[solid], surfarray.array3d(behind)[solid]).min()

    def _faults_of(self, text):
        if not self.canvas.screen.get_rect().contains(text.ink):
            yield "leaves the window"
            return
        under = [area for area, layer in self._panels if layer < text.layer]
        holders = [area for area in under if area.collidepoint(text.ink.center)]
        if holders and not holders[-1].contains(text.ink):
            yield "leaves its panel"
        if any(area.colliderect(text.ink) for area, layer in self._panels if layer > text.layer):
            yield "is covered by a panel"
        if (ratio := self.least_contrast(text)) < LEAST_CONTRAST:
            yield f"has a contrast of {ratio:.1f}"

    def _clear(self, *_):
        self.texts, self._panels = [], []

    def _note_panel(self, area, *_):
        pixels = Rect([round(part * self.canvas.unit) for part in area])
        self._panels.append((pixels, len(self.canvas._layers) - 1))

    def _note_text(self, words, *_):
        surface, left, top, *_ = self.canvas._layers[-1]
        if ink := surface.get_bounding_rect(64).move(left, top):
            # The same words in the same place are an outline, and so part of the background.
            self.texts = [t for t in self.texts if t.words != words or not t.ink.colliderect(ink)]
            self.texts.append(Written(words, ink, len(self.canvas._layers) - 1))


def _followed(method, after):
    def both(*args, **keywords):
        result = method(*args, **keywords)
        after(*args)
        return result

    return both
