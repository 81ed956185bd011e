"""A Cloud Stacking level file."""

import math
import re
from itertools import chain, count, zip_longest
from typing import Annotated, Self

from pydantic import (
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    field_serializer,
    model_serializer,
    model_validator,
)

from cloudcastle.game.levels.level_file import LevelFile
from cloudcastle.game.protocol import Hand
from cloudcastle.game.rules.stacking.friends import FRIENDS, MOST_INVITED
from cloudcastle.game.rules.stacking.state import (
    ROSALIE,
    STAR,
    UNICORNS,
    Back,
    DieFace,
    Drawn,
    Face,
    Setup,
    WoodenPiece,
)
from cloudcastle.physics.documents.schema import Section, Whole, choice, fault, quoted
from cloudcastle.physics.files.drawn import CastleEntry, DrawnPiece, DrawnShape

MOST_TILES = 20  # what the table has room for
MOST_CRYSTALS = 10

Count = Annotated[Whole, Field(ge=0, le=MOST_TILES)]


def _die_face(given: object) -> DieFace:
    word = str(given).strip().lower()
    if steps := re.fullmatch(r"0*([123])(\.0*)?", word):
        return int(steps[1])
    if word == STAR:
        return STAR
    raise fault(f"a face is 1, 2, 3 or star, not {quoted(given)}")


def _or_never(given: object) -> object:
    if given is None:
        raise fault("has no value; write a number, or `never` if the game cannot be lost")
    return None if str(given).strip().lower() == "never" else given


def _drawn(shape: DrawnShape) -> Drawn:
    return Drawn(shape.outline, shape.colour, shape.ink)


def _friend(given: object, info: ValidationInfo) -> object:
    if isinstance(given, dict):
        return DrawnPiece.model_validate(given, context=info.context)
    return choice("friend", given, FRIENDS)


FriendEntry = Annotated[str | DrawnPiece, BeforeValidator(_friend)]


class _Tiles(Section):
    white_cloud: Count
    blue_cloud: Count
    unicorn: Count
    crystal: Count


class _Backs(Section):
    storm: Count
    sun: Count


class _Pieces(Section):
    white_cloud: Annotated[Whole, Field(ge=0, le=8)]
    blue_cloud: Annotated[Whole, Field(ge=0, le=8)]
    unicorn: Annotated[Whole, Field(ge=1, le=len(UNICORNS))]


class StackingFile(LevelFile):
    built_in = ("first-game", "easy", "standard", "hard")
    usual = "standard"

    tiles: _Tiles
    backs: _Backs
    die: Annotated[
        tuple[Annotated[DieFace, BeforeValidator(_die_face)], ...],
        Field(min_length=1, max_length=20),
    ]
    pieces: _Pieces
    crystals: Annotated[Whole, Field(ge=1, le=MOST_CRYSTALS)]
    storms_to_lose: Annotated[Annotated[Whole, Field(ge=1)] | None, BeforeValidator(_or_never)]
    stack_rosalie: bool
    castle: CastleEntry
    hand: Annotated[Hand, BeforeValidator(lambda name: choice("hand", name, map(str, Hand)))]
    skip_empty: bool = False
    retry_falls: bool = False
    white_cloud: DrawnPiece | None = None
    blue_cloud: DrawnPiece | None = None
    friends: Annotated[tuple[FriendEntry, ...], Field(max_length=MOST_INVITED)] = ()

    @model_serializer(mode="wrap")
    def _without_blanks(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        return {key: value for key, value in dump(self).items() if value not in (None, [], ())}

    @field_serializer("storms_to_lose")
    def _as_written(self, storms: int | None) -> int | str:
        return storms or "never"

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        tiles, backs = self.tiles, self.backs
        clouds = tiles.white_cloud + tiles.blue_cloud
        if (total := clouds + tiles.unicorn + tiles.crystal) > MOST_TILES:
            raise fault(f"the circle has room for {MOST_TILES} tiles, not {total}", "tiles")
        for kind in ("unicorn", "crystal"):
            if not getattr(tiles, kind):
                raise fault(f"with no {kind} tile the game cannot be won", "tiles", kind)
        if (given := backs.storm + backs.sun) != clouds:
            raise fault(f"{clouds} cloud tiles need {clouds} backs, not {given}", "backs")
        if self.storms_to_lose and self.storms_to_lose > backs.storm:
            cause = f"there are only {backs.storm} storms; write `never` if the game cannot be lost"
            raise fault(cause, "storms_to_lose")
        if len(self.friends) > (room := self.pieces.white_cloud + self.pieces.blue_cloud):
            raise fault(f"each stands in for a cloud, and the level has only {room}", "friends")
        for index, friend in enumerate(self.friends):
            if isinstance(friend, str) and friend in self.friends[:index]:
                raise fault(f"{quoted(friend)} is invited twice", "friends", index)
        steps = [face for face in self.die if face != STAR]
        if len(steps) == len(self.die) and math.gcd(*steps) > 1:
            raise fault("Rosalie could miss some tiles for ever; add a 1 or a star", "die")
        return self

    def _clouds(self) -> list[WoodenPiece]:
        """The friends are on top of the piles: on the white one and the blue one in turn."""
        piles = [
            [
                WoodenPiece(f"{face}-{number + 1}", face.value, face, _drawn(own) if own else None)
                for number in range(size)
            ]
            for face, size, own in (
                (Face.WHITE_CLOUD, self.pieces.white_cloud, self.white_cloud),
                (Face.BLUE_CLOUD, self.pieces.blue_cloud, self.blue_cloud),
            )
        ]
        from_the_top = filter(None, chain(*zip_longest(*map(reversed, piles))))
        invited = {
            cloud: WoodenPiece(friend, friend, cloud.face, is_invited=True)
            if isinstance(friend, str)
            else WoodenPiece(f"drawing-{number}", cloud.outline, cloud.face, _drawn(friend), True)
            for number, friend, cloud in zip(count(1), self.friends, from_the_top, strict=False)
        }
        return [invited.get(cloud, cloud) for cloud in chain(*piles)]

    def setup(self) -> Setup:
        tiles, pieces = self.tiles, self.pieces
        return Setup(
            faces=(Face.WHITE_CLOUD,) * tiles.white_cloud
            + (Face.BLUE_CLOUD,) * tiles.blue_cloud
            + (Face.UNICORN,) * tiles.unicorn
            + (Face.CRYSTAL,) * tiles.crystal,
            backs=(Back.STORM,) * self.backs.storm + (Back.SUN,) * self.backs.sun,
            die=self.die,
            pieces=(
                *self._clouds(),
                *(
                    WoodenPiece(name, "unicorn", Face.UNICORN)
                    for name in UNICORNS[: pieces.unicorn]
                ),
                WoodenPiece(ROSALIE, "foal", None),
            ),
            crystals=self.crystals,
            storms_to_lose=self.storms_to_lose,
            stack_rosalie=self.stack_rosalie,
            castle=self.castle if isinstance(self.castle, str) else _drawn(self.castle),
            hand=self.hand,
            skip_empty=self.skip_empty,
            retry_falls=self.retry_falls,
        )
