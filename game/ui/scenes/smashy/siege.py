"""Smashy at the castle, on the whole screen: a breach, and the ending that he wins."""

import math
from itertools import chain

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Smashy
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.castle import (
    BLOCKS,
    HALF_WIDTH,
    Defence,
    Defences,
    draw_blocks,
)
from cloudcastle.game.ui.scenes.smashy.cut_scene import CutScene, ball
from cloudcastle.game.ui.scenes.smashy.monster import Monster
from cloudcastle.game.ui.scenes.smashy.tumble import Block, Tumble
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease, hump
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.physics.model import Pose

# Lengths are the castle's own, from the middle of its foot, with y up.
_ZOOM = 1.9
_RADIUS = 62
_BODY = ball(_RADIUS)
_HEAVY = 20.0  # his density, where a block's is 1
_ARRIVES, _RESTS = Pose(-360, _RADIUS), Pose(-188, _RADIUS)
_UNICORNS = (("stardust", Vector2(-112, -20), False), ("glitterluck", Vector2(128, -20), True))
_PLASTERS = ((Vector2(-92, -96), 25), (Vector2(52, -38), -30), (Vector2(96, -140), 15))
_BLOCKS_IN_THE_AIR = 3
_SHIELD_HELD_UP = Pose(-HALF_WIDTH - 40, 100)
_BUMP = 300, 380  # the velocity with which he meets a wall or a shield
_BLOWS = (  # from where he dives at the castle, and with what velocity
    (Pose(-230, 170), (520, 40)),
    (Pose(150, 265), (-260, -520)),
)


