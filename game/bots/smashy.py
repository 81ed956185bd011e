"""Three memories for Smashy, and the hint. They know a tile only from having seen it."""

from collections.abc import Iterable, Iterator
from random import Random

from cloudcastle.game.bots import Bot
from cloudcastle.game.protocol import Action, Events, TurnBegan
from cloudcastle.game.rules.smashy.march import spaces_behind
from cloudcastle.game.rules.smashy.moves import Flip, Matched, Peek, Thundered, TileShown, TurnUp
from cloudcastle.game.rules.smashy.state import POWERS, Kind, Phase, Smashy

CHILD_NOTICES = 0.5
CHILD_FORGETS_A_TURN = 0.03
CHILD_FORGETS_IN_THUNDER = 0.25

# What the expert thinks a power is worth, in points of damage.
WORTH_OF_A_STEP = 0.3
WORTH_OF_A_TOKEN = 1.0
WORTH_OF_A_FREEZE = 0.5
WORTH_OF_A_PEEK = 0.4
WORTH_OF_EXPLORING = 0.9

Known = dict[int, Kind]
Pair = tuple[int, int]

_ON_A_TILE = (Flip, Peek, TurnUp)


class RandomFlipper(Bot):
    def choose(self, view: Smashy, options: tuple[Action, ...], whim: Random) -> Action:
        return whim.choice(options)


class _Rememberer(Bot):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.memory: Known = {}  # unmatched tiles only

    def choose(self, view: Smashy, options: tuple[Action, ...], whim: Random) -> Action:
        known = self.memory
        if view.face_up:
            known = known | {tile: view.kind(tile) for tile in view.face_up}
        if view.phase is Phase.FLIP:
            tile = _partner(view, known) if view.flipped else self.first_of_a_pair(view, known)
            if tile:
                return Flip(tile)
        return self.guess(options, known, whim)

    def first_of_a_pair(self, view: Smashy, known: Known) -> int | None:
        for first, _ in _pairs(view, known):
            return first
        return None

    def guess(self, options: tuple[Action, ...], known: Known, whim: Random) -> Action:
        news = [o for o in options if isinstance(o, _ON_A_TILE) and o.tile not in known]
        return whim.choice(news or options)

    def _forget(self, tiles: Iterable[int]) -> None:
        for tile in tiles:
            self.memory.pop(tile, None)


class ChildFlipper(_Rememberer):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._lapses = Random(seed)

    def see(self, events: Events) -> None:
        memory, luck = self.memory, self._lapses.random
        for event in events:
            if type(event) is TileShown:
                if luck() < CHILD_NOTICES:
                    memory[event.tile] = event.kind
            elif type(event) is TurnBegan:
                self._forget([tile for tile in memory if luck() < CHILD_FORGETS_A_TURN])
            elif type(event) is Thundered:
                self._forget([tile for tile in event.moved if luck() < CHILD_FORGETS_IN_THUNDER])
            elif type(event) is Matched:
                self._forget(event.tiles)


class ExpertFlipper(_Rememberer):
    def see(self, events: Events) -> None:
        for event in events:
            if type(event) is TileShown:
                self.memory[event.tile] = event.kind
            elif type(event) is Matched:
                self._forget(event.tiles)

    def first_of_a_pair(self, view: Smashy, known: Known) -> int | None:
        """Leaves a weak pair on the path while a new tile may do more."""
        unseen = [tile for tile in view.face_down if tile not in known]
        worth = {pair: _worth(view, known[pair[0]], len(unseen)) for pair in _pairs(view, known)}
        best = max(worth, key=worth.__getitem__, default=None)
        can_explore = any(tile not in view.rocks for tile in unseen)
        return None if not best or (can_explore and worth[best] < WORTH_OF_EXPLORING) else best[0]


class Hint(ExpertFlipper):
    """Recalls a tile that has been shown. A bare `Action` means that there is none to recall."""

    def first_of_a_pair(self, view: Smashy, known: Known) -> int | None:
        best = super().first_of_a_pair(view, known)
        return best or _Rememberer.first_of_a_pair(self, view, known)

    def guess(self, options: tuple[Action, ...], known: Known, whim: Random) -> Action:
        return Action() if isinstance(options[0], _ON_A_TILE) else options[0]


def _pairs(view: Smashy, known: Known) -> Iterator[Pair]:
    waiting: dict[Kind, int] = {}
    for tile, kind in known.items():
        if tile not in view.rocks:
            if kind in waiting:
                yield waiting[kind], tile
            waiting[kind.partner] = tile


def _partner(view: Smashy, known: Known) -> int | None:
    assert view.flipped
    wanted = view.kind(view.flipped).partner
    for tile, kind in known.items():
        if kind is wanted and tile != view.flipped and tile not in view.rocks:
            return tile
    return None


def _worth(view: Smashy, kind: Kind, unseen: int) -> float:
    power = POWERS[kind]
    if power.damage >= view.hp:
        return float("inf")
    return (
        power.damage
        + WORTH_OF_A_STEP * len(spaces_behind(view, view.smashy)[: power.pushback])
        + WORTH_OF_A_TOKEN * (power.shields + power.walls)
        + WORTH_OF_A_FREEZE * power.freezes
        + WORTH_OF_A_PEEK * min(power.peeks, unseen)
    )


BOTS = {"random": RandomFlipper, "child": ChildFlipper, "expert": ExpertFlipper}
