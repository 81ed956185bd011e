"""Everything on the table in The White Unicorn."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self, TypeVar

from cloudcastle.game.protocol import State, Tasks
from cloudcastle.game.rules.unicorn.kingdom import Kingdom, Treasure

HAND_LIMIT = 3
FAILURES_TO_TAKE = 3
TROLL_STEPS = 10

Item = TypeVar("Item")


class Phase(StrEnum):
    OPENING = "opening"
    TURN = "turn"
    MOVE = "move"
    TROLLS = "trolls"
    SECOND_TROLL = "second-troll"
    DRAWN = "drawn"
    DISCARD = "discard"
    FOUNTAIN_CARD = "fountain-card"
    EXCHANGE = "exchange"
    FLY = "fly"
    CHALLENGE = "challenge"
    PRIZE = "prize"
    TASK = "task"  # she has just landed, or has just failed for the third time or more
    SAFE = "safe"
    OVER = "over"

    THROWING = "throwing"  # the opening throw
    ROLLING = "rolling"
    TRYING = "trying"
    FLIPPING = "flipping"
    ATTACKING = "attacking"
    DEFENDING = "defending"
    DRAWING = "drawing"
    CAUGHT = "caught"
    STEALING = "stealing"


CHANCE_PHASES = frozenset(list(Phase)[list(Phase).index(Phase.THROWING) :])


class Side(StrEnum):
    UNICORN = "unicorn"
    BLANK = "blank"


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


CARD_STEPS = {Card.STEPS_1: 1, Card.STEPS_2: 2, Card.STEPS_3: 3}
STOLEN = {TrollCard(f"lose-{treasure}"): treasure for treasure in Treasure}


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
    coin: tuple[Side, ...]  # flipped for the Coin, in place of the die
    tasks: Tasks  # for players who do not choose
    stop_early: bool
    cave_stars: bool
    challenge: bool
    flying: bool
    troll_block: bool
    shared_volcano: bool
    guided: bool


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
    trolls: tuple[str, ...]
    disc: str | None = None  # the approach that is open
    die: int | None = None  # the last face thrown
    first: int | None = None  # the seat that moved first
    phase: Phase = Phase.OPENING
    deck: tuple[Card, ...] = ()  # what is left, in no order of drawing
    used: tuple[Card, ...] = ()
    troll_deck: tuple[TrollCard, ...] = ()
    throwers: tuple[int, ...] = ()  # the seats still in the opening throw
    throws: tuple[int, ...] = ()  # theirs so far, in this round
    rolls: int = 0  # left in this turn
    steps: int = 0  # for the pawn to walk, or left for the trolls
    moved_troll: int = 0
    rival: int = 0  # the seat that is challenged, or that a troll has caught
    played_kept_card: bool = False  # these three are of this turn
    has_flown: bool = False
    has_challenged: bool = False

    @property
    def princess(self) -> Princess:
        return self.princesses[self.seat]

    @property
    def occupied(self) -> tuple[str, ...]:
        return tuple([princess.space for princess in self.princesses])

    def changing(self, seat: int, **changes: Any) -> Self:
        princesses = list(self.princesses)
        princesses[seat] = replace(princesses[seat], **changes)
        return replace(self, princesses=tuple(princesses))

    def placing(self, seat: int, space: str) -> Self:
        return self.changing(seat, space=space, failures=0)

    def losing(self, seat: int, treasure: Treasure) -> Self:
        return self.changing(seat, treasures=without(self.princesses[seat].treasures, treasure))

    def stats(self) -> dict[str, int]:
        return {
            "cards_drawn": len(self.setup.cards) - len(self.deck),
            "dragon_paid": sum(princess.paid_dragon for princess in self.princesses),
        }


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Less one of them."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
