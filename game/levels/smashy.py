"""A Smashy level file."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from cloudcastle.game.levels.level_file import LevelFile
from cloudcastle.game.rules.smashy.state import MOST_COLUMNS, MOST_ROWS, POWERS, Face, Kind, Setup
from cloudcastle.physics.documents.schema import Section, Whole, choice, fault, quoted

MOST_HP = 15  # the cubes in the box
MOST_TOKENS_TO_START = 4
DIE_COLOURS = ("blue", "purple", "yellow")

Count = Annotated[Whole, Field(ge=0, le=MOST_COLUMNS * MOST_ROWS // 2 - 1)]
Tokens = Annotated[Whole, Field(ge=0, le=MOST_TOKENS_TO_START)]


def _face(given: object) -> Face:
    word = re.sub(r"^0*(\d)(\.0*)?$", r"\1", str(given).strip().lower())
    if word not in tuple(Face):
        raise fault(f"a face is 1, 2, 3, 4, rock, thunder or taunt, not {quoted(given)}")
    return Face(word)


class _Pairs(Section):
    feather_arrow: Count = 0
    cumulus_cannon: Count = 0
    rain_bow: Count = 0
    cloudy: Count = 0
    unicorn_horn: Count = 0
    rainbow_tornado: Count = 0
    rainbow_royals: Count = 0
    freeze_wand: Count = 0
    glitter_guard: Count = 0
    wall_of_fluff: Count = 0
    sparkle_wand: Count = 0
    glitter_hole: Count = 0

    def one_of_each(self) -> list[Kind]:
        return [
            Kind.KING if name == "rainbow_royals" else Kind[name.upper()]
            for name, count in self
            for _ in range(count)
        ]


class _Path(Section):
    columns: Annotated[Whole, Field(ge=2, le=MOST_COLUMNS)]
    rows: Annotated[Whole, Field(ge=2, le=MOST_ROWS)]


class SmashyFile(LevelFile):
    built_in = ("first-game", "little", "easy", "medium", "hard", "ultra")
    usual = "easy"

    pairs: _Pairs
    path: _Path
    die: Annotated[
        tuple[Annotated[Face, BeforeValidator(_face)], ...], Field(min_length=1, max_length=20)
    ]
    die_colour: Annotated[
        str, BeforeValidator(lambda name: choice("colour", name, DIE_COLOURS))
    ] = "blue"
    hp: Annotated[Whole, Field(ge=1, le=MOST_HP)]
    shields: Tokens = 0
    walls: Tokens = 0

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        pairs, columns, rows = self.pairs.one_of_each(), self.path.columns, self.path.rows
        if (needed := 2 * len(pairs) + 2) != columns * rows:
            cause = (
                f"{2 * len(pairs)} tiles, the Mountain and the Gate need {needed} spaces, "
                f"but {columns} columns by {rows} rows make {columns * rows}"
            )
            raise fault(cause, "path")
        if (damage := sum(POWERS[kind].damage for kind in pairs)) < self.hp:
            cause = f"the game cannot be won: the pairs deal {damage} damage in all, not {self.hp}"
            raise fault(cause, "hp")
        if not any(face.steps for face in self.die):
            raise fault("with no step the game could go on for ever; add a 1, 2, 3 or 4", "die")
        return self

    def setup(self) -> Setup:
        return Setup(
            kinds=tuple(tile for kind in self.pairs.one_of_each() for tile in (kind, kind.partner)),
            die=self.die,
            die_colour=self.die_colour,
            hp=self.hp,
            shields=self.shields,
            walls=self.walls,
            columns=self.path.columns,
            rows=self.path.rows,
        )
