"""Refuses a White Unicorn board that cannot be played, naming the space at fault."""

import math
from itertools import combinations

from cloudcastle.game.rules.unicorn.kingdom import Kind, Kingdom, Treasure
from cloudcastle.physics.documents.schema import fault, quoted, unknown

LEAST_GAP = 40  # on the map, so that each space can be pointed at
INNER_ORDER = (Kind.DISC, Kind.BRIDGE, Kind.DRAGON, Kind.VOLCANO)
COUNTS = {Kind.START: 4} | dict.fromkeys(INNER_ORDER, 1)
COUNTS_BY_LOOPS = {1: {Kind.TUNNEL: 0, Kind.APPROACH: 1}, 2: {Kind.TUNNEL: 2, Kind.APPROACH: 4}}


def check_kingdom(kingdom: Kingdom) -> None:
    _check_names(kingdom)
    _check_ends(kingdom)
    _check_kinds(kingdom)
    _check_loops(kingdom)
    _check_inner(kingdom)
    for one, other in combinations(kingdom.spaces, 2):
        if math.dist(one.at, other.at) < LEAST_GAP:
            cause = f"{quoted(other.name)} is less than {LEAST_GAP} from {quoted(one.name)}"
            raise fault(cause, "spaces", other.name, "at")


def _check_names(kingdom: Kingdom) -> None:
    paths: list[tuple[str, tuple[str | int, ...], tuple[str, ...]]] = [
        ("the troll's loop", ("loops", troll), loop) for troll, loop in enumerate(kingdom.loops)
    ]
    for what, place, path in [*paths, ("the inner path", ("inner",), kingdom.inner)]:
        for index, name in enumerate(path):
            if name not in kingdom.named:
                cause = unknown("space", name, kingdom.named)
                raise fault(f"{what} is broken: {cause}", *place, index)
            if name in path[:index]:
                raise fault(f"{what} is broken: it comes to {quoted(name)} twice", *place, index)


def _check_ends(kingdom: Kingdom) -> None:
    last = kingdom.named[kingdom.inner[-1]]
    if last.kind is not Kind.VOLCANO:
        cause = f"{quoted(last.name)} is a dead end; only the volcano may be one"
        raise fault(cause, "inner", len(kingdom.inner) - 1)
    on_a_path = set(kingdom.inner).union(*kingdom.loops)
    for space in kingdom.spaces:
        if space.name not in on_a_path:
            cause = f"{quoted(space.name)} cannot be reached; put it in `loops` or `inner`"
            raise fault(cause, "spaces", space.name)


def _check_kinds(kingdom: Kingdom) -> None:
    for space in kingdom.spaces:
        if (space.kind in (Kind.FOUNTAIN, Kind.STAR)) != (space.treasure is not None):
            cause = "every fountain and star names a treasure, and no other space does"
            raise fault(cause, "spaces", space.name, "treasure")
    counts = COUNTS | COUNTS_BY_LOOPS[len(kingdom.loops)]
    groups = [(f"of kind {kind}", count, kingdom.of_kind(kind)) for kind, count in counts.items()]
    for treasure in Treasure:
        fountains = [one for one in kingdom.of_kind(Kind.FOUNTAIN) if one.treasure is treasure]
        groups.append((f"{treasure} fountain", 1, fountains))
    for what, count, spaces in groups:
        if len(spaces) != count:
            found = ", ".join(quoted(space.name) for space in spaces) or "none"
            raise fault(f"the board needs {count} {what}, but has {found}", "spaces")


def _check_loops(kingdom: Kingdom) -> None:
    for troll, loop in enumerate(kingdom.loops):
        for tunnel in kingdom.of_kind(Kind.TUNNEL):
            if tunnel.name not in loop:
                cause = f"the troll's loop is broken: it misses the tunnel {quoted(tunnel.name)}"
                raise fault(cause, "loops", troll)
        for index, name in enumerate(loop):
            kind = kingdom.named[name].kind
            if name in kingdom.inner or kind in INNER_ORDER:
                cause = f"{quoted(name)} belongs to the inner path, where no troll may go"
                raise fault(cause, "loops", troll, index)
            if troll and name in kingdom.loops[0] and kind is not Kind.TUNNEL:
                cause = f"{quoted(name)} is in both loops, which may meet only at the tunnels"
                raise fault(cause, "loops", troll, index)


def _check_inner(kingdom: Kingdom) -> None:
    due = list(INNER_ORDER)
    for index, name in enumerate(kingdom.inner):
        kind = kingdom.named[name].kind
        if kind is due[0]:
            due.pop(0)
        elif kind is not Kind.PLAIN or not index:
            cause = f"{quoted(name)} is out of place: the {due[0]} comes next on the inner path"
            raise fault(cause, "inner", index)