class Siege(CutScene):
    def __init__(
        self, view: Smashy, monster: Monster, defences: Defences, timeline: Timeline, sounds: Sounds
    ) -> None:
        self._is_over = view.outcome is not None and not view.outcome.won
        super().__init__(monster, timeline, sounds, is_on=self._is_over)
        self._defences = defences
        self._faded = self._hop = 0.0
        self._guard: list[Block] = []  # the wall or the shield that he is about to meet
        self.tumble: Tumble | None = None  # the same, once he has
        self.blocks = list(BLOCKS)
        self._standing = len(BLOCKS)  # counted from the ground
        self._smashy = _RESTS
        self._unicorns = float(self.is_on)  # how far they have come in
        self._is_mended = self.is_on
        self._lifted: list[int] = []

    def arrive(self) -> Script:
        return self.cut(_ARRIVES)

    def run_into(self, defence: Defence) -> Script:
        """A shield flies out to meet him."""
        index = round(self._defences.counts[defence]) - 1
        stood = self._defences.blocks(defence, index)
        meets = [stood[0].at(_SHIELD_HELD_UP)] if defence == "shield" else stood
        self._defences.counts[defence], self._faded = index, 0.0
        start, contact = self._smashy, Pose(meets[0].pose.x - 30 - _RADIUS, _RADIUS + 4)
        for _ in self._leap(contact, "stomp", 0.8, 70):
            share = (self._smashy.x - start.x) / (contact.x - start.x)
            self._guard = [_flying(*pair, share, 0) for pair in zip(stood, meets, strict=True)]
            yield
        self._sounds.play("breach")

    def bounce_off(self) -> Script:
        """What he has run into tumbles away, in front of the castle."""
        tumble = self.tumble = Tumble(self._guard)
        self._guard = []
        tumble.shoot(_BODY, self._smashy, _BUMP, _HEAVY)
        yield from tumble.play(self._timeline, self._sounds, 0.2)
        tumble.remove_shot()
        yield from self._beside(tumble, 0.9, self._leap(_ARRIVES, "ouch", 0.8, 90))
        yield from tumble.settle(self._timeline, self._sounds)
        for self._faded in self._timeline.over(0.4):
            yield
        self.tumble = None

    def smash(self) -> Script:
        yield from self._monster.act("roar", 0.7)
        tumble, self._is_over = Tumble(BLOCKS), True
        for start, velocity in _BLOWS:
            for _ in self._beside(tumble, 0.6, self._leap(start, "throw", 0.5, 40)):
                self.blocks = tumble.blocks
                yield
            tumble.shoot(_BODY, start, velocity, _HEAVY)
            self._standing //= 2
            self._monster.pose = "stomp"
            self._sounds.play("breach")
            for _ in tumble.play(self._timeline, self._sounds, 0.9):
                self.blocks, self._smashy = tumble.blocks, tumble.shot
                yield
            tumble.remove_shot()
        leaping = self._beside(tumble, 0.8, self._leap(_RESTS, "happy", 0.7, 110))
        for _ in chain(leaping, tumble.settle(self._timeline, self._sounds)):
            self.blocks = tumble.blocks
            yield

    def rebuild(self) -> Script:
        """From the ground up."""
        yield from self._call_the_unicorns()
        fallen, count = self.blocks, len(BLOCKS)
        for share in self._timeline.over(3.6):
            front = share * (count + _BLOCKS_IN_THE_AIR)
            flown = [min(1.0, max(0.0, (front - n) / _BLOCKS_IN_THE_AIR)) for n in range(count)]
            lifted = [n for n in range(count) if 0 < flown[n] < 1]
            if set(self._lifted) - set(lifted):
                self._sounds.play("pick", 0.5)
            self._standing = max(self._standing, flown.count(1.0))
            self._lifted, self._hop = lifted, hump(6 * share % 1)
            self.blocks = [_flying(*way, 70) for way in zip(fallen, BLOCKS, flown, strict=True)]
            yield
        self._is_mended, self._monster.pose = True, "taunt"

    def draw(self, canvas: Canvas) -> None:
        origin = Vector2(canvas.area.centerx + 210, canvas.area.centery + 270)
        draw_sky(canvas, origin.y, gloom=0.7)
        # With reduced motion the fallen blocks are left out, and he keeps to one place.
        draw_blocks(canvas, BLOCKS[: self._standing] if canvas.calm else self.blocks, origin, _ZOOM)
        if not self._is_over:
            self._defences.draw(canvas, origin, _ZOOM)
        guard = self.tumble.seen(canvas) if self.tumble else self._guard
        draw_blocks(canvas, guard, origin, _ZOOM, 1 - self._faded)
        body = (_RESTS if self._is_over else _ARRIVES) if canvas.calm else self._smashy
        smashy = origin + Vector2(body.x, -body.y - 8) * _ZOOM
        self._monster.draw_at(canvas, smashy, 2.5 * _RADIUS * _ZOOM)
        for index in self._lifted:
            particles.sparkles(canvas, self.blocks[index].centre(origin, _ZOOM), 70, 0.5)
        for at, degrees in _PLASTERS if self._is_mended else ():
            canvas.picture("scenery/plaster", origin + at * _ZOOM, 84, degrees=degrees)
        for name, place, faces_left in _UNICORNS:
            away = 1 - self._unicorns
            rise = 0 if canvas.calm else 24 * self._hop + 500 * away**2
            at = origin + Vector2(place.x, -place.y) * _ZOOM - (0, rise)
            canvas.picture(f"pieces/{name}", at, 200, flip=faces_left, alpha=4 * self._unicorns)

    def _beside(self, tumble: Tumble, seconds: float, leap: Script) -> Script:
        """The blocks go on falling while he leaps."""
        for _ in tumble.play(self._timeline, self._sounds, seconds):
            next(leap, None)
            yield

    def _call_the_unicorns(self) -> Script:
        self._sounds.play("sun")
        for self._unicorns in self._timeline.over(0.8):
            yield


def _flying(start: Block, end: Block, share: float, height: float) -> Block:
    pose = start.pose._replace(angle=math.remainder(start.pose.angle, math.tau))
    return end.at(pose.towards(end.pose, ease(share)).moved(dy=height * hump(share)))
