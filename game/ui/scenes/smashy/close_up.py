"""The close-up in front of the road, laid out straight: a large Smashy, and how near he is."""

import math
from collections.abc import Iterable

import numpy as np
from pygame import Vector2

from cloudcastle.game.rules.smashy.state import MOUNTAIN, Smashy
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import Layout
from cloudcastle.game.ui.scenes.smashy.monster import Monster
from cloudcastle.game.ui.widgets.animation import approach

SMASHY = 170

_GATE = 170
_NEAR_STEPS = 6  # the last few are the longest, so that they can be counted
_LARGEST_STONE = 40
_WORRYING_STEPS = 4  # the most that one roll takes him


class CloseUp:
    def __init__(self, view: Smashy, monster: Monster, tile_spaces: Iterable[float]) -> None:
        self._monster = monster
        self._gate = len(view.setup.kinds) + 1
        self.steps_left = self._wanted = self._count(tile_spaces)

    @property
    def moving(self) -> bool:
        return self.steps_left != self._wanted

    def update(self, dt: float, tile_spaces: Iterable[float]) -> None:
        self._wanted = self._count(tile_spaces)
        self.steps_left = approach(self.steps_left, self._wanted, dt, 14, 0.02)

    def smashy(self, layout: Layout) -> Vector2:
        height = SMASHY * (0.46 + 0.4 * self._monster.lift)
        return self._place(layout, self.steps_left) - (0, height)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """A stone lies ahead of him for each tile that he has yet to step on."""
        canvas.picture("smashy/gate", layout.gate - (0, 0.39 * _GATE), _GATE)
        for step in range(1, math.ceil(self.steps_left - 0.05)):
            place = self._place(layout, step)
            size = min(_LARGEST_STONE, 0.9 * (place.x - self._place(layout, step + 1).x))
            canvas.picture("smashy/card-back", place + (0, 16), size)
        worried = "-oops" if self.steps_left < _WORRYING_STEPS else ""
        canvas.picture(f"pieces/foal{worried}", layout.castle + (80, 4), 72, flip=True)
        self._monster.draw_at(canvas, self.smashy(layout), SMASHY)

    def _count(self, tile_spaces: Iterable[float]) -> float:
        """Steps to the Gate, with a fraction in the middle of one."""
        stops = [MOUNTAIN, *sorted(tile_spaces), self._gate]
        return float(np.interp(self._monster.space, stops, range(len(stops))[::-1]))

    def _place(self, layout: Layout, steps_left: float) -> Vector2:
        share = math.log1p(steps_left / _NEAR_STEPS) / math.log1p(self._gate / _NEAR_STEPS)
        return layout.gate.lerp(layout.setting_out, min(1.0, share))
