"""How many turns a player can expect to need, alone on the board and without cards."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cloudcastle.game.rules.unicorn.goals import needs, way_in
from cloudcastle.game.rules.unicorn.kingdom import Treasure
from cloudcastle.game.rules.unicorn.routes import Walker, errands, walks
from cloudcastle.game.rules.unicorn.state import FAILURES_TO_TAKE, Setup, Side, WhiteUnicorn

CLOSE_ENOUGH = 0.01  # turns
MOST_PASSES = 100


class Outlook(NamedTuple):
    """By space."""

    before_turn: Mapping[str, float]
    on_landing: Mapping[str, float]  # a task there is tried at once


def outlook_from(view: WhiteUnicorn, seat: int, space: str) -> Outlook:
    return _outlook(view.setup, needs(view, seat, space), way_in(view, seat))


@lru_cache(maxsize=256)
def _outlook(setup: Setup, needed: tuple[Treasure, ...], approach: str | None) -> Outlook:
    """Value iteration: each pass gives every space the best end for each face of the die."""
    kingdom, goals = setup.kingdom, _at_goals(setup, needed, approach)
    before = dict.fromkeys(kingdom.named, 0.0) | dict(goals.before_turn)
    landing = before | dict(goals.on_landing)
    ends = {
        space: [_ends(setup, Walker(space, open_approach=approach), needed, n) for n in setup.die]
        for space in kingdom.named
        if space not in goals.before_turn
    }
    for _ in range(MOST_PASSES):
        change = 0.0
        for space, by_face in ends.items():
            best = [min([landing[end] for end in some]) for some in by_face if some]
            turns = (len(by_face) + sum(best)) / len(best)  # a face with no move wastes a turn
            change = max(change, abs(turns - before[space]))
            before[space] = landing[space] = turns
        if change < CLOSE_ENOUGH:
            break
    return Outlook(before, landing)


def _ends(setup: Setup, walker: Walker, needed: tuple[Treasure, ...], face: int) -> list[str]:
    """She keeps to the outer lands until she has all that she needs."""
    kingdom = setup.kingdom
    if needed:
        stops = errands(kingdom, needed) if setup.guided else ()
        walker = walker._replace(open_approach=None, errands=stops)
    else:
        held = (one for one in Treasure if one is not Treasure.COIN or not walker.open_approach)
        walker = walker._replace(treasures=tuple(held))
    walker = walker._replace(pawns=(walker.space,), stop_early=setup.stop_early)
    ends = walks(kingdom, walker, face) if face else ()
    return [lands_on(setup, end) for end in ends]


def lands_on(setup: Setup, space: str) -> str:
    """A star may send her on to its fountain."""
    treasure = setup.kingdom.named[space].treasure
    return setup.kingdom.fountains[treasure] if treasure and setup.cave_stars else space


def _at_goals(setup: Setup, needed: tuple[Treasure, ...], approach: str | None) -> Outlook:
    die_fails = sum(face not in setup.winning_faces for face in setup.die) / len(setup.die)
    if not needed:
        tries = 1 / (1 - die_fails)
        return Outlook({setup.kingdom.volcano: tries}, {setup.kingdom.volcano: tries - 1})
    coin_fails = setup.coin.count(Side.BLANK) / len(setup.coin)
    before, landing = {}, {}
    for treasure in needed:
        fountain = setup.kingdom.fountains[treasure]
        rest = tuple(one for one in needed if one is not treasure)
        fails = coin_fails if treasure is Treasure.COIN else die_fails
        tries = sum(fails**failures for failures in range(FAILURES_TO_TAKE))
        before[fountain] = tries + _outlook(setup, rest, approach).before_turn[fountain]
        landing[fountain] = before[fountain] - 1
    return Outlook(before, landing)
