"""The first release's tasks for the Wings, the Gem and the Fireball were one timed press each.

Nobody plays them now. They are here so that the presses in its saves can still be verified.
"""

import math

from cloudcastle.game.referee.tasks.flight import disc, fly, wall
from cloudcastle.game.referee.tasks.skill import Ease
from cloudcastle.game.referee.tasks.timed import SLACK_MS, lateness_ms, tick
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.model import Pose

_CATCHES = {Task.WINGS: (2100, 3600), Task.FIREBALL: (2800, 3500)}  # the best moment, the period

_SWING_MS, _PIVOT, _RIBBON, _GEM_RADIUS = 2200, Pose(-130.0, -215.0), 215.0, 26.0
_RIM_Y, _GROUND_Y, _FAR_SIDE, _CAVE_WALL = 130.0, 215.0, 300.0, 375.0


def press_wins(task: Task, ease: Ease, pressed_ms: int) -> bool:
    if task is Task.GEM:
        return _lands_in_casket(tick(pressed_ms, _SWING_MS), 213.0 if ease is Ease.HARD else 170.0)
    best_ms, period_ms = _CATCHES[task]
    return abs(lateness_ms(tick(pressed_ms, period_ms), best_ms, period_ms)) <= SLACK_MS[ease]


def _swinging(ms: float) -> Pose:
    angle = -math.cos(math.tau * ms / _SWING_MS)
    return _PIVOT.moved(_RIBBON * math.sin(angle), _RIBBON * math.cos(angle), -angle)


def _lands_in_casket(ms: int, near_side: float) -> bool:
    before, start, after = (_swinging(ms + shift) for shift in (-0.5, 0, 0.5))
    casket = [wall((x, _RIM_Y), (x, _GROUND_Y + 50)) for x in (near_side, _FAR_SIDE)]
    cave = [wall((x, _PIVOT.y), (x, _GROUND_Y)) for x in (-_CAVE_WALL, _CAVE_WALL)]
    path, _ = fly(
        disc((start.x, start.y), _GEM_RADIUS).at(start),
        (1000 * (after.x - before.x), 1000 * (after.y - before.y)),
        casket + cave,
        gravity=_RIBBON * (1000 * math.tau / _SWING_MS) ** 2,
        bounce=0.25,
        until=lambda pose: pose.y > _GROUND_Y - _GEM_RADIUS,
    )
    return near_side < path[-1].x < _FAR_SIDE
