"""Everything on the table in Smashy.

The path's spaces are numbered from the Mountain, 0, through one for each tile, to the Gate.
A tile is known by its number: the space on which it was first laid.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from cloudcastle.game.protocol import State

MOUNTAIN = 0
MOST_COLUMNS, MOST_ROWS = 7, 6  # what the table has room for


class Kind(StrEnum):
    FEATHER_ARROW = "feather-arrow"
    CUMULUS_CANNON = "cumulus-cannon"
    RAIN_BOW = "rain-bow"
    CLOUDY = "cloudy"
    UNICORN_HORN = "unicorn-horn"
    RAINBOW_TORNADO = "rainbow-tornado"
    KING = "king"
    QUEEN = "queen"
    FREEZE_WAND = "freeze-wand"
    GLITTER_GUARD = "glitter-guard"
    WALL_OF_FLUFF = "wall-of-fluff"
    SPARKLE_WAND = "sparkle-wand"
    GLITTER_HOLE = "glitter-hole"

    @property
    def partner(self) -> "Kind":
        return _ROYALS.get(self, self)


_ROYALS = {Kind.KING: Kind.QUEEN, Kind.QUEEN: Kind.KING}


class Power(NamedTuple):
    damage: int = 0
    pushback: int = 0
    shields: int = 0
    walls: int = 0
    peeks: int = 0
    freezes: bool = False
    clears_rocks: bool = False
    turns_up: bool = False


POWERS = {
    Kind.FEATHER_ARROW: Power(damage=1),
    Kind.CUMULUS_CANNON: Power(damage=2),
    Kind.RAIN_BOW: Power(damage=3),
    Kind.CLOUDY: Power(pushback=1),
    Kind.UNICORN_HORN: Power(damage=2, pushback=2),
    Kind.RAINBOW_TORNADO: Power(pushback=3),
    Kind.KING: Power(damage=3, pushback=3),
    Kind.QUEEN: Power(damage=3, pushback=3),
    Kind.FREEZE_WAND: Power(damage=1, freezes=True),
    Kind.GLITTER_GUARD: Power(damage=1, shields=2, turns_up=True),
    Kind.WALL_OF_FLUFF: Power(walls=1),
    Kind.SPARKLE_WAND: Power(peeks=4),
    Kind.GLITTER_HOLE: Power(damage=2, clears_rocks=True),
}


class Face(StrEnum):
    STEP_1 = "1"
    STEP_2 = "2"
    STEP_3 = "3"
    STEP_4 = "4"
    ROCK = "rock"
    THUNDER = "thunder"
    TAUNT = "taunt"

    @property
    def steps(self) -> int:
        return int(self) if self.isdigit() else 0


class Phase(StrEnum):
    DEAL = "deal"
    STARTER = "starter"
    ROLL = "roll"
    ROLLING = "rolling"
    FLIP = "flip"
    PEEK = "peek"
    TURN_UP = "turn-up"
    OVER = "over"


@dataclass(frozen=True)
class Setup:
    kinds: tuple[Kind, ...]  # one for each tile
    die: tuple[Face, ...]
    die_colour: str  # blue, purple or yellow
    hp: int
    shields: int
    walls: int
    columns: int  # the path has columns x rows spaces
    rows: int


@dataclass(frozen=True, kw_only=True)
class Smashy(State):
    setup: Setup
    hp: int
    shields: int
    walls: int
    phase: Phase = Phase.DEAL
    kinds: tuple[Kind | None, ...] = ()  # by tile number; a view keeps only those in sight
    path: tuple[int | None, ...] = ()  # the tile on each space; none on the Mountain and the Gate
    smashy: int = MOUNTAIN  # his space
    frozen: bool = False
    die: Face | None = None
    rocks: tuple[int, ...] = ()  # the tile under each
    face_up: tuple[int, ...] = ()  # turned up by a Glitter Guard
    flipped: int | None = None  # the first tile of this turn
    peeked: tuple[int, ...] = ()  # on show under the Sparkle Wand
    matched: tuple[tuple[int, int], ...] = ()
    breaches: int = 0

    @property
    def gate(self) -> int:
        return len(self.path) - 1

    @property
    def face_down(self) -> list[int]:
        shown = (self.flipped, *self.face_up, *self.peeked)
        return [tile for tile in self.path if tile and tile not in shown]

    def kind(self, tile: int) -> Kind:
        kind = self.kinds[tile]
        assert kind, "a view has no kind for a face-down tile"
        return kind

    def without_secrets(self) -> "Smashy":
        secret = self.kinds
        kinds: list[Kind | None] = [None] * len(secret)
        for first, second in self.matched:
            kinds[first], kinds[second] = secret[first], secret[second]
        for tile in self.face_up + self.peeked:
            kinds[tile] = secret[tile]
        if self.flipped:
            kinds[self.flipped] = secret[self.flipped]
        return replace(self, kinds=tuple(kinds))

    def stats(self) -> dict[str, int]:
        return {"matches": len(self.matched), "hp": self.hp, "breaches": self.breaches}
