"""The Gem's task: aim and throw."""

import math

from cloudcastle.game.referee.tasks.flight import disc, fly, wall
from cloudcastle.game.referee.tasks.skill import Attempt, Ease, Frame, Skill
from cloudcastle.game.referee.tasks.timed import filmed, tick
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.model import Pose

START = Pose(-292, 40)
RADIUS, RIM_Y, WATER_Y = 22.0, 120.0, 205.0
FLIGHT_S = 1.0  # down to the height of the rim, wherever it is aimed
PERIOD_MS = 3800

_GRAVITY = 1800.0
_DRIFT_MIDDLE = 70.0
_CARD_EDGE = 345.0
_BY_EASE = (  # the casket's width, its drift to either side, and how much a bad aim is mended
    (62, 200, 0.0),
    (84, 170, 0.0),
    (150, 50, 0.45),
    (180, 35, 0.75),
    (200, 20, 0.95),
)


class GemThrow(Skill):
    """A casket drifts to and fro on a pond. The hand says where the gem is to come down."""

    task = Task.GEM
    reach = 300

    def __init__(self, ease: Ease) -> None:
        super().__init__(ease)
        self.width, self._drift, self._help = _BY_EASE[ease]

    def casket_x(self, ms: float) -> float:
        return _DRIFT_MIDDLE + self._drift * math.sin(math.tau * ms / PERIOD_MS)

    def best_aim(self, ms: float) -> float:
        """Where the casket will be when a gem that is thrown now comes down."""
        return self.casket_x(ms + 1000 * FLIGHT_S)

    def waiting(self, ms: float, hand: float) -> Frame:
        return Frame(ms, START, hand + self._help * (self.best_aim(ms) - hand))

    def flying(self, aim: float, seconds: float) -> Pose:
        """Until it meets something."""
        across, down = self._velocity(aim)
        return START.moved(across * seconds, (down + _GRAVITY * seconds / 2) * seconds)

    def played(self, late_ms: int) -> TrySkill:
        aimed_ms = PERIOD_MS - round(1000 * FLIGHT_S)  # it will meet the casket at its fastest
        return TrySkill(self.task, aimed_ms + late_ms, hand=(round(self.best_aim(aimed_ms)),))

    def attempt(self, tried: TrySkill) -> Attempt:
        """The physics rides with the casket, whose drift is then a sideways pull on the gem."""
        ms = tick(tried.pressed_ms or 0, PERIOD_MS)
        aim = self.waiting(ms, self.within_reach(tried.hand[0])).hand
        across, down = self._velocity(aim)
        drift = 1000 * (self.casket_x(ms + 0.5) - self.casket_x(ms - 0.5))
        rate = (1000 * math.tau / PERIOD_MS) ** 2
        half = self.width / 2
        path, knocks = fly(
            disc((START.x - self.casket_x(ms), START.y), RADIUS),
            (across - drift, down),
            [wall((x, RIM_Y), (x, WATER_Y + 50)) for x in (-half, half)],
            gravity=_GRAVITY,
            bounce=0.25,
            until=lambda pose: pose.y > WATER_Y - RADIUS,
            sideways=lambda s: rate * (self.casket_x(ms + 1000 * s) - _DRIFT_MIDDLE),
        )
        film = tuple(
            frame._replace(pose=frame.pose.moved(self.casket_x(frame.ms)))
            for frame in filmed(path, ms, aim)
        )
        in_sight = tuple(frame for frame in film if abs(frame.pose.x) < _CARD_EDGE)
        return Attempt(abs(path[-1].x) < half, in_sight, knocks)

    def _velocity(self, aim: float) -> tuple[float, float]:
        return (aim - START.x) / FLIGHT_S, (RIM_Y - START.y) / FLIGHT_S - _GRAVITY * FLIGHT_S / 2
