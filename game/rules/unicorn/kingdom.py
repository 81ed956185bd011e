"""The board: a graph of named spaces."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise


class Treasure(StrEnum):
    COIN = "coin"
    WINGS = "wings"
    GEM = "gem"
    FIREBALL = "fireball"


class Kind(StrEnum):
    PLAIN = "plain"
    START = "start"
    TUNNEL = "tunnel"
    UNICORN = "unicorn"
    STAR = "star"
    FOUNTAIN = "fountain"
    APPROACH = "approach"  # in the outer lands, facing the toll disc
    DISC = "disc"
    BRIDGE = "bridge"
    DRAGON = "dragon"
    VOLCANO = "volcano"


@dataclass(frozen=True)
class Space:
    name: str
    kind: Kind
    at: tuple[float, float]  # on the map, within 500 across and 340 down of its middle
    treasure: Treasure | None = None  # of a fountain, or of the cave that a star leads to


@dataclass(frozen=True)
class Kingdom:
    spaces: tuple[Space, ...]  # starts go to the seats in this order
    loops: tuple[tuple[str, ...], ...]  # each troll's, from where he starts
    inner: tuple[str, ...]  # from the disc to the volcano

    def __hash__(self) -> int:
        return hash(self.inner)  # quick, since every cache of routes has the board in its key

    @cached_property
    def named(self) -> dict[str, Space]:
        return {space.name: space for space in self.spaces}

    def of_kind(self, kind: Kind) -> list[Space]:
        return [space for space in self.spaces if space.kind is kind]

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        links = [link for loop in self.loops for link in pairwise((*loop, loop[0]))]
        links += [(approach.name, self.inner[0]) for approach in self.of_kind(Kind.APPROACH)]
        found: dict[str, list[str]] = {name: [] for name in self.named}
        for one, other in [*links, *pairwise(self.inner)]:
            found[one].append(other)
            found[other].append(one)
        return found

    @cached_property
    def other_mouth(self) -> dict[str, str]:
        mouths = [space.name for space in self.of_kind(Kind.TUNNEL)]
        return dict(zip(mouths, reversed(mouths), strict=True))

    @cached_property
    def depth(self) -> dict[str, int]:
        """0 in the outer lands, and from 1 on the disc up to the volcano."""
        return dict.fromkeys(self.named, 0) | {name: n for n, name in enumerate(self.inner, 1)}

    @cached_property
    def fountains(self) -> dict[Treasure, str]:
        return {one.treasure: one.name for one in self.of_kind(Kind.FOUNTAIN) if one.treasure}

    @cached_property
    def halts(self) -> frozenset[str]:
        """Where `stop_early` lets a move end: at a fountain, or before an obstacle."""
        obstacles = (Kind.BRIDGE, Kind.DRAGON)
        before = [
            here for here, there in pairwise(self.inner) if self.named[there].kind in obstacles
        ]
        approaches = [space.name for space in self.of_kind(Kind.APPROACH)]
        return frozenset([*self.fountains.values(), *approaches, *before])

    @cached_property
    def bridge(self) -> str:
        return self.of_kind(Kind.BRIDGE)[0].name

    @property
    def volcano(self) -> str:
        return self.inner[-1]
