"""The pages of the trail, each in a land of its own. The last ends at the palace."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from cloudcastle.game.puzzles.files import TRAIL

STONES_A_PAGE = 6
LAST_LAND, OWN_LAND, FRIENDS_LAND = "sky", "garden", "friends"

_ON_THE_WAY = ("meadow", "forest", "seaside", "mountains")
_FRIENDS_HOMES = {
    "seaside": ("octopus", "crab", "whale"),
    "forest": ("monkey", "hedgehog", "elephant"),
    "mountains": ("penguin",),
    "meadow": ("dachshund", "mouse", "giraffe", "hippo", "chick"),
}


class Page(NamedTuple):
    land: str
    puzzles: tuple[str, ...]


def journey(trail: Sequence[str] = TRAIL) -> list[Page]:
    """The palace takes a stone's place, and always has a puzzle before it."""
    *early, last = pages_of(trail)
    if len(last) == STONES_A_PAGE:
        early, last = [*early, last[: STONES_A_PAGE // 2]], last[STONES_A_PAGE // 2 :]
    return [*map(Page, cycle(_ON_THE_WAY), early), Page(LAST_LAND, last)]


def land_of(puzzle: str) -> str:
    """Where it is played."""
    lands = (*journey(), *_FRIENDS_HOMES.items())
    return next((land for land, puzzles in lands if puzzle in puzzles), OWN_LAND)


def pages_of(puzzles: Sequence[str]) -> list[tuple[str, ...]]:
    starts = range(0, len(puzzles), STONES_A_PAGE)
    return [tuple(puzzles[start : start + STONES_A_PAGE]) for start in starts]
