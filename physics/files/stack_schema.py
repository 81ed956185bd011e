"""What a stack file may say. Millimetres and degrees."""

import math
import re
from collections.abc import Callable
from typing import Annotated, Any, Self

import numpy as np
import shapely
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from cloudcastle.physics.documents.document import Fields, plain_key
from cloudcastle.physics.documents.schema import (
    Number,
    Reading,
    Section,
    Whole,
    choice,
    fault,
    quoted,
    unknown,
)
from cloudcastle.physics.files.drawn import COLOURS, CastleEntry, InkEntry
from cloudcastle.physics.files.meta import as_meant, plain_json
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.files.polygons import (
    FURTHEST_MM,
    MOST_CORNERS,
    THINNEST_MM,
    Coordinate,
    Hole,
    Millimetres,
    Polygon,
    Position,
    check_holes,
    too_many_corners,
    two_values,
    within,
)
from cloudcastle.physics.files.svg.pieces import svg_cutout
from cloudcastle.physics.model import (
    GROUND,
    THICKNESS_MM,
    WOOD_DENSITY_G_CM3,
    WOOD_FRICTION,
    Outline,
    Point,
    centroid,
)

STACK_FORMAT = 1
MOST_PIECES = 1000
MOST_LOADS = 1000
ENDLESS = "endless"
UNITS_MM = {"mm": 1.0, "cm": 10.0, "m": 1000.0, "in": 25.4}


def _count_first(pieces: object) -> object:
    """So that a file past the limits is refused before its numbers are read."""
    if not isinstance(pieces, list | tuple):
        return pieces
    if len(pieces) > MOST_PIECES:
        raise fault(f"has {len(pieces):,} pieces, and at most {MOST_PIECES:,} are allowed")
    for index, piece in enumerate(pieces):
        for key, value in piece.items() if isinstance(piece, dict) else ():
            too_long = isinstance(value, list) and len(value) > MOST_CORNERS + 1  # one may close it
            if too_long and plain_key(key) == "polygon":
                raise fault(too_many_corners(value), index, key)
    return pieces


def _paint(given: object) -> str:
    if re.fullmatch("#[0-9a-fA-F]{6}", str(given)):
        return str(given).lower()
    return choice("colour", given, COLOURS)


Length = Annotated[Millimetres, within(THINNEST_MM, FURTHEST_MM, " mm")]
Friction = Annotated[Number, within(0, 100)]
DENSITIES_G_CM3 = 1e-4, 1e5
Density = Annotated[Number, within(*DENSITIES_G_CM3, " g/cm3")]
Newtons = Annotated[Number, within(-1e9, 1e9, " N")]


class GroundEntry(Section):
    """A castle, or a table that is endless on any side without an edge."""

    castle: CastleEntry | None = None
    left: Coordinate | None = None
    right: Coordinate | None = None
    friction: Friction | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.castle and (self.left, self.right) != (None, None):
            raise fault("is either a castle or a table with `left` and `right`, not both")
        if None not in (self.left, self.right) and self.width < THINNEST_MM:
            raise fault(f"`left` ({self.left:g}) must be less than `right` ({self.right:g})")
        return self

    @property
    def width(self) -> float:
        return math.inf if self.left is None or self.right is None else self.right - self.left


class CircleEntry(Section):
    radius: Annotated[Millimetres, within(THINNEST_MM / 2, FURTHEST_MM / 2, " mm")]

    @model_validator(mode="before")
    @classmethod
    def _says_which(cls, given: Any) -> Any:
        if isinstance(given, str | list):
            raise fault(f"must give its radius, as in {{radius: 20}}, not {quoted(given)}")
        return given


class LoadEntry(Section):
    on: str
    at: Position
    newtons: Annotated[tuple[Newtons, Newtons], BeforeValidator(two_values)]

    @model_validator(mode="before")
    @classmethod
    def _on_is_a_word(cls, given: Any) -> Any:
        """A YAML 1.1 library that loads a file and saves it again has made `on` into `true`."""
        if not isinstance(given, dict):
            return given
        return {"on" if plain_key(key) == "true" else key: value for key, value in given.items()}


