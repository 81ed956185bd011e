"""What every game offers. Chance is a player, so a game is the list of its actions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar


class IllegalAction(ValueError):
    """A well-formed action that the rules or the hand do not allow now."""


class Actor(Enum):
    """Whose turn it is, when it is not one seat's."""

    CHANCE = auto()
    ANYONE = auto()  # the players agree on it
    NOBODY = auto()  # the game is over


class Hand(StrEnum):
    """How a piece is let go, gentlest first."""

    GENTLE = "gentle"
    FREE = "free"
    WOBBLE = "wobble"
    REAL = "real"  # it presses, nudges and knocks over

    def or_gentler(self, other: "Hand | None") -> "Hand":
        return min(self, other or self, key=list(Hand).index)


class Tasks(StrEnum):
    """How a player tries for a treasure."""

    DICE = "dice"
    GENTLE_SKILL = "gentle-skill"  # grows kinder after each miss
    SKILL = "skill"
    HARD_SKILL = "hard-skill"


@dataclass(frozen=True)
class Seat:
    character: str
    bot: str | None = None
    hand: Hand | None = None  # counts if it is the real one, or gentler than the level's
    name: str = ""  # as typed; the voice uses the character's
    tasks: Tasks | None = None  # in place of the level's


class ExactPose(NamedTuple):
    """A pose in whole micrometres and microradians, which every machine reads alike."""

    x_um: int
    y_um: int
    angle_urad: int
    flip: bool


@dataclass(frozen=True)
class Action:
    physical: ClassVar[bool] = False  # the referee must add its result before the rules see it

    def offer(self) -> Self:
        """The option that this action takes up, without how it was done or how it went."""
        return self


@dataclass(frozen=True)
class ChooseStarter(Action):
    seat: int


@dataclass(frozen=True)
class Roll(Action):
    """A player throws the die. What it shows is chance's action."""


@dataclass(frozen=True)
class Event:
    """Something that everyone at the table sees."""

    reveals: ClassVar[bool] = False  # a secret is out, so undo stops here
    mishap: ClassVar[bool] = False  # only a second chance takes it back


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int


@dataclass(frozen=True)
class Outcome:
    won: bool
    reason: str
    winner: int | None = None  # None where all win or lose together


@dataclass(frozen=True)
class Level:
    name: str
    setup: Any  # the game's own frozen settings
    content: Mapping[str, object]  # as in a level file, with every default written out


@dataclass(frozen=True, kw_only=True)
class State:
    setup: Any
    players: int
    seat: int = 0
    turns: int = 0  # finished ones
    outcome: Outcome | None = None


StateT = TypeVar("StateT", bound=State)
Events = tuple[Event, ...]


@dataclass(frozen=True)
class Rules(Generic[StateT]):
    """Pure functions. `apply` trusts that a player's action is among `options`."""

    actions: Mapping[str, type[Action]]  # by their names in a save
    start: Callable[[Any, int], StateT]
    whose_turn: Callable[[StateT], int | Actor]
    options: Callable[[StateT], tuple[Action, ...]]
    draw: Callable[[StateT, Random], Action]
    apply: Callable[[StateT, Action], tuple[StateT, Events]]
    view: Callable[[StateT], StateT]  # with the secrets taken out
    stats: Callable[[StateT], dict[str, int]]
    players: range = range(1, 5)
    first_seat: Callable[[StateT], int | None] = lambda _: 0  # None until the opening throw
