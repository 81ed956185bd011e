"""What a puzzle file may say. Millimetres and degrees."""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from cloudcastle.game.protocol import Hand
from cloudcastle.game.puzzles.model import IDEAS, Goal, Reach, Shake, StackAll, Star, Tower
from cloudcastle.physics.documents.document import plain_key
from cloudcastle.physics.documents.schema import Number, Section, choice, fault, quoted, unknown
from cloudcastle.physics.files.polygons import Coordinate, Position
from cloudcastle.physics.files.stack_schema import PieceEntry, StackFile

MOST_SUPPLY = 24  # a check plays every piece hundreds of times
ALL, TOWER = "all", "tower"


class SupplyEntry(PieceEntry):
    """A shape as in a stack file, without a place."""

    at: Position | None = (0.0, 0.0)

    @model_validator(mode="before")
    @classmethod
    def _has_no_place(cls, given: Any) -> Any:
        for key in given if isinstance(given, dict) else ():
            if plain_key(key) in ("at", "drop_at", "fixed"):
                raise fault("belongs under `pieces`: a piece in the supply has no place yet", key)
        return given


class GoalEntry(Section):
    star: Position | None = None
    reach: Coordinate | None = None
    shake: Annotated[Number, Field(gt=0, le=2)] | None = None

    @model_validator(mode="after")
    def _one_goal(self) -> Self:
        if len(self.model_dump(exclude_none=True)) > 1:
            raise fault("takes only one of `star`, `reach` and `shake`")
        if empty := [key for key in sorted(self.model_fields_set) if getattr(self, key) is None]:
            raise fault("has no value", empty[0])
        return self

    def goal(self) -> Goal:
        if self.star:
            return Star(*self.star)
        if self.reach is not None:
            return Reach(self.reach)
        return Shake(self.shake) if self.shake else StackAll()


class _TowerEntry(GoalEntry):
    def goal(self) -> Goal:
        return Tower()


class Step(Section):
    """A piece of the supply, lowered with its centre of mass at `drop_at`."""

    name: str
    drop_at: Coordinate
    angle: Number = 0.0
    flip: bool = False


class PuzzleFile(StackFile):
    game: str = "puzzle"
    name: Annotated[str, Field(max_length=60)] | None = None
    idea: str = IDEAS[0]
    hand: Hand = Hand.GENTLE
    supply: Annotated[tuple[SupplyEntry, ...], Field(min_length=1, max_length=MOST_SUPPLY)]
    goal: GoalEntry
    solution: tuple[Step, ...] = ()
    picture: bool = False

    @field_validator("idea", mode="before")
    @classmethod
    def _known_idea(cls, given: object) -> str:
        return choice("idea", given, IDEAS)

    @field_validator("hand", mode="before")
    @classmethod
    def _known_hand(cls, given: object) -> Hand:
        return Hand[choice("hand", given, ("gentle", "free", "wobble")).upper()]

    @field_validator("pieces", "solution", mode="before")
    @classmethod
    def _may_be_empty(cls, given: object) -> object:
        return () if given is None else given

    @field_validator("goal", mode="before")
    @classmethod
    def _goal_by_name(cls, given: object) -> object:
        if isinstance(given, dict) and given:
            return given
        if plain_key(str(given)) == TOWER:
            return _TowerEntry()
        if plain_key(str(given)) != ALL:
            forms = "all, {star: [x, y]}, {reach: x}, {shake: strength} or tower"
            raise fault(f"must be {forms}" + f", not {quoted(given)}" * bool(given))
        return {}

    @model_validator(mode="after")
    def _names_fit(self) -> Self:
        taken = self.names
        for index, name in enumerate(self.supply_names):
            if name in taken:
                raise fault(f"{quoted(name)} is already the name of a piece", "supply", index)
            taken.append(name)
        if self.picture and not self.solution:
            raise fault("needs a `solution`, which is the picture", "picture")
        left = self.supply_names
        for index, step in enumerate(self.solution):
            if step.name not in self.supply_names:
                cause = unknown("piece", step.name, self.supply_names)
                raise fault(cause, "solution", index, "name")
            if step.name not in left:
                raise fault(f"{quoted(step.name)} is placed twice", "solution", index, "name")
            left.remove(step.name)
        return self

    @property
    def supply_names(self) -> list[str]:
        """Pieces without names are numbered on from those in `pieces`."""
        numbered = enumerate(self.supply, len(self.pieces) + 1)
        return [entry.name or str(number) for number, entry in numbered]
