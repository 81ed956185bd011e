"""Five stackers, and the hint."""

import math
from itertools import islice
from random import Random

from cloudcastle.game.bots import Bot
from cloudcastle.game.protocol import Action, Hand
from cloudcastle.game.referee.stacking import Site, exact
from cloudcastle.game.rules.stacking.moves import ChooseTile, HandOver, Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Face, Phase, Stacking
from cloudcastle.game.workers import stop_if_cancelled
from cloudcastle.physics.engine.hand import SWAY_PERIOD_S, swayed
from cloudcastle.physics.engine.margin import LET_GO_MM, SAFE_MM, Survey
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.engine.trials import best_drop, stays_within
from cloudcastle.physics.model import Piece, Pose

CHILD_TRIES = 6
CHILD_MISS_MM = 2.0
CHILD_MISS_RAD = math.radians(3)
DARING_TRIES = 24
DARING_SPREAD_MM = 25.0
DARING_MM = 8.0  # the most that a place which stands may shift
CAREFUL_TRIES = 3
ROOMY_MM = 18.0  # a margin that forgives a small child


class RandomStacker(Bot):
    def choose(self, view: Stacking, options: tuple[Action, ...], whim: Random) -> Action:
        if view.phase is Phase.STAR:
            wanted = Face.CRYSTAL if len(view.hollows) < view.setup.crystals else Face.UNICORN
            return ChooseTile(whim.choice([t.number for t in view.circle if t.face is wanted]))
        for option in options:
            if isinstance(option, HandOver) and option.seat in self.people:
                return option
        option = whim.choice([option for option in options if not isinstance(option, HandOver)])
        if not isinstance(option, Place):
            return option
        return Place(option.piece, exact(self.release(Site(view), option.piece, view, whim)))

    def release(self, site: Site, name: str, view: Stacking, whim: Random) -> Pose:
        return self._anywhere(site, name, view.setup.hand, whim)[1].pose

    def aim(self, site: Site, whim: Random) -> Pose:
        edge = site.castle.recess_width / 2
        return Pose(whim.uniform(-edge, edge), 0, 0, whim.random() < 0.5)

    def _anywhere(self, site: Site, name: str, hand: Hand, whim: Random) -> tuple[Pose, Piece]:
        while True:
            aim = self.aim(site, whim)
            if held := _hold(site, name, aim, hand, whim):
                return aim, held


class ChildStacker(RandomStacker):
    def release(self, site: Site, name: str, view: Stacking, whim: Random) -> Pose:
        hand = view.setup.hand
        best_aim = self.best_aim(site, name, hand, whim)
        while True:
            miss = best_aim.moved(whim.gauss(0, CHILD_MISS_MM), 0, whim.gauss(0, CHILD_MISS_RAD))
            if missed := _hold(site, name, miss, hand, whim):
                return missed.pose

    def best_aim(self, site: Site, name: str, hand: Hand, whim: Random) -> Pose:
        tries = [self._anywhere(site, name, hand, whim) for _ in range(CHILD_TRIES)]
        drops = [site.drop(held, gently=False) for _, held in tries]
        return tries[best_drop(site.ground, site.standing, drops, stop_if_cancelled)][0]


class DaringStacker(ChildStacker):
    """A child who plays for height: of the places that she thinks of, the highest that
    forgives her usual miss."""

    def choose(self, view: Stacking, options: tuple[Action, ...], whim: Random) -> Action:
        """A star takes her to something to stack, while there is any."""
        more = [t for t in view.circle if t.face is not Face.CRYSTAL and view.supply(t.face)]
        if view.phase is Phase.STAR and more:
            return ChooseTile(whim.choice(more).number)
        return super().choose(view, options, whim)

    def aim(self, site: Site, whim: Random) -> Pose:
        """Mostly near the highest piece."""
        aim = super().aim(site, whim)
        peak = max(site.standing, key=lambda piece: piece.top, default=None)
        if peak and whim.random() < 0.75:
            return aim._replace(x=whim.gauss(peak.pose.x, DARING_SPREAD_MM))
        return aim

    def best_aim(self, site: Site, name: str, hand: Hand, whim: Random) -> Pose:
        tries = [self._anywhere(site, name, hand, whim) for _ in range(DARING_TRIES)]
        for aim, held in sorted(tries, key=lambda one: -one[1].top):
            stop_if_cancelled()
            misses = (
                site.hovering(name, held.pose.moved(way * CHILD_MISS_MM), LET_GO_MM)
                for way in (-1, 1)
            )
            drops = (missed and site.drop(missed, gently=False) for missed in misses)
            if all(
                one and stays_within(site.ground, site.standing, one, DARING_MM) for one in drops
            ):
                return aim
        return super().best_aim(site, name, hand, whim)


class ExpertStacker(RandomStacker):
    def release(self, site: Site, name: str, view: Stacking, whim: Random) -> Pose:
        return _survey(site, name).first_proven() or super().release(site, name, view, whim)


class CarefulStacker(ChildStacker):
    """Of the widest places, it takes the first that leaves room for the next unicorn."""

    def release(self, site: Site, name: str, view: Stacking, whim: Random) -> Pose:
        needed = next((one for one in view.supply(Face.UNICORN) if one != name), ROSALIE)
        widest = None
        for place in islice(_survey(site, name).best_places(), CAREFUL_TRIES):
            if widest and place.margin_mm < SAFE_MM:
                break
            drop = site.drop(site.piece(name, place.pose), gently=True)
            after = settle(site.ground, site.standing, drop, filmed=False)
            if after.fallen:
                continue
            if name == ROSALIE or _survey(Site(view, after.standing), needed).has_place(ROOMY_MM):
                return place.pose
            widest = widest or place.pose
        return widest or super().release(site, name, view, whim)


class Hint(RandomStacker):
    def choose(self, view: Stacking, options: tuple[Action, ...], whim: Random) -> Action:
        option = options[0]
        if not isinstance(option, Place):
            return super().choose(view, options, whim)
        place = _survey(Site(view), option.piece).first_proven()
        return Place(option.piece, exact(place)) if place else option


def _survey(site: Site, name: str) -> Survey:
    return Survey(site, site.piece(name, Pose(0, 0)), stop_if_cancelled)


def _hold(site: Site, name: str, aim: Pose, hand: Hand, whim: Random) -> Piece | None:
    """The piece at the moment it is let go; None where the hand will not let go."""
    if hand is Hand.WOBBLE:
        aim = swayed(aim, whim.uniform(0, SWAY_PERIOD_S))
    return site.hovering(name, aim, 0 if hand is Hand.GENTLE else LET_GO_MM)


BOTS = {
    "random": RandomStacker,
    "child": ChildStacker,
    "daring": DaringStacker,
    "careful": CarefulStacker,
    "expert": ExpertStacker,
}
