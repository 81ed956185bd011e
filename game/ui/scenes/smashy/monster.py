"""Smashy himself."""

import math
from collections.abc import Sequence

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Smashy
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import Layout
from cloudcastle.game.ui.widgets.animation import Script, Timeline, approach, ease, hump

_SIZE_TILES = 1.3
_POKED_S = 1.0
_ON_THE_TILE, _ON_ITS_CORNER = Vector2(0, -0.54), Vector2(0.56, -0.94)  # his middle, in tiles
_SMALL = 0.7  # on a corner he makes himself small, so as to hide no picture


class Monster:
    def __init__(self, view: Smashy, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self.pose = "grumpy"
        self._lift = self._lean = self._up = self._wanted_up = 0.0
        self._poked_s = 0.0
        self.match(view)

    @property
    def moving(self) -> bool:
        return self._up != self._wanted_up

    @property
    def is_on_a_corner(self) -> bool:
        return self._up > 0.5

    @property
    def picture(self) -> str:
        teased = self._poked_s > 0 and self.pose == "grumpy"
        return f"smashy/smashy-{'taunt' if teased else self.pose}"

    def match(self, view: Smashy) -> None:
        self.space = float(view.smashy)
        self.pose = "frozen" if view.frozen else "grumpy"
        if view.outcome:
            self.pose = "asleep" if view.outcome.won else "taunt"

    def update(self, dt: float, hides_a_face: bool) -> None:
        """He climbs on to a corner of a tile that is face up."""
        self._poked_s -= dt
        self._wanted_up = float(hides_a_face)
        self._up = approach(self._up, self._wanted_up, dt, 14, 0.02)

    def poke(self) -> None:
        if self._poked_s <= 0:
            self._poked_s = _POKED_S
            self._sounds.play("freeze" if self.pose == "frozen" else "taunt")

    def stomp(self, spaces: Sequence[int]) -> Script:
        for space in spaces:
            self.pose = "stomp"
            yield from self._travel(space, 0.4, height=0.35)
            self.pose = "grumpy"
            self._sounds.play("stomp")
            yield from self._timeline.wait(0.16)

    def tumble_back(self, spaces: Sequence[int]) -> Script:
        for space in spaces:
            self.pose = "ouch"
            yield from self._travel(space, 0.32, height=0.25)

    def act(self, pose: str, seconds: float, rocks_deg: float = 8) -> Script:
        self.pose = pose
        for share in self._timeline.over(seconds):
            self._lean = rocks_deg * math.sin(math.tau * 2 * seconds * share) * hump(share)
            yield

    def centre(self, layout: Layout) -> Vector2:
        offset = _ON_THE_TILE.lerp(_ON_ITS_CORNER, self._up) - (0, self._lift)
        return layout.space(self.space) + offset * layout.tile

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        canvas.picture(
            self.picture,
            self.centre(layout),
            layout.tile * _SIZE_TILES,
            scale=1 - (1 - _SMALL) * self._up,
            degrees=0 if canvas.calm else self._lean,
            flip=layout.heading(self.space).x < 0,
        )

    def draw_at(self, canvas: Canvas, centre: Vector2, size: float, degrees: float = 0) -> None:
        degrees = 0 if canvas.calm else degrees + self._lean
        canvas.picture(self.picture, centre, size, degrees=degrees)

    def _travel(self, space: int, seconds: float, height: float) -> Script:
        start = self.space
        for share in self._timeline.over(seconds + 0.06 * abs(space - start)):
            self.space, self._lift = start + (space - start) * ease(share), height * hump(share)
            yield
