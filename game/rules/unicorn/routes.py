"""Where a pawn or a troll can go."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cloudcastle.game.rules.unicorn.goals import needs
from cloudcastle.game.rules.unicorn.kingdom import Kind, Kingdom, Treasure
from cloudcastle.game.rules.unicorn.state import TROLL_STEPS, WhiteUnicorn

Route = tuple[str, ...]  # the spaces after the first, with both mouths of a tunnel gone through

MOST_PLACES = 3  # that the youngest can choose between


class Walker(NamedTuple):
    """All that decides where one pawn may go."""

    space: str
    treasures: tuple[Treasure, ...] = ()
    paid_dragon: bool = False
    open_approach: str | None = None
    pawns: tuple[str, ...] = ()
    blocking_trolls: tuple[str, ...] = ()
    stop_early: bool = False
    errands: tuple[str, ...] = ()  # fountains that end her move, and keep her from going in
    may_go_out: bool = True


def routes(state: WhiteUnicorn, steps: int) -> Mapping[str, Route]:
    """The best way to each space on which the moving player may end."""
    setup, princess = state.setup, state.princess
    shared = setup.kingdom.volcano if setup.shared_volcano else None
    walker = Walker(
        princess.space,
        princess.treasures,
        princess.paid_dragon,
        state.disc,
        tuple([space for space in state.occupied if space != shared]),
        state.trolls if setup.troll_block else (),
        setup.stop_early,
        errands(setup.kingdom, needs(state, state.seat)) if setup.guided else (),
        not setup.guided or bool(needs(state, state.seat)),
    )
    return walks(setup.kingdom, walker, steps)


def errands(kingdom: Kingdom, needed: tuple[Treasure, ...]) -> tuple[str, ...]:
    return tuple([kingdom.fountains[one] for one in needed])


@lru_cache(maxsize=16)  # a move is looked up to see if there is one, to offer it and to make it
def walks(kingdom: Kingdom, walker: Walker, steps: int) -> Mapping[str, Route]:
    """Of two ways to a space, the better pays no toll, or else is shorter."""
    best: dict[str, tuple[bool, int, Route]] = {}
    for path, paid_toll in _paths(kingdom, walker, steps):
        way = paid_toll, len(path), path[1:]
        best[path[-1]] = min(way, best.get(path[-1], way))
    return {end: route for end, (_, _, route) in best.items()}


def _paths(kingdom: Kingdom, walker: Walker, steps: int) -> Iterator[tuple[Route, bool]]:
    depth, twins = kingdom.depth, kingdom.other_mouth
    unfinished: list[tuple[Route, int, bool]] = [((walker.space,), steps, False)]
    while unfinished:
        path, left, paid_toll = unfinished.pop()
        here, set_off = path[-1], len(path) > 1
        free = here not in walker.pawns
        if free and here in walker.errands and set_off:
            left = 0
        if free and (left <= 0 or (walker.stop_early and left < steps and here in kingdom.halts)):
            yield path, paid_toll
        if set_off and here in walker.blocking_trolls:
            continue
        if here in twins and twins[here] not in path:
            unfinished.append(((*path, twins[here]), left, paid_toll))
        if free and left <= 0:
            continue
        came_in = set_off and depth[here] > depth[path[-2]]
        for there in kingdom.neighbours[here]:
            if there in path or (depth[there] < depth[here] and (came_in or not walker.may_go_out)):
                continue
            if depth[there] <= depth[here]:
                unfinished.append(((*path, there), left - 1, paid_toll))
            elif walker.errands:
                continue
            elif price := _price(kingdom, walker, here, there):
                if price in walker.treasures:
                    then = 0 if price is Treasure.GEM else left - 1
                    unfinished.append(((*path, there), then, paid_toll or price is Treasure.COIN))
            else:
                then = 0 if there == kingdom.volcano else left - 1
                unfinished.append(((*path, there), then, paid_toll))


def _price(kingdom: Kingdom, walker: Walker, here: str, there: str) -> Treasure | None:
    """What a step inwards calls for."""
    match kingdom.named[there].kind:
        case Kind.DISC if here != walker.open_approach:
            return Treasure.COIN
        case Kind.BRIDGE:
            return Treasure.WINGS
        case Kind.DRAGON if not walker.paid_dragon:
            return Treasure.GEM
    return None


def troll_routes(state: WhiteUnicorn, troll: int, lengths: range) -> dict[str, Route]:
    loop = state.setup.kingdom.loops[troll]
    start = loop.index(state.trolls[troll])
    found: dict[str, Route] = {}
    for way in (1, -1):
        ahead = tuple([loop[(start + way * step) % len(loop)] for step in range(1, lengths.stop)])
        for length in lengths:
            end = ahead[length - 1]
            if end not in found or length < len(found[end]):
                found[end] = ahead[:length]
    return found


def lone_troll_routes(state: WhiteUnicorn) -> dict[str, Route]:
    """To the rivals that he can reach, the nearest first, and then his whole walk either way."""
    rivals = set(state.occupied) - {state.princess.space}
    reach = troll_routes(state, 0, range(1, TROLL_STEPS + 1))
    visits = sorted((reach[space] for space in reach if space in rivals), key=len)
    whole = troll_routes(state, 0, range(TROLL_STEPS, TROLL_STEPS + 1)).values()
    found = {route[-1]: route for route in visits[: MOST_PLACES - 1]}
    for route in whole:
        if len(found) < MOST_PLACES:
            found.setdefault(route[-1], route)
    return found
