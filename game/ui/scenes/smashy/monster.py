"""Smashy himself."""

import math
from collections.abc import Sequence

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Smashy
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import Layout
from cloudcastle.game.ui.widgets.animation import Script, Timeline, approach, ease, hump

POSES = ("grumpy", "stomp", "throw", "taunt", "roar", "ouch", "frozen", "asleep", "happy")

_SIZE_TILES = 1.22


class Monster:
    def __init__(self, view: Smashy, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self.pose = "grumpy"
        self.at_the_castle = 0.0  # how far he has gone beyond the Gate
        self._lift = self._lean = self._aside = self._wanted_aside = 0.0
        self.match(view)

    @property
    def moving(self) -> bool:
        return self._aside != self._wanted_aside

    def match(self, view: Smashy) -> None:
        self.space = float(view.smashy)
        self.pose = "frozen" if view.frozen else "grumpy"
        if view.outcome:
            self.pose = "asleep" if view.outcome.won else "happy"
            self.at_the_castle = float(not view.outcome.won)

    def update(self, dt: float, in_the_way: bool) -> None:
        """He steps aside from a tile that is face up, so that it can be seen."""
        self._wanted_aside = float(in_the_way)
        self._aside = approach(self._aside, self._wanted_aside, dt, 14, 0.02)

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

    def charge(self, to: float) -> Script:
        start = self.at_the_castle
        for share in self._timeline.over(0.45):
            self.at_the_castle, self._lift = start + (to - start) * ease(share), 0.3 * hump(share)
            yield

    def act(self, pose: str, seconds: float, rocks_deg: float = 8) -> Script:
        self.pose = pose
        for share in self._timeline.over(seconds):
            self._lean = rocks_deg * math.sin(math.tau * 2 * seconds * share) * hump(share)
            yield

    def centre(self, layout: Layout) -> Vector2:
        standing = layout.space(self.space).lerp(layout.wall(0) + (10, -8), self.at_the_castle)
        return standing - Vector2(0.1 + 0.85 * self._aside, 0.3 + self._lift) * layout.tile

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        picture, size = f"smashy/smashy-{self.pose}", layout.tile * _SIZE_TILES
        centre = self.centre(layout)
        centre.x = max(centre.x, size * 0.3)
        canvas.picture(picture, centre, size, degrees=self._lean)

    def _travel(self, space: int, seconds: float, height: float) -> Script:
        start = self.space
        for share in self._timeline.over(seconds + 0.06 * abs(space - start)):
            self.space, self._lift = start + (space - start) * ease(share), height * hump(share)
            yield
