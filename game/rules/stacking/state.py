"""Everything on the table in Cloud Stacking."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Final, Literal

from cloudcastle.game.protocol import ExactPose, Hand, Seat, State

STAR: Final = "star"
DieFace = int | Literal["star"]
ROSALIE = "rosalie"
UNICORNS = ("glitterluck", "stardust", "wonderflower", "magicswirl")


class Face(StrEnum):
    WHITE_CLOUD = "white-cloud"
    BLUE_CLOUD = "blue-cloud"
    UNICORN = "unicorn"
    CRYSTAL = "crystal"

    @property
    def is_cloud(self) -> bool:
        return self in (Face.WHITE_CLOUD, Face.BLUE_CLOUD)


class Back(StrEnum):
    SUN = "sun"
    STORM = "storm"


class Phase(StrEnum):
    DEAL = "deal"
    STARTER = "starter"
    FIRST_TILE = "first-tile"
    ROLL = "roll"
    ROLLING = "rolling"
    STAR = "star"
    STACK = "stack"
    CRYSTAL = "crystal"
    TURN_TILE = "turn-tile"
    ROSALIE = "rosalie"
    OVER = "over"


@dataclass(frozen=True)
class Tile:
    number: int  # its place in the circle as first laid
    face: Face
    back: Back | None = None


@dataclass(frozen=True)
class Drawn:
    """A shape that the level holds itself."""

    corners: tuple[tuple[float, float], ...]
    colour: str
    ink: tuple[str, ...] = ()


@dataclass(frozen=True)
class WoodenPiece:
    name: str
    outline: str
    face: Face | None  # the tile that calls for it; Rosalie has none
    drawn: Drawn | None = None  # stands in for the named outline
    is_invited: bool = False  # a friend or a drawing, in place of one cloud


@dataclass(frozen=True)
class Standing:
    name: str
    pose: ExactPose


@dataclass(frozen=True)
class Setup:
    faces: tuple[Face, ...]
    backs: tuple[Back, ...]
    die: tuple[DieFace, ...]
    pieces: tuple[WoodenPiece, ...]
    crystals: int
    storms_to_lose: int | None
    stack_rosalie: bool
    castle: str | Drawn
    hand: Hand
    skip_empty: bool = False  # Rosalie hops over tiles that have nothing left to give
    retry_falls: bool = False  # a fall turns no tile, and its piece is tried again

    def hand_of(self, seat: Seat) -> Hand:
        hand = Hand.REAL if seat.hand is Hand.REAL else self.hand.or_gentler(seat.hand)
        return Hand.FREE if seat.bot and hand is Hand.REAL else hand

    def piece(self, name: str) -> WoodenPiece:
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> dict[str, WoodenPiece]:
        return {piece.name: piece for piece in self.pieces}

    def stand_in(self, face: Face) -> Drawn | None:
        """The drawing that has the place of all the clouds of a colour."""
        clouds = (piece for piece in self.pieces if piece.face is face and not piece.is_invited)
        return next((piece.drawn for piece in clouds), None)

    def called(self, face: Face) -> str:
        return "drawing" if self.stand_in(face) else face


@dataclass(frozen=True, kw_only=True)
class Stacking(State):
    setup: Setup
    phase: Phase = Phase.DEAL
    circle: tuple[Tile, ...] = ()  # clockwise
    rosalie: int | None = None  # her position in the circle
    die: DieFace | None = None
    turned: tuple[Tile, ...] = ()
    standing: tuple[Standing, ...] = ()
    hollows: tuple[int, ...] = ()  # those that hold a crystal
    last_placed: str | None = None
    placements: int = 0
    falls: int = 0
    retries: int = 0  # in this turn

    @property
    def rosalie_tile(self) -> Tile:
        assert self.rosalie is not None
        return self.circle[self.rosalie]

    @property
    def storms(self) -> int:
        return sum(tile.back is Back.STORM for tile in self.turned)

    @property
    def castle_is_full(self) -> bool:
        return len(self.hollows) == self.setup.crystals and not self.supply(Face.UNICORN)

    def position(self, tile_number: int) -> int:
        return [tile.number for tile in self.circle].index(tile_number)

    def supply(self, face: Face) -> list[str]:
        stacked = {piece.name for piece in self.standing}
        return [p.name for p in self.setup.pieces if p.face is face and p.name not in stacked]

    def is_empty(self, face: Face) -> bool:
        """Whether its tiles have nothing left to give."""
        if face is Face.CRYSTAL:
            return len(self.hollows) == self.setup.crystals
        return not self.supply(face)

    def counts(self, tile: Tile) -> bool:
        return not (self.setup.skip_empty and self.is_empty(tile.face))

    def without_secrets(self) -> "Stacking":
        return replace(self, circle=tuple(Tile(tile.number, tile.face) for tile in self.circle))

    def stats(self) -> dict[str, int]:
        return {
            "placements": self.placements,
            "falls": self.falls,
            "storms": self.storms,
            "crystals": len(self.hollows),
            "unicorns": sum(piece.name in UNICORNS for piece in self.standing),
        }
