"""The board: a graph of named spaces."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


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
    loops: tuple[tuple[str, ...], tuple[str, ...]]  # each troll's, from where he starts
    inner: tuple[str, ...]  # from the disc to the volcano

    @cached_property
    def named(self) -> dict[str, Space]:
        return {space.name: space for space in self.spaces}

    def of_kind(self, kind: Kind) -> list[Space]:
        return [space for space in self.spaces if space.kind is kind]
