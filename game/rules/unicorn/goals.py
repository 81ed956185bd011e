"""What a player should go for next."""

from collections import deque
from collections.abc import Mapping
from functools import lru_cache

from cloudcastle.game.rules.unicorn.kingdom import Kind, Kingdom, Treasure
from cloudcastle.game.rules.unicorn.state import Task, WhiteUnicorn


def needs(state: WhiteUnicorn, seat: int, space: str | None = None) -> tuple[Treasure, ...]:
    """The treasures that she must still win, from where she stands or from `space`."""
    princess, kingdom = state.princesses[seat], state.setup.kingdom
    settled = {Treasure.COIN: state.disc is not None, Treasure.GEM: princess.paid_dragon}
    lacking = [
        one for one in kingdom.fountains if not (one in princess.treasures or settled.get(one))
    ]
    depth = kingdom.depth[space or princess.space]
    # To fetch even one she must go out, and then every obstacle is ahead of her again.
    must_go_out = not depth or any(
        one is Treasure.FIREBALL or depth < kingdom.depth[kingdom.of_kind(_OBSTACLES[one])[0].name]
        for one in lacking
    )
    return tuple(lacking) if must_go_out else ()


def goal(state: WhiteUnicorn, seat: int) -> Task:
    """The nearest treasure that she still needs, or else the volcano."""
    kingdom, space = state.setup.kingdom, state.princesses[seat].space
    steps = {one: steps_to(kingdom, kingdom.fountains[one])[space] for one in needs(state, seat)}
    return Task(min(steps, key=steps.__getitem__)) if steps else Task.VOLCANO


def way_in(state: WhiteUnicorn, seat: int) -> str | None:
    """The one approach that she can use; None if a Coin lets her choose, or will."""
    return None if Treasure.COIN in state.princesses[seat].treasures else state.disc


@lru_cache(maxsize=256)
def steps_to(kingdom: Kingdom, target: str, only_approach: str | None = None) -> Mapping[str, int]:
    """From every space, nearest first. The disc is no short cut across the outer lands."""
    depth, steps = kingdom.depth, {target: 0}
    waiting = deque([target])
    while waiting:
        here = waiting.popleft()
        if (twin := kingdom.other_mouth.get(here)) and twin not in steps:
            steps[twin] = steps[here]
            waiting.appendleft(twin)
        for before in kingdom.neighbours[here]:
            entering = depth[here] and not depth[before]
            barred = entering and not (depth[target] and only_approach in (None, before))
            if before not in steps and not barred:
                steps[before] = steps[here] + 1
                waiting.append(before)
    return steps


_OBSTACLES = {Treasure.COIN: Kind.DISC, Treasure.WINGS: Kind.BRIDGE, Treasure.GEM: Kind.DRAGON}
