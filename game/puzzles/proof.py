"""Measures a puzzle: whether its solution forgives a shaky hand, and whether luck solves it."""

from collections.abc import Sequence
from random import Random

from cloudcastle.game.puzzles.attempt import Attempt
from cloudcastle.game.puzzles.model import Placement, Puzzle, Reach, Star
from cloudcastle.physics.model import Pose

SHAKY_SD_MM = 1.0
LEAST_SHAKY_RATE = 0.9
MOST_RANDOM_RATE = 0.2

_MOST_AIMS = 1000


def solves(puzzle: Puzzle, solution: Sequence[Placement]) -> bool:
    return Attempt.start(puzzle).played(solution).solved


def shaky_wins(puzzle: Puzzle, solution: Sequence[Placement], tries: int, whim: Random) -> int:
    """Each placement is off sideways by its own normal error, and none is tried again."""

    def with_errors() -> list[Placement]:
        return [Placement(name, pose.moved(whim.gauss(0, SHAKY_SD_MM))) for name, pose in solution]

    return sum(solves(puzzle, with_errors()) for _ in range(tries))


def random_wins(puzzle: Puzzle, tries: int, whim: Random) -> int:
    """A try lowers each piece of the supply once: in any order, upright, facing either way, at any
    x at which it lands on something. It is won as soon as the goal is met.
    """
    return sum(_random_try(puzzle, whim) for _ in range(tries))


def _random_try(puzzle: Puzzle, whim: Random) -> bool:
    attempt = Attempt.start(puzzle)
    for name in whim.sample(attempt.supply, len(attempt.supply)):
        if placement := random_placement(attempt, name, whim):
            attempt, settled = attempt.place(*placement)
            if attempt.solved or (settled.fallen and not isinstance(puzzle.goal, Star | Reach)):
                return attempt.solved
    return attempt.needs_shake and attempt.shake()[0].solved


def random_placement(attempt: Attempt, name: str, whim: Random) -> Placement | None:
    for _ in range(_MOST_AIMS):
        aim = Pose(whim.uniform(*attempt.puzzle.span_mm), 0, flip=whim.random() < 0.5)
        placement = attempt.lowered(Placement(name, aim))
        if attempt.allows(placement):
            return placement
    return None
