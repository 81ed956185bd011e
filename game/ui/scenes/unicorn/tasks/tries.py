"""A person's try: what the pointer and the keys do in each kind of task."""

from collections.abc import Callable, Iterator

from pygame import Vector2

from cloudcastle.game.protocol import Action
from cloudcastle.game.referee.tasks.gem import START
from cloudcastle.game.referee.tasks.skill import FILM_HZ, Frame, Skill
from cloudcastle.game.referee.tasks.steered import Steered
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.game.ui.input.intents import Command, Intent, Nudge, Point, Release

NUDGES = {Task.GEM: 25, Task.WINGS: 30, Task.FIREBALL: 50}  # how far an arrow moves the hand

_ON_THE_GEM = 110
_LOOK_S, _REAL_MOVE = 2.0, 60  # a hand that is still on its way, or only trembles, starts nothing


class Try:
    """One press answers it. The pointer or the arrows move the hand, if the task has one."""

    def __init__(self, skill: Skill, axis: Vector2, send: Callable[[Action], None]) -> None:
        self.frame = skill.waiting(0, 0)
        self.has_begun = False
        self._skill, self._axis, self._send = skill, axis, send
        self._ms = 0.0
        self._hand = 0

    def update(self, dt: float) -> None:
        self._ms += 1000 * dt
        self.frame = self._skill.waiting(self._ms, self._hand)

    def handle(self, intent: Intent, centre: Vector2) -> bool:
        match intent:
            case Point(at):
                self._hand = self._skill.within_reach(self._axis.dot(at - centre))
            case Nudge(dx, dy) if self._skill.reach and (
                self.has_begun or self._axis.dot((dx, dy))
            ):
                step = self._axis.dot((dx, dy)) * NUDGES[self._skill.task]
                self._hand = self._skill.within_reach(self._hand + step)
                return True
        return False

    def press(self) -> None:
        self.has_begun = True
        hand = (self._hand,) if self._skill.reach else ()
        self._send(TrySkill(self._skill.task, round(self._ms), hand=hand))


class Throw(Try):
    """A finger or a button takes the gem, and throws on letting go away from it. A key throws."""

    _is_held = _by_key = False

    def update(self, dt: float) -> None:
        super().update(dt)
        self._by_key = False

    def handle(self, intent: Intent, centre: Vector2) -> bool:
        self._by_key = intent is Command.CONFIRM
        if intent is Command.BACK:
            self._is_held = False
        if isinstance(intent, Release) and intent.at.distance_to(centre + START[:2]) < _ON_THE_GEM:
            self._is_held = False
        if isinstance(intent, Release) and self._is_held:
            super().handle(Point(intent.at), centre)
            super().press()
        return super().handle(intent, centre)

    def press(self) -> None:
        self._is_held = True
        if self._by_key:
            super().press()


class Steering(Try):
    """A press or her first real move starts it. It then runs by the clock, and records the hand."""

    def __init__(self, skill: Steered, axis: Vector2, send: Callable[[Action], None]) -> None:
        super().__init__(skill, axis, send)
        self._looked_s, self._rested = 0.0, 0
        self._steered: list[int] = []
        self._run: Iterator[Frame] | None = skill.run(self._recording())

    def update(self, dt: float) -> None:
        if not self.has_begun:
            self.frame = self._skill.waiting(0, self._hand)
            self._looked_s += dt
            if self._looked_s < _LOOK_S:
                self._rested = self._hand
            self.has_begun = abs(self._hand - self._rested) >= _REAL_MOVE
            return
        self._ms += 1000 * dt
        while self._run and self.frame.ms + 500 / FILM_HZ < self._ms:
            if frame := next(self._run, None):
                self.frame = frame
            else:
                self._run = None
                self._send(TrySkill(self._skill.task, hand=tuple(self._steered)))

    def press(self) -> None:
        self.has_begun = True

    def _recording(self) -> Iterator[int]:
        while True:
            self._steered.append(self._hand)
            yield self._hand


def try_for(skill: Skill, axis: Vector2, send: Callable[[Action], None]) -> Try:
    if isinstance(skill, Steered):
        return Steering(skill, axis, send)
    return (Throw if skill.reach else Try)(skill, axis, send)
