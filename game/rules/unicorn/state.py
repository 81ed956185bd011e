"""Everything on the table in The White Unicorn."""

from dataclasses import dataclass
from enum import StrEnum

from cloudcastle.game.protocol import State, Tasks
from cloudcastle.game.rules.unicorn.kingdom import Kingdom, Treasure


class Card(StrEnum):
    STEPS_1 = "steps-1"
    STEPS_2 = "steps-2"
    STEPS_3 = "steps-3"
    ROLL_AGAIN = "roll-again"
    SAFE = "safe"
    FOUNTAIN = "fountain"
    EXCHANGE = "exchange"


class TrollCard(StrEnum):
    LOSE_COIN = "lose-coin"
    LOSE_WINGS = "lose-wings"
    LOSE_GEM = "lose-gem"
    LOSE_FIREBALL = "lose-fireball"
    LOSE_CARD = "lose-card"
    BACK_TO_START = "back-to-start"
    HARMLESS = "harmless"


class Task(StrEnum):
    COIN = "coin"
    WINGS = "wings"
    GEM = "gem"
    FIREBALL = "fireball"
    VOLCANO = "volcano"


@dataclass(frozen=True)
class Setup:
    kingdom: Kingdom
    cards: tuple[Card, ...]
    troll_cards: tuple[TrollCard, ...]
    die: tuple[int, ...]
    winning_faces: tuple[int, ...]  # of the die at a fountain or the volcano
    tasks: Tasks  # for players who do not choose
    stop_early: bool
    cave_stars: bool
    challenge: bool
    flying: bool
    troll_block: bool


@dataclass(frozen=True)
class Princess:
    space: str
    treasures: tuple[Treasure, ...] = ()
    cards: tuple[Card, ...] = ()
    failures: int = 0  # in a row, at the fountain where she stands
    paid_dragon: bool = False


@dataclass(frozen=True, kw_only=True)
class WhiteUnicorn(State):
    setup: Setup
    princesses: tuple[Princess, ...]  # by seat
    trolls: tuple[str, str]
    disc: str | None = None  # the approach that is open
    die: int | None = None  # the last face thrown
    first: int | None = None  # the seat that moved first
