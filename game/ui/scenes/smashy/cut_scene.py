"""A big moment, which takes the whole screen. Lengths run from a place on the ground, with y up."""

from pygame import Vector2

from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.monster import Monster
from cloudcastle.game.ui.widgets.animation import Script, Timeline, hump
from cloudcastle.physics.model import Outline, Pose


def ball(radius: float, sides: int = 12) -> Outline:
    corners = (Vector2(radius, 0).rotate(360 * n / sides) for n in range(sides))
    return Outline(tuple((x, y) for x, y in corners))


class CutScene:
    def __init__(self, monster: Monster, timeline: Timeline, sounds: Sounds, is_on: bool) -> None:
        self._monster, self._timeline, self._sounds = monster, timeline, sounds
        self.is_on = is_on
        self._smashy = Pose(0, 0)
        self._mist = 0.0

    def cut(self, smashy: Pose | None) -> Script:
        """Through a mist: to this scene with Smashy there, or back to the road."""
        for share in self._timeline.over(0.6):
            self._mist = hump(share)
            if share >= 0.5:
                self.is_on, self._smashy = smashy is not None, smashy or self._smashy
            yield

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_mist(self, canvas: Canvas) -> None:
        if self._mist:
            canvas.flood(palette.LILAC, alpha=round(self._mist, 1))

    def _leap(self, to: Pose, pose: str, seconds: float, height: float) -> Script:
        start, self._monster.pose = self._smashy, pose
        for share in self._timeline.over(seconds):
            self._smashy = start.towards(to, share).moved(dy=height * hump(share))
            yield
