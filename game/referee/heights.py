"""How high a stack stands, and which of the sky friends' heights it has reached."""

from collections.abc import Iterable, Sequence

from cloudcastle.game.protocol import Action
from cloudcastle.game.referee.stacking import castle_of, inexact, piece_of
from cloudcastle.game.rules.stacking.friends import ABOVE_A_DRAWN_ROOF_MM, HEIGHTS_MM
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.rules.stacking.state import Setup, Standing


def friends_heights_mm(setup: Setup) -> tuple[int, ...]:
    if isinstance(setup.castle, str):
        return HEIGHTS_MM[setup.castle]
    return tuple(top_mm(setup, ()) + above for above in ABOVE_A_DRAWN_ROOF_MM)


def top_mm(setup: Setup, standing: Iterable[Standing]) -> int:
    """Of the castle and all that stands, in whole millimetres."""
    tops = (piece_of(setup.piece(one.name)).at(inexact(one.pose)).top for one in standing)
    return int(max([*tops, *(y for _, y in castle_of(setup.castle).corners)]))


def reached_mm(setup: Setup, log: Iterable[Action]) -> int:
    """The greatest height after a placement in which nothing fell."""
    landings = (action.landing for action in log if isinstance(action, Place))
    return max(
        (top_mm(setup, one.standing) for one in landings if one and not one.fallen), default=0
    )


def height_stats(setup: Setup, log: Sequence[Action]) -> dict[str, int]:
    stacks = (one.landing.standing for one in log if isinstance(one, Place) and one.landing)
    reached = reached_mm(setup, log)
    return {
        "top_mm": max(top_mm(setup, standing) for standing in ((), *stacks)),
        "friends": sum(reached >= height for height in friends_heights_mm(setup)),
    }
