"""Three stackers, and the hint."""

import math
from functools import partial
from random import Random

from cloudcastle.game.bots import Bot
from cloudcastle.game.bots.safe_places import safest_place
from cloudcastle.game.protocol import Action, Hand
from cloudcastle.game.referee.stacking import Site, exact
from cloudcastle.game.rules.stacking.moves import ChooseTile, Place
from cloudcastle.game.rules.stacking.state import Face, Phase, Stacking
from cloudcastle.game.workers import stop_if_cancelled
from cloudcastle.physics.engine.hand import SWAY_PERIOD_S, swayed
from cloudcastle.physics.engine.trials import best_drop
from cloudcastle.physics.model import Piece, Pose

LET_GO_MM = 3.0
CHILD_TRIES = 6
CHILD_MISS_MM = 2.0
CHILD_MISS_RAD = math.radians(3)


class RandomStacker(Bot):
    def choose(self, view: Stacking, options: tuple[Action, ...], whim: Random) -> Action:
        if view.phase is Phase.STAR:
            wanted = Face.CRYSTAL if len(view.hollows) < view.setup.crystals else Face.UNICORN
            return ChooseTile(whim.choice([t.number for t in view.circle if t.face is wanted]))
        option = whim.choice(options)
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
        tries = [self._anywhere(site, name, hand, whim) for _ in range(CHILD_TRIES)]
        drops = [site.drop(held, gently=False) for _, held in tries]
        best_aim, _ = tries[best_drop(site.ground, site.standing, drops, stop_if_cancelled)]
        while True:
            miss = best_aim.moved(whim.gauss(0, CHILD_MISS_MM), 0, whim.gauss(0, CHILD_MISS_RAD))
            if missed := _hold(site, name, miss, hand, whim):
                return missed.pose


class ExpertStacker(RandomStacker):
    errors_mm: tuple[float, ...] = (2, 4, 7, 11)
    finalists = 8

    def release(self, site: Site, name: str, view: Stacking, whim: Random) -> Pose:
        return safest_place(site, name, whim, self.errors_mm, self.finalists).pose


class Hint(ExpertStacker):
    """Takes the first place that forgives a small child's error, so that it comes quickly."""

    errors_mm = (2, 4, 7)
    finalists = 3

    def choose(self, view: Stacking, options: tuple[Action, ...], whim: Random) -> Action:
        option = options[0]
        if not isinstance(option, Place):
            return super().choose(view, options, whim)
        search = partial(
            safest_place, Site(view), option.piece, whim, self.errors_mm, self.finalists
        )
        place = search(tidy=True)
        if place.errors_survived < len(
            self.errors_mm
        ):  # a safer place is better than a prettier one
            place = max(place, search(), key=lambda found: (found.stands, found.errors_survived))
        return Place(option.piece, exact(place.pose)) if place.stands else option


def _hold(site: Site, name: str, aim: Pose, hand: Hand, whim: Random) -> Piece | None:
    """The piece at the moment it is let go; None where the hand will not let go."""
    if hand is Hand.WOBBLE:
        aim = swayed(aim, whim.uniform(0, SWAY_PERIOD_S))
    return site.hovering(name, aim, 0 if hand is Hand.GENTLE else LET_GO_MM)


BOTS = {"random": RandomStacker, "child": ChildStacker, "expert": ExpertStacker}
