"""An order of building in which every step leaves a stack that stands."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice, pairwise

from cloudcastle.physics.tester.statics.contacts import FIXED
from cloudcastle.physics.tester.verdict import Arrangement

MOST_ORDERED = 200  # pieces; each step is a test of its own

_MOST_DEAD_ENDS = 40  # in one search for steps of one piece
_MOST_GROUPS = 1500  # that are tried for one step of several

Steps = tuple[tuple[str, ...], ...]
_Built = frozenset[int]  # indices into the pieces, which are in order of height


def build_order(whole: Arrangement) -> Steps:
    """For an arrangement that stands. A step has several pieces only where the search is stuck."""
    pieces, at_rest = whole.statics.pieces, whole.statics.at_rest
    touching = defaultdict(set)
    for contact in whole.statics.contacts:
        touching[contact.on].add(contact.by)
        touching[contact.by].add(contact.on)

    @cache
    def stands(built: _Built) -> bool:
        if not built:
            return True
        some = [pieces[index] for index in built]
        part = Arrangement(whole.ground, some, whole.tolerance_mm, at_rest, whole.simulates)
        if at_rest and not part.statics.floating:  # it may rock a hair without its later load
            return part.verdict == "stands" or (
                part.verdict == "settles" and part.simulation.stays()
            )
        return part.statics.can_hold and part.verdict == "stands"

    def one_more(built: _Built, goal: _Built) -> list[_Built]:
        """The lowest first."""
        return [built | {n} for n in sorted(goal - built) if touching[n] & {FIXED, *built}]

    def groups(built: _Built, goal: _Built) -> Iterator[_Built]:
        """The smallest first."""
        larger = [built]
        while larger:
            larger = list(dict.fromkeys(more for it in larger for more in one_more(it, goal)))
            yield from larger

    def stages(start: _Built, goal: _Built) -> list[_Built]:
        """It builds up from the start and takes down from the goal, and bridges what is left."""
        up = _longest_path(start, goal, lambda built: filter(stands, one_more(built, goal)))
        if (built := up[-1]) == goal:
            return up

        def one_less(stage: _Built) -> Iterator[_Built]:
            return filter(stands, (stage - {n} for n in sorted(stage - built, reverse=True)))

        *down, nearest = _longest_path(goal, built, one_less)
        bridge = next(filter(stands, islice(groups(built, nearest), _MOST_GROUPS)), nearest)
        return [*up, *stages(bridge, nearest), *reversed(down)]

    every = stages(frozenset(), frozenset(range(len(pieces))))
    return tuple(tuple(pieces[n].name for n in sorted(b - a)) for a, b in pairwise(every))


def _longest_path(
    start: _Built, goal: _Built, onward: Callable[[_Built], Iterator[_Built]]
) -> list[_Built]:
    """Depth first, until it reaches the goal or has met too many dead ends."""
    path, choices, longest, dead = [start], [onward(start)], [start], set[_Built]()
    while path and path[-1] != goal and len(dead) < _MOST_DEAD_ENDS:
        if (stage := next((it for it in choices[-1] if it not in dead), None)) is None:
            dead.add(path.pop())
            choices.pop()
        else:
            path.append(stage)
            choices.append(onward(stage))
            longest = max(longest, list(path), key=len)
    return longest
