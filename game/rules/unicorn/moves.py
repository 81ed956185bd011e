"""What players and chance do in The White Unicorn, and what everyone then sees."""

from dataclasses import dataclass
from typing import Literal, Self

from cloudcastle.game.protocol import Action, Event
from cloudcastle.game.rules.unicorn.kingdom import Treasure
from cloudcastle.game.rules.unicorn.state import Card, Side, Task, TrollCard


@dataclass(frozen=True)
class Move(Action):
    """By a roll, a card or wings. Each space is offered once, by its best route."""

    to: str


@dataclass(frozen=True)
class MoveTroll(Action):
    """The first troll goes 1 to 10 steps, and the other must then go the rest."""

    troll: int
    to: str


@dataclass(frozen=True)
class PlayCard(Action):
    card: Card


@dataclass(frozen=True)
class Discard(Action):
    card: Card


@dataclass(frozen=True)
class ChooseRival(Action):
    """To exchange places with, or to challenge."""

    seat: int


@dataclass(frozen=True)
class Take(Action):
    """A challenge's prize, or a fountain's treasure after three failures."""

    treasure: Treasure


@dataclass(frozen=True)
class Decline(Action):
    """Keep the card, do not fly, do not challenge, and the like."""


@dataclass(frozen=True)
class TryDice(Action):
    task: Task


@dataclass(frozen=True)
class TrySkill(Action):
    physical = True

    task: Task
    pressed_ms: int | None = None  # from the player: how long after the task began
    won: bool | None = None  # from the referee
    hand: tuple[int, ...] = ()  # from the player: her aim, or how she steered from moment to moment

    def offer(self) -> Self:
        return type(self)(self.task)


@dataclass(frozen=True)
class DieShows(Action):
    face: int


@dataclass(frozen=True)
class CoinShows(Action):
    side: Side


@dataclass(frozen=True)
class CardIs(Action):
    """The Unicorn card that is drawn, or that a troll steals."""

    card: Card


@dataclass(frozen=True)
class TrollCardIs(Action):
    card: TrollCard


@dataclass(frozen=True)
class DieRolled(Event):
    seat: int
    face: int
    purpose: Literal["opening", "move", "task", "challenge"]


@dataclass(frozen=True)
class Moved(Event):
    """A walk is told in parts, with any payment between them."""

    seat: int
    spaces: tuple[str, ...]  # each that she lands on; of a tunnel, both mouths
    by: Literal["foot", "wings", "magic"]


@dataclass(frozen=True)
class Exchanged(Event):
    seats: tuple[int, int]


@dataclass(frozen=True)
class NoMove(Event):
    seat: int


@dataclass(frozen=True)
class TollPaid(Event):
    seat: int
    approach: str


@dataclass(frozen=True)
class DragonPaid(Event):
    seat: int


@dataclass(frozen=True)
class TrollMoved(Event):
    troll: int
    spaces: tuple[str, ...]


@dataclass(frozen=True)
class CardDrawn(Event):
    reveals = True

    seat: int
    card: Card


@dataclass(frozen=True)
class CardGone(Event):
    seat: int
    card: Card
    played: bool  # or else discarded or stolen


@dataclass(frozen=True)
class TrollCardDrawn(Event):
    reveals = True

    seat: int
    card: TrollCard


@dataclass(frozen=True)
class TaskTried(Event):
    """By dice, it follows the DieRolled; the coin's flip has no die."""

    reveals = True  # so that undo buys no second try

    seat: int
    task: Task
    won: bool
    by_skill: bool


@dataclass(frozen=True)
class TreasureWon(Event):
    seat: int
    treasure: Treasure
    from_seat: int | None = None  # none for a fountain


@dataclass(frozen=True)
class TreasureLost(Event):
    """To a troll."""

    seat: int
    treasure: Treasure