class PieceEntry(Section):
    name: Annotated[str, Field(max_length=100)] | None = None
    box: Annotated[tuple[Length, Length], BeforeValidator(two_values)] | None = None
    polygon: Polygon | None = None
    circle: CircleEntry | None = None
    svg: str | None = None  # once read, it is a polygon
    piece: str | None = None
    holes: tuple[Hole, ...] = ()
    centre: Position | None = None
    width: Length | None = None  # once read, the shape has been scaled
    scale: Annotated[Number, within(1e-6, 1e6)] | None = None
    at: Position | None = None
    drop_at: Coordinate | None = None
    angle: Number = 0.0
    flip: bool = False
    fixed: bool = False
    density: Density | None = None
    mass: Annotated[Number, within(1e-9, 1e15, " g")] | None = None
    friction: Friction | None = None
    colour: Annotated[str, BeforeValidator(_paint)] | None = None
    ink: InkEntry = ()

    @model_validator(mode="before")
    @classmethod
    def _null_is_a_name(cls, given: Any) -> Any:
        if not isinstance(given, Fields):
            return given
        return given | {k: word for k, word in given.null_words.items() if plain_key(k) == "name"}

    @field_validator("piece")
    @classmethod
    def _known_piece(cls, name: str | None) -> str | None:
        return None if name is None else choice("piece", name, named_outlines())

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for keys in (("box", "polygon", "circle", "svg", "piece"), ("at", "drop_at")):
            given = [key for key in keys if getattr(self, key) is not None]
            if not given:
                raise fault(f"needs one of {', '.join(f'`{key}`' for key in keys)}")
            if len(given) > 1:
                raise fault(f"the piece already has `{given[0]}`; keep one of the two", given[1])
        if self.mass is not None and self.density not in (None, WOOD_DENSITY_G_CM3):
            raise fault("the piece already has `density`; keep one of the two", "mass")
        if self.width and self.scale:
            raise fault("the piece already has `width`; keep one of the two", "scale")
        if self.name is not None and not self.name.strip():
            raise fault("is empty", "name")
        if self.name == GROUND and not self.fixed:
            raise fault(f"{GROUND!r} names the ground; rename the piece or make it fixed", "name")
        return self

    @model_validator(mode="wrap")
    @classmethod
    def _at_its_size(
        cls, given: Any, validate: Callable[[Any], Self], info: ValidationInfo
    ) -> Self:
        entry = validate(given)
        if entry.svg is not None:
            reading = Reading.of(info)
            cut = svg_cutout(entry.svg, reading.folder, MOST_CORNERS, entry.width, entry.scale)
            reading.notes += cut.notes
            shape = {"svg": None, "polygon": cut.corners, "holes": cut.holes + entry.holes}
            entry = entry.model_copy(update=shape)
        if entry.holes or entry.centre:
            corners = entry.polygon or entry._solid()[0].corners
            check_holes(corners, entry.holes)
            hull = shapely.Polygon(corners).convex_hull
            if entry.centre and not shapely.contains_xy(hull, *entry.centre):
                cause = "must lie within the shape, whose own coordinates it is given in"
                raise fault(cause, "centre")
        return entry._scaled() if entry.width or entry.scale else entry

    def _scaled(self) -> Self:
        """Checked again, since the limits are on the size that it ends up with."""
        solid, _ = self._solid()
        by = self.scale or (self.width or 0) / float(np.ptp(solid.points[:, 0]))

        def grown(value: Any) -> Any:
            return tuple(map(grown, value)) if isinstance(value, tuple) else round(value * by, 9)

        sized = {"holes": grown(self.holes), "centre": self.centre and grown(self.centre)}
        if self.circle:
            sized["circle"] = {"radius": grown(self.circle.radius)}
        elif self.box:
            sized["box"] = grown(self.box)
        else:
            sized |= {"piece": None, "polygon": grown(self.polygon or solid.corners)}
        try:
            return self.model_validate(dict(self) | sized | {"width": None, "scale": None})
        except ValidationError as error:
            first = error.errors()[0]
            key = (*first["loc"], *first.get("ctx", {}).get("place", ()))[0]
            cause = f"at that size, `{key}` {first['msg']}"
            raise fault(cause, "scale" if self.scale else "width") from None

    def _solid(self) -> tuple[Outline, Point]:
        if self.polygon:
            return Outline.around_centre(self.polygon), centroid(self.polygon)
        if self.circle:
            return Outline.circle(self.circle.radius), (0.0, 0.0)
        return Outline.box(*self.box) if self.box else named_outlines()[str(self.piece)], (0.0, 0.0)

    def shape(self) -> tuple[Outline, Point]:
        """Its outline, and its centre of mass in the coordinates that the file gives it."""
        solid, (dx, dy) = self._solid()
        if not (self.holes or self.centre):
            return solid, (dx, dy)
        holes = tuple(tuple((x - dx, y - dy) for x, y in hole) for hole in self.holes)
        centre = self.centre and (self.centre[0] - dx, self.centre[1] - dy)
        outline, (x, y) = solid.with_mass(holes, centre)
        return outline, (x + dx, y + dy)


