"""Looks for a puzzle's solution by changing a plan a little at a time. The physics judges each."""

import math
from random import Random
from typing import NamedTuple

from cloudcastle.game.puzzles.attempt import Attempt
from cloudcastle.game.puzzles.model import Placement, Puzzle, Reach, Star
from cloudcastle.game.puzzles.proof import random_placement, shaky_wins
from cloudcastle.physics.model import Pose

MOST_PLACEMENTS = 4000

_PATIENCE = 120  # changes without a gain, before starting afresh
_NUDGES_MM = (2, 6, 20)
_SHAKY_TRIES = 20


class _Played(NamedTuple):
    """The placements of a plan that stood, and the attempt before the first and after each."""

    plan: list[Placement]
    attempts: list[Attempt]


def find_solution(
    puzzle: Puzzle, whim: Random, most_placements: int = MOST_PLACEMENTS
) -> tuple[Placement, ...] | None:
    """The first that survives every shaky try, or else the steadiest found within the limit."""
    search = _Search(puzzle, whim)
    best: tuple[Placement, ...] | None = None
    most_wins = -1
    while search.placements < most_placements and most_wins < _SHAKY_TRIES:
        if found := search.climb(most_placements):
            found, wins = search.steadied(found)
            if wins > most_wins:
                best, most_wins = tuple(found.plan), wins
    return best


class _Search:
    def __init__(self, puzzle: Puzzle, whim: Random) -> None:
        self._puzzle, self._whim = puzzle, whim
        self._nothing = _Played([], [Attempt.start(puzzle)])
        self.placements = 0

    def climb(self, most_placements: int) -> _Played | None:
        played, shortfall, idle = self._nothing, math.inf, 0
        while idle < _PATIENCE and self.placements < most_placements:
            changed = self._play(self._changed(played), played)
            left = self._shortfall(changed.attempts[-1])
            if changed.attempts[-1].solved:
                return changed
            idle = 0 if left < shortfall - 0.5 else idle + 1
            if left <= shortfall:
                played, shortfall = changed, left
        return None

    def steadied(self, played: _Played) -> tuple[_Played, int]:
        """A first solution often only just works; one nearby may forgive more."""
        wins = self._shaky_wins(played)
        for _ in range(_SHAKY_TRIES):
            if wins == _SHAKY_TRIES:
                break
            near = self._play(self._nudged(played.plan, self._whim.gauss(0, 3)), played)
            if near.attempts[-1].solved and (near_wins := self._shaky_wins(near)) > wins:
                played, wins = near, near_wins
        return played, wins

    def _shaky_wins(self, played: _Played) -> int:
        self.placements += _SHAKY_TRIES * len(played.plan)
        return shaky_wins(self._puzzle, played.plan, _SHAKY_TRIES, self._whim)

    def _shortfall(self, attempt: Attempt) -> float:
        goal = self._puzzle.goal
        return (
            goal.gap_mm(attempt.standing) if isinstance(goal, Star | Reach) else len(attempt.supply)
        )

    def _changed(self, played: _Played) -> list[Placement]:
        """A nudge; or a piece put in at any step, or moved there."""
        whim, plan = self._whim, played.plan
        if plan and whim.random() < 0.35:
            return self._nudged(plan, whim.gauss(0, whim.choice(_NUDGES_MM)))
        unused = [name for name in played.attempts[-1].supply if name not in dict(plan)]
        name = whim.choice(unused if unused and whim.random() < 0.7 else played.attempts[0].supply)
        others = [step for step in plan if step.piece != name]
        step = min(whim.randint(0, 2 * len(others)), len(others))
        return [*others[:step], *self._aimed(played.attempts[step], name), *others[step:]]

    def _nudged(self, plan: list[Placement], dx: float) -> list[Placement]:
        """One piece, or that and all after it."""
        first = self._whim.randrange(len(plan))
        last = self._whim.choice((first, len(plan)))
        return [
            Placement(name, pose.moved(dx if first <= step <= last else 0))
            for step, (name, pose) in enumerate(plan)
        ]

    def _aimed(self, attempt: Attempt, name: str) -> list[Placement]:
        """Anywhere, or near something that stands, or near the star. Now and then on its side."""
        whim, goal = self._whim, self._puzzle.goal
        if whim.random() < 0.3:
            return [found] if (found := random_placement(attempt, name, whim)) else []
        things = [*attempt.standing, *(solid.body for solid in self._puzzle.stack.ground)]
        marks = [thing.pose.x for thing in things] + [goal.x] * 2 if isinstance(goal, Star) else []
        x = whim.gauss(whim.choice(marks or [t.pose.x for t in things]), whim.choice(_NUDGES_MM))
        angle = math.pi / 2 if whim.random() < 0.1 else 0.0
        return [Placement(name, Pose(x, 0, angle, whim.random() < 0.5))]

    def _play(self, plan: list[Placement], known: _Played) -> _Played:
        """Takes over the steps that it shares with `known`, and leaves out any that fails."""
        self.placements += 1
        same = 0
        while same < min(len(plan), len(known.plan)) and plan[same] == known.plan[same]:
            same += 1
        kept, attempts = plan[:same], known.attempts[: same + 1]
        for name, pose in plan[same:]:
            before = attempts[-1]
            # Rounded as a file will have it, so that what is printed is what was tried.
            placement = before.lowered(Placement(name, pose._replace(x=round(pose.x, 1))))
            if before.solved or not before.allows(placement):
                continue
            self.placements += 1
            after, settled = before.place(*placement)
            if after.needs_shake:
                after = after.shake()[0]
                if not after.solved:
                    continue
            if not settled.fallen:
                kept.append(placement)
                attempts.append(after)
        return _Played(kept, attempts)
