"""What players and chance do in Smashy, and what everyone then sees."""

from dataclasses import dataclass
from typing import Literal

from cloudcastle.game.protocol import Action, Event
from cloudcastle.game.rules.smashy.state import Face, Kind


@dataclass(frozen=True)
class Deal(Action):
    kinds: tuple[Kind, ...]  # along the path


@dataclass(frozen=True)
class DieShows(Action):
    face: Face


@dataclass(frozen=True)
class Flip(Action):
    tile: int


@dataclass(frozen=True)
class Peek(Action):
    tile: int


@dataclass(frozen=True)
class StopPeeking(Action):
    pass


@dataclass(frozen=True)
class TurnUp(Action):
    tile: int


@dataclass(frozen=True)
class DieRolled(Event):
    face: Face


@dataclass(frozen=True)
class Stomped(Event):
    spaces: tuple[int, ...]  # each one that he lands on


@dataclass(frozen=True)
class Breached(Event):
    absorbed_by: Literal["wall", "shield"] | None
    back_to: int  # a space; the Gate if nothing absorbed it


@dataclass(frozen=True)
class RockDropped(Event):
    tile: int | None  # none if there is no tile ahead


@dataclass(frozen=True)
class Thundered(Event):
    path: tuple[int | None, ...]
    smashy: int
    moved: tuple[int, ...]  # the tiles that changed their space


@dataclass(frozen=True)
class Thawed(Event):
    """He sits out his roll."""


@dataclass(frozen=True)
class TurnPassed(Event):
    """There are not two tiles to flip."""


@dataclass(frozen=True)
class TileShown(Event):
    reveals = True

    tile: int
    kind: Kind
    by: Literal["flip", "peek", "guard"]


@dataclass(frozen=True)
class TilesHidden(Event):
    """After a miss or the last peek. A tile that a Guard turned up is not among them."""

    tiles: tuple[int, ...]


@dataclass(frozen=True)
class Matched(Event):
    """The pair leaves the path, and its power in `POWERS` acts."""

    tiles: tuple[int, int]
    kind: Kind  # of the second


@dataclass(frozen=True)
class KnockedBack(Event):
    """Off a matched tile, and then by any pushback."""

    spaces: tuple[int, ...]
