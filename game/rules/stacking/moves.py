"""What players and chance do in Cloud Stacking, and what everyone then sees."""

from dataclasses import dataclass
from typing import Self

from cloudcastle.game.protocol import Action, Event, ExactPose
from cloudcastle.game.rules.stacking.state import Back, DieFace, Face, Standing, Tile


@dataclass(frozen=True)
class Deal(Action):
    faces: tuple[Face, ...]
    backs: tuple[Back, ...]  # of the cloud tiles, in their order


@dataclass(frozen=True)
class ChooseTile(Action):
    """Rosalie's first tile, or where a star takes her."""

    tile: int


@dataclass(frozen=True)
class DieShows(Action):
    face: DieFace


@dataclass(frozen=True)
class Landing:
    standing: tuple[Standing, ...]
    fallen: tuple[str, ...] = ()


@dataclass(frozen=True)
class HandPath:
    """What the real hand did before it let go."""

    start: ExactPose
    aims: tuple[tuple[int, int, int, int], ...]  # sixtieths of a second; x and y in 0.1 mm; mrad
    stack: tuple[Standing, ...] | None = None  # at its start, if the hand had already moved it
    firm: bool = False  # it pushes harder the further it is held back; before format 3 it did not


@dataclass(frozen=True)
class Place(Action):
    physical = True

    piece: str
    release: ExactPose | None = None  # from the player
    landing: Landing | None = None  # from the referee
    path: HandPath | None = None

    def offer(self) -> Self:
        return type(self)(self.piece)


@dataclass(frozen=True)
class HandOver(Action):
    """Another player stacks Rosalie. The computer does this for a person."""

    seat: int


@dataclass(frozen=True)
class FillHollow(Action):
    hollow: int


@dataclass(frozen=True)
class TurnTile(Action):
    tile: int


@dataclass(frozen=True)
class DieRolled(Event):
    face: DieFace


@dataclass(frozen=True)
class RosalieMoved(Event):
    tiles: tuple[int, ...]  # each one that she lands on


@dataclass(frozen=True)
class SupplyEmpty(Event):
    face: Face


@dataclass(frozen=True)
class CrystalPlaced(Event):
    hollow: int


@dataclass(frozen=True)
class PiecePlaced(Event):
    piece: str
    release: ExactPose


@dataclass(frozen=True)
class PiecesFell(Event):
    mishap = True

    pieces: tuple[str, ...]


@dataclass(frozen=True)
class TileTurned(Event):
    reveals = True

    tile: Tile