class StackFile(Section):
    format: Whole = STACK_FORMAT
    units: str = "mm"  # once read, every length is in millimetres
    depth: Annotated[Millimetres, within(1e-3, FURTHEST_MM, " mm")] = THICKNESS_MM
    friction: Friction = WOOD_FRICTION
    ground: GroundEntry = Field(default_factory=GroundEntry)
    pieces: Annotated[tuple[PieceEntry, ...], BeforeValidator(_count_first)] = ()
    loads: Annotated[tuple[LoadEntry, ...], Field(max_length=MOST_LOADS)] = ()
    meta: Annotated[object, AfterValidator(lambda meta: plain_json(meta))] = None
    _notes: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _typed_meta(cls, given: Any) -> Any:
        if not isinstance(given, Fields):
            return given
        return given | {key: as_meant(given[key]) for key in given if plain_key(key) == "meta"}

    @field_validator("units", mode="before")
    @classmethod
    def _sets_the_unit(cls, given: object, info: ValidationInfo) -> str:
        """For the fields below it, which are checked in their order here."""
        Reading.of(info).unit_mm = UNITS_MM[choice("unit", given, UNITS_MM)]
        return "mm"

    @field_validator("loads", mode="before")
    @classmethod
    def _no_loads(cls, given: object) -> object:
        return () if given is None else given

    @field_validator("ground", mode="before")
    @classmethod
    def _ground_by_name(cls, given: object) -> object:
        if given is None or (isinstance(given, str) and plain_key(given) == ENDLESS):
            return {}
        if isinstance(given, str):
            return {"castle": choice("ground", given, [ENDLESS, *named_castles()])}
        return given

    @model_validator(mode="after")
    def _keeps_notes(self, info: ValidationInfo) -> Self:
        self._notes = tuple(dict.fromkeys(Reading.of(info).notes))
        return self

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        first: dict[str, int] = {}
        for index, name in enumerate(self.names):
            if first.setdefault(name, index) != index and name != GROUND:
                numbered = None in (self.pieces[index].name, self.pieces[first[name]].name)
                why = " (a piece without a name is called by its number)" * numbered
                cause = f"{quoted(name)} is already the name of piece {first[name] + 1}{why}"
                raise fault(cause, "pieces", index, "name")
        return self

    @model_validator(mode="after")
    def _loads_find_their_pieces(self) -> Self:
        entries = dict(zip(self.names, self.pieces, strict=True))
        for index, load in enumerate(self.loads):
            if load.on not in entries:
                raise fault(unknown("piece", load.on, entries), "loads", index, "on")
            if entries[load.on].fixed:
                cause = f"{quoted(load.on)} is fixed, so no load can move it"
                raise fault(cause, "loads", index, "on")
        return self

    @property
    def notes(self) -> tuple[str, ...]:
        """What was assumed in reading the drawings that it names."""
        return self._notes

    @property
    def names(self) -> list[str]:
        return [entry.name or str(number) for number, entry in enumerate(self.pieces, 1)]
