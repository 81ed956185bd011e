"""A level file of The White Unicorn."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from cloudcastle.game.levels.kingdom import check_kingdom
from cloudcastle.game.levels.level_file import LevelFile
from cloudcastle.game.protocol import Tasks
from cloudcastle.game.rules.unicorn.kingdom import Kind, Kingdom, Space, Treasure
from cloudcastle.game.rules.unicorn.state import Card, Setup, Side, TrollCard
from cloudcastle.physics.documents.schema import Number, Section, Whole, choice, fault

MOST_SPACES = 120
MOST_FACES = 20


def _one_of(what: str, words: type[StrEnum]) -> BeforeValidator:
    return BeforeValidator(lambda given: choice(what, given, [word.value for word in words]))


Count = Annotated[Whole, Field(ge=0, le=20)]
Faces = Annotated[
    tuple[Annotated[Whole, Field(ge=0, le=5)], ...], Field(min_length=1, max_length=MOST_FACES)
]
Names = Annotated[tuple[str, ...], Field(min_length=1, max_length=MOST_SPACES)]


class _Space(Section):
    kind: Annotated[Kind, _one_of("kind", Kind)] = Kind.PLAIN
    treasure: Annotated[Treasure, _one_of("treasure", Treasure)] | None = None
    at: tuple[Annotated[Number, Field(ge=-500, le=500)], Annotated[Number, Field(ge=-340, le=340)]]


class _Deck(Section):
    def names(self) -> list[str]:
        return [name.upper() for name, count in self for _ in range(count)]


class _Cards(_Deck):
    steps_1: Count = 0
    steps_2: Count = 0
    steps_3: Count = 0
    roll_again: Count = 0
    safe: Count = 0
    fountain: Count = 0
    exchange: Count = 0


class _TrollCards(_Deck):
    lose_coin: Count = 0
    lose_wings: Count = 0
    lose_gem: Count = 0
    lose_fireball: Count = 0
    lose_card: Count = 0
    back_to_start: Count = 0
    harmless: Count = 0


class UnicornFile(LevelFile):
    built_in = ("first-game", "standard", "all-options")
    usual = "standard"

    tasks: Annotated[Tasks, _one_of("tasks", Tasks)] = Tasks.SKILL
    stop_early: bool = False
    cave_stars: bool = False
    challenge: bool = False
    flying: bool = False
    troll_block: bool = False
    shared_volcano: bool = False  # as in the games that were saved before there was such a key
    guided: bool = False
    die: Faces
    winning_faces: Faces
    coin: Annotated[
        tuple[Annotated[Side, _one_of("side", Side)], ...],
        Field(min_length=1, max_length=MOST_FACES),
    ]
    cards: _Cards
    troll_cards: _TrollCards
    spaces: Annotated[dict[str, _Space], Field(max_length=MOST_SPACES)]
    loops: Annotated[tuple[Names, ...], Field(min_length=1, max_length=2)]
    inner: Names

    @staticmethod
    def base(name: str, own: Mapping[str, object]) -> str:
        """Until format 3 `first-game` had the large map, so a change to its map means that one."""
        is_older = str(own.get("format", 2)).strip() in ("1", "2")
        changes_the_map = own.keys() & {"spaces", "loops", "inner"}
        return "short" if name == "first-game" and is_older and changes_the_map else name

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not {0, 1} <= set(self.die):
            raise fault("needs a 0 to move the trolls, and a 1 so that no space is missed", "die")
        for index, face in enumerate(self.winning_faces):
            if face not in self.die:
                raise fault(f"the die has no {face}", "winning_faces", index)
        if Side.UNICORN not in self.coin:
            raise fault("needs a unicorn side, which wins", "coin")
        if not self.troll_cards.names():
            raise fault("needs at least one card", "troll_cards")
        check_kingdom(self._kingdom())
        return self

    def _kingdom(self) -> Kingdom:
        spaces = (Space(name, one.kind, one.at, one.treasure) for name, one in self.spaces.items())
        return Kingdom(tuple(spaces), self.loops, self.inner)

    def setup(self) -> Setup:
        return Setup(
            kingdom=self._kingdom(),
            cards=tuple(Card[name] for name in self.cards.names()),
            troll_cards=tuple(TrollCard[name] for name in self.troll_cards.names()),
            die=self.die,
            winning_faces=self.winning_faces,
            coin=self.coin,
            tasks=self.tasks,
            stop_early=self.stop_early,
            cave_stars=self.cave_stars,
            challenge=self.challenge,
            flying=self.flying,
            troll_block=self.troll_block,
            shared_volcano=self.shared_volcano,
            guided=self.guided,
        )
