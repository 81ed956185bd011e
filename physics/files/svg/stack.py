"""A whole drawing as a stack: each outermost closed shape is a piece, where it is drawn."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import shapely

from cloudcastle.physics.documents.document import Document, Place
from cloudcastle.physics.documents.schema import quoted
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.polygons import FURTHEST_MM, MOST_CORNERS, THINNEST_MM, is_too_thin
from cloudcastle.physics.files.stack_schema import MOST_PIECES
from cloudcastle.physics.files.svg.pieces import NO_REAL_SIZE, cutout, drawing_in
from cloudcastle.physics.files.svg.source import Refusal, drawing_bytes
from cloudcastle.physics.model import GROUND, TOUCH_MM, Stack

if TYPE_CHECKING:
    from cloudcastle.physics.files.svg.parts import Drawing, Part

_GIVEN_BY_A_PROGRAM = r"(?i)(path|rect|rectangle|circle|ellipse|polygon|vector|g|group|use)[\d_ -]*"


class SheetOfParts(InputError):
    """The drawing has parts, which the lab can take, but they are no stack as they lie."""


@dataclass(frozen=True)
class DrawnStack(Document):
    """What a stack file would say of a drawing."""

    notes: tuple[str, ...] = ()  # what was assumed or left out
    refused: tuple[str, ...] = ()  # why each part that is no piece is not

    def error(self, place: Place, cause: str) -> InputError:
        return InputError(f"{self.source}: {cause}")


def drawn_stack(path: Path, source: str, width_mm: float | None) -> DrawnStack:
    if width_mm is not None and not THINNEST_MM <= width_mm <= FURTHEST_MM:
        cause = f"must be from {THINNEST_MM:g} to {FURTHEST_MM:,} mm, not {width_mm:g}"
        raise InputError(f"{source}: its width {cause}")
    try:
        drawing = drawing_in(drawing_bytes(path))
        parts, left_out = _parts_in_view(drawing)
    except Refusal as refusal:
        raise InputError(f"{source}: {refusal}") from None
    left, _, right, _ = shapely.total_bounds([part.region for part in parts]).tolist()
    scale, notes, refused, found = width_mm / (right - left) if width_mm else 1, [], [], []
    if not (drawing.page.has_real_size or width_mm):
        notes.append(
            f"The drawing {NO_REAL_SIZE}, and is {right - left:.1f} mm wide; "
            "give --width-mm if it is not."
        )
    thick = [
        p for p in parts if not is_too_thin(shapely.transform(p.region, lambda xy: xy * scale))
    ]
    left_out[f"shapes that are nowhere {THINNEST_MM:g} mm thick"] = len(parts) - len(thick or parts)
    if len(parts := thick or parts[:1]) > MOST_PIECES:
        cause = f"has {len(parts):,} parts, and at most {MOST_PIECES:,} are allowed"
        raise InputError(f"{source}: {cause}")
    for name, part in zip(_names(parts), parts, strict=True):
        try:
            found.append((name, part, cutout(part.region, MOST_CORNERS, scale)))
            notes += (f"Piece {quoted(name)} {note}" for note in found[-1][2].notes)
        except Refusal as refusal:
            refused.append(f"{quoted(name)} {refusal}")
        if drawing.page.crops(part.region):
            notes.append(f"Piece {quoted(name)} reaches past the page, and is read whole.")
    if not found:
        raise InputError(f"{source}: {refused[0]}")
    if counted := ", ".join(f"{what} ({many:,})" for what, many in left_out.items() if many):
        notes.append(f"Left out of the drawing: {counted}.")
    floor = min(cut.centre[1] + y for _, _, cut in found for _, y in cut.corners)
    pieces = [
        {
            "name": name,
            "polygon": cut.corners,
            "holes": cut.holes,
            "scale": scale if width_mm else None,
            "at": (round(cut.centre[0] * scale, 6), round((cut.centre[1] - floor) * scale, 6)),
            "colour": part.fill if re.fullmatch("#[0-9a-f]{6}", part.fill or "") else None,
        }
        for name, part, cut in found
    ]
    return DrawnStack(source, {"pieces": pieces}, None, tuple(notes), tuple(refused))


def _parts_in_view(drawing: "Drawing") -> tuple[list["Part"], dict[str, int]]:
    """And how many of each kind of thing are left out."""
    if not (parts := drawing.parts(lambda _: True)):
        raise Refusal(drawing.why_nothing(lambda _: True, ""))
    on_the_page = [part for part in parts if drawing.page.sheet.intersects(part.region)] or parts
    index = shapely.STRtree([part.solid for part in on_the_page])
    spots = shapely.point_on_surface([part.region for part in on_the_page])
    pairs = ((on_the_page[a], on_the_page[b]) for a, b in index.query(spots, "within").T)
    loose = {one for one, other in pairs if one is not other and other.solid.covers(one.solid)}
    outermost = [part for part in on_the_page if part not in loose]
    edges = shapely.STRtree([area.region.boundary for area in drawing.areas])
    strays = 0
    for line, stroke, _ in drawing.open_lines:
        middle = line.interpolate(0.5, normalized=True)
        is_engraved = any(on_the_page[n].stroke != stroke for n in index.query(middle, "within"))
        strays += not (is_engraved or edges.query(middle, "dwithin", TOUCH_MM).size)
    return outermost, {
        "the background": drawing.background is not None,
        "text and bitmaps": len(drawing.page.no_outline),
        "lines that enclose nothing": strays,
        "dashed lines": drawing.page.dashed,
        "shapes beside the page": len(parts) - len(on_the_page),
        "loose shapes inside holes": len(on_the_page) - len(outermost),
    }


def _names(parts: Sequence["Part"]) -> Iterator[str]:
    """A part may take the name of a group that holds no other, if a person chose that name."""
    holders = Counter(name for part in parts for name in part.names)
    used = {GROUND}
    for number, part in enumerate(parts, 1):
        own = [n for n in part.names if not n.is_layer and (holders[n] == 1 or n is part.names[0])]
        own.sort(key=lambda n: (not n.label, bool(re.fullmatch(_GIVEN_BY_A_PROGRAM, n.id))))
        first = name = next((n.called[:90] for n in own if n.called), str(number))
        numbers = count(2)
        while name in used:
            name = f"{first}-{next(numbers)}"
        used.add(name)
        yield name


def refuse_a_sheet(stack: Stack, reach_mm: float) -> None:
    """A sheet has parts in the air, and few or none that lean on each other."""
    shapes = [shapely.Polygon(piece.points) for piece in stack.pieces]
    one, other = shapely.STRtree(shapes).query(shapes, "dwithin", reach_mm)
    held = {number for number, piece in enumerate(stack.pieces) if piece.bottom <= reach_mm}
    on_the_ground, neighbours = len(held), set(zip(one.tolist(), other.tolist(), strict=True))
    while more := {above for below, above in neighbours if below in held} - held:
        held |= more
    adrift = [piece.name for number, piece in enumerate(stack.pieces) if number not in held]
    if adrift and (len(held) == on_the_ground or len(adrift) >= len(held)):
        raise SheetOfParts(
            f"{stack.name}: is a sheet of parts, not a stack: {len(adrift)} of its "
            f"{len(shapes)} parts, such as {quoted(adrift[0])}, are over {reach_mm:g} mm from "
            "anything that stands. `cloudcastle lab` puts a sheet's parts in its toy box"
        )
