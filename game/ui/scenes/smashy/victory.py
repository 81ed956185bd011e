"""The players' win: Smashy's tower comes down under him, and a balloon takes him home."""

import math
from itertools import chain

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Smashy
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.castle import BLOCKS, draw_blocks
from cloudcastle.game.ui.scenes.smashy.cut_scene import CutScene, ball
from cloudcastle.game.ui.scenes.smashy.monster import Monster
from cloudcastle.game.ui.scenes.smashy.tumble import Block, Tumble
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease, hump
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.physics.model import Outline, Pose

# Lengths run from the middle of the tower's foot.
_CUBE, _STOREYS = 62, (4, 3, 3, 2, 2, 2)
_RADIUS, _SIZE = 70, 210  # of his body, and of his picture
TOWER = [
    Block(
        "smashy/cube-empty",
        _CUBE,
        Outline.box(_CUBE, _CUBE),
        Pose((_CUBE + 1) * (index - (count - 1) / 2), _CUBE * (storey + 0.5)),
    )
    for storey, count in enumerate(_STOREYS)
    for index in range(count)
]
_ON_TOP = Pose(0, _CUBE * len(_STOREYS) + _RADIUS)
_MOUNTAIN, _MOUNTAIN_SIZE = Pose(-290, 160), 380
_PEAK, _DOOR = _MOUNTAIN.moved(-24, 200), _MOUNTAIN.moved(30, -90)
_CASTLE, _CASTLE_ZOOM = Pose(340, 0), 1.15
_SHOT = Block("scenery/star", 140, ball(54, sides=6), Pose(260, 114), density=9)
_SHOT_VELOCITY = -1050, 200
_UNICORNS = (("stardust", Pose(400, -40)), ("foal", Pose(240, -54)), ("glitterluck", Pose(76, -46)))
_ALOFT = Pose(40, 250, math.pi)
_LOOPS, _LOOP_RADIUS = 3, 190


class Victory(CutScene):
    def __init__(self, view: Smashy, monster: Monster, timeline: Timeline, sounds: Sounds) -> None:
        super().__init__(monster, timeline, sounds, bool(view.outcome and view.outcome.won))
        self._smashy = _DOOR
        self.tumble: Tumble | None = None
        self._sunny = self._cleared = float(self.is_on)  # how far the storm and the ruins have gone
        self._balloon = self._swing = self._star = self._hop = self._gloom = 0.0

    def topple(self, gloom: float) -> Script:
        """He has climbed his tower, whose hearts are gone, and pulls a last face."""
        self._monster.pose, self._gloom = "grumpy", gloom
        yield from self.cut(_ON_TOP)
        self._sounds.play("taunt")
        for self._star, _ in zip(
            self._timeline.over(1.6), self._monster.act("taunt", 1.6), strict=False
        ):
            yield
        smashy = Block("", 0, ball(_RADIUS + 8, sides=6), _ON_TOP)
        tumble = self.tumble = Tumble([smashy, *TOWER])
        tumble.shoot(_SHOT.outline, _SHOT.pose, _SHOT_VELOCITY, _SHOT.density)
        self._sounds.play("power-unicorn-horn")
        self._sounds.play("breach")
        self._monster.pose = "ouch"
        flying = tumble.play(self._timeline, self._sounds, 1.5)
        for _ in chain(flying, tumble.settle(self._timeline, self._sounds)):
            self._smashy = tumble.blocks[0].pose
            yield

    def send_home(self) -> Script:
        """The balloon lifts him by the foot, lets out its air, and drops him on his mountain."""
        self._smashy = self._smashy._replace(angle=self._smashy.angle % math.tau)
        self._sounds.play("sun")
        for share in self._timeline.over(1.0):
            self._balloon, self._sunny, self._hop = ease(share), share, hump(2 * share % 1)
            yield
        self._sounds.play("ouch")
        yield from self._leap(_ALOFT, "throw", 1.1, 0)
        yield from self._monster.act("roar", 1.0, rocks_deg=22)
        self._sounds.play("fizz")
        self._monster.pose = "ouch"
        for share in self._timeline.over(2.8):
            turn = _LOOPS * math.tau * ease(share)
            loop = Vector2(0, -_LOOP_RADIUS * hump(share)).rotate_rad(turn)
            middle = _ALOFT.towards(_PEAK._replace(angle=math.pi), share)
            self._smashy = middle.moved(2 * loop.x, loop.y + 170 * hump(share), turn)
            self._balloon, self._swing = 1 - share**2, math.degrees(turn)
            yield
        self._smashy = _PEAK._replace(angle=math.pi)
        for landing, height in ((_PEAK.moved(130, -130, math.pi / 2), 90), (_DOOR, 70)):
            self._sounds.play("ouch")
            yield from self._leap(landing, "ouch", 0.6, height)
        self._sounds.play("stomp")
        self._monster.pose = "asleep"
        self._sounds.play("power-sparkle-wand")
        for self._cleared in self._timeline.over(2.0):
            self._hop = hump(4 * self._cleared % 1)
            yield

    def draw(self, canvas: Canvas) -> None:
        origin, cleared = Vector2(canvas.area.center) + (150, 290), self._cleared

        def at(pose: Pose) -> Vector2:
            return origin + (pose.x, -pose.y)

        gloom = self._gloom * (1 - self._sunny)
        draw_sky(canvas, origin.y, origin.x - 60 if self._sunny else None, gloom)
        canvas.picture("scenery/sun", at(Pose(300, 500)), 190, scale=self._sunny)
        draw_blocks(canvas, BLOCKS, at(_CASTLE), _CASTLE_ZOOM)
        canvas.picture("smashy/mountain", at(_MOUNTAIN), _MOUNTAIN_SIZE)
        if not self.tumble:
            draw_blocks(canvas, TOWER, origin, alpha=1 - cleared)
        elif not canvas.calm:  # with reduced motion the fallen tower is left out
            ruins = [*self.tumble.blocks[1:], _SHOT.at(self.tumble.shot)]
            draw_blocks(canvas, ruins, origin, alpha=1 - 3 * cleared)
            for block in ruins if 0 < cleared < 1 else ():
                heart = block.centre(origin) - (0, 700 * cleared**2)
                canvas.picture("scenery/heart", heart, 60, alpha=4 * hump(cleared))
        if not self.tumble and not cleared:  # the unicorns' magic gathers
            canvas.picture(_SHOT.picture, at(_SHOT.pose), _SHOT.width, scale=self._star)
        body = (_DOOR if self.tumble or cleared else _ON_TOP) if canvas.calm else self._smashy
        if self._balloon and not canvas.calm:
            place = at(body) - Vector2(0, _RADIUS + 120 * self._balloon).rotate(-self._swing)
            canvas.picture("scenery/balloon", place, 170, scale=self._balloon, degrees=self._swing)
        self._monster.draw_at(canvas, at(body), _SIZE, math.degrees(body.angle))
        for name, pose in _UNICORNS:
            hopped = at(pose if canvas.calm else pose.moved(-70 * cleared, 40 * self._hop))
            canvas.picture(f"pieces/{name}", hopped, 150 if name == "foal" else 180, flip=True)
        if 0 < cleared < 1:
            particles.sparkles(canvas, origin - (60, 330), 380, 2 * cleared % 1)
