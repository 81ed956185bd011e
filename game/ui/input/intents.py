"""Every device's events become the same few intents."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector2


@dataclass(frozen=True)
class Point:
    at: Vector2


@dataclass(frozen=True)
class Press:
    at: Vector2


@dataclass(frozen=True)
class Release:
    at: Vector2


@dataclass(frozen=True)
class Cancel:
    """The last press has ended without a release."""

    was_a_palm: bool = False  # and so meant nothing


@dataclass(frozen=True)
class Leave:
    """The finger has lifted, or the mouse has left the window."""


@dataclass(frozen=True)
class Nudge:
    """One step of an arrow key, a d-pad or a stick; y is down."""

    dx: int
    dy: int


@dataclass(frozen=True)
class Turn:
    steps: int  # anticlockwise


@dataclass(frozen=True)
class Typed:
    """Comes only while the scene is `typing`."""

    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method holds so far. It is `Typed` once it is settled."""

    text: str


class Command(Enum):
    CONFIRM = auto()
    NEXT = auto()
    BACK = auto()
    FLIP = auto()
    REMOVE = auto()
    HINT = auto()
    REPEAT = auto()
    MUTE = auto()
    FULL_SCREEN = auto()


Intent = Point | Press | Release | Cancel | Leave | Nudge | Turn | Typed | Composing | Command
