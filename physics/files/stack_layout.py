"""Puts the pieces of a stack file in their places."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from cloudcastle.physics import circles
from cloudcastle.physics.documents.document import Document
from cloudcastle.physics.documents.schema import quoted
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.files.drawn import castle_from
from cloudcastle.physics.files.outlines import material_of
from cloudcastle.physics.files.polygons import FURTHEST_MM
from cloudcastle.physics.files.stack_schema import DENSITIES_G_CM3, PieceEntry, StackFile
from cloudcastle.physics.model import (
    GROUND,
    TOUCH_MM,
    Ground,
    Load,
    Outline,
    Piece,
    Pose,
    Role,
    Solid,
    Stack,
)

_LEAST_ROOM_MM = 3000.0  # of endless ground, beside the pieces
_LEAST_DEPTH_MM = 100.0
_HAIR_MM = 1e-6
_NEAR_ITS_PIECE_MM = 2.0


def resolve(
    file: StackFile, document: Document | None = None, tolerance_mm: float = TOUCH_MM
) -> Stack:
    """`document` lends errors their lines, and the stack its name. Deeper overlaps are errors."""
    document = document or Document("", None)
    wide_ground = _ground(file, -3 * FURTHEST_MM, 3 * FURTHEST_MM, _LEAST_DEPTH_MM)
    pile = _Pile([solid.body for solid in wide_ground], len(file.pieces))
    placed = []
    for index, (entry, name) in enumerate(zip(file.pieces, file.names, strict=True)):
        piece = _as_written(entry, name, file)
        if not DENSITIES_G_CM3[0] <= piece.density <= DENSITIES_G_CM3[1]:
            cause = "makes a density of {:g}, and that must be from {:g} to {:,g} g/cm3"
            cause = cause.format(piece.density, *DENSITIES_G_CM3)
            raise document.error(("pieces", index, "mass"), cause)
        if entry.drop_at is not None:
            height = pile.landing_height(piece)
            if height == -math.inf:
                cause = f"nothing is under {quoted(name)} at x = {entry.drop_at:g}"
                raise document.error(("pieces", index, "drop_at"), cause)
            piece = piece.at(piece.pose._replace(y=height))
        pile.add(piece)
        placed.append(piece)

    ground = _ground(file, *_room_for(placed))
    _refuse_overlap(file, placed, ground, document, max(TOUCH_MM, tolerance_mm))
    _attach_loads(file, placed, document)
    pairs = list(zip(file.pieces, placed, strict=True))
    fixed = tuple(Solid(piece, Role.FLOOR) for entry, piece in pairs if entry.fixed)
    loose = tuple(piece for entry, piece in pairs if not entry.fixed)
    return Stack(ground + fixed, loose, document.source, file.meta, tolerance_mm, notes=file.notes)


def _as_written(entry: PieceEntry, name: str, file: StackFile) -> Piece:
    """The piece at `at`, or with its point at (`drop_at`, 0)."""
    outline, (dx, dy) = entry.shape()
    x, y = entry.at or (entry.drop_at or 0.0, 0.0)
    angle = math.radians(math.remainder(entry.angle, 360))
    cos, sin, dx = math.cos(angle), math.sin(angle), -dx if entry.flip else dx
    pose = Pose(x + dx * cos - dy * sin, y + dx * sin + dy * cos, angle, entry.flip)
    own = material_of(entry.piece)
    friction = next(f for f in (entry.friction, own.friction, file.friction) if f is not None)
    weighed = entry.mass and 1000 * entry.mass / (outline.area * file.depth)
    density = weighed or entry.density or own.density
    return Piece(name, outline, pose, density, friction, entry.colour, entry.ink, file.depth)


def _attach_loads(file: StackFile, placed: list[Piece], document: Document) -> None:
    names = file.names
    for index, entry in enumerate(file.loads):
        piece = placed[number := names.index(entry.on)]
        gap = shapely.shortest_line(shapely.Polygon(piece.points), shapely.Point(entry.at))
        if gap.length > max(_NEAR_ITS_PIECE_MM, piece.outline.size / 10):
            x, y = gap.coords[0]
            cause = (
                f"is {gap.length:.3g} mm off {quoted(entry.on)}; give a point of the stack that is "
                f"on it, such as [{x:.1f}, {y:.1f}] in mm"
            )
            raise document.error(("loads", index, "at"), cause)
        load = Load.on(piece.pose, entry.at, entry.newtons)
        placed[number] = replace(piece, loads=(*piece.loads, load))


def _room_for(pieces: Sequence[Piece]) -> tuple[float, float, float]:
    """The ends and the depth of a ground that no piece can fall off or through."""
    points = np.concatenate([piece.points for piece in pieces] or [np.zeros((1, 2))])
    (left, low), (right, high) = points.min(axis=0), points.max(axis=0)
    span = max(right - left, high, high - low)
    room = max(_LEAST_ROOM_MM, 5 * span)
    depth = max(_LEAST_DEPTH_MM, span / 4, -2 * low)
    return math.floor(left - room), math.ceil(right + room), math.ceil(depth)


def _ground(file: StackFile, far_left: float, far_right: float, depth: float) -> Ground:
    entry = file.ground
    friction = file.friction if entry.friction is None else entry.friction
    if entry.castle:
        castle = castle_from(entry.castle)
        if entry.friction is not None:
            castle = replace(castle, friction=entry.friction)
        return castle.ground_of(friction)
    left, right = entry.left, entry.right
    if left is None:
        left = far_left if right is None else min(far_left, right - _LEAST_ROOM_MM)
    if right is None:
        right = max(far_right, left + _LEAST_ROOM_MM)
    centre = Pose((left + right) / 2, -depth / 2)
    table = Piece(GROUND, Outline.box(right - left, depth), centre, friction=friction)
    return (Solid(table, Role.FLOOR),)


class _Pile:
    """What has been placed so far, with its extents, so that a drop tries only what is near."""

    def __init__(self, ground: Sequence[Piece], more: int) -> None:
        self._things: list[Piece] = []
        self._extents = np.empty((len(ground) + more, 3))
        for thing in ground:
            self.add(thing)

    def add(self, thing: Piece) -> None:
        x = thing.points[:, 0]
        self._extents[len(self._things)] = x.min(), x.max(), thing.top
        self._things.append(thing)

    def landing_height(self, piece: Piece) -> float:
        """Of the centre of mass. A piece slips past what only touches its side."""
        left, right, top = self._extents[: len(self._things)].T
        x = piece.points[:, 0]
        shared = np.minimum(right, x.max()) - np.maximum(left, x.min())
        under = np.flatnonzero(shared > TOUCH_MM + _HAIR_MM)
        height, lowest = -math.inf, piece.bottom - piece.pose.y
        for index in under[np.argsort(-top[under])]:
            if top[index] <= height + lowest:
                break
            thing = self._things[index]
            if piece.outline.circle_mm or thing.outline.circle_mm:
                height = max(height, circles.landing_height(piece, thing))
            else:
                lowered = Obstacles((), [thing]).lowered_from_above(piece.outline, piece.pose)
                height = max(height, lowered.y)
        return height


def _refuse_overlap(
    file: StackFile, placed: Sequence[Piece], ground: Ground, document: Document, most_mm: float
) -> None:
    things = [solid.body for solid in ground] + list(placed)
    fixed = [True] * len(ground) + [entry.fixed for entry in file.pieces]
    shapes = [shapely.Polygon(thing.points) for thing in things]
    cores = [_core(shape, most_mm) for shape in shapes]
    index = shapely.STRtree(shapes)
    for one, core in enumerate(cores):
        for other in sorted(index.query(core, predicate="intersects").tolist()):
            if other == one or (fixed[one] and fixed[other]):
                continue
            earlier, later = sorted((one, other))
            what = "the ground" if earlier < len(ground) else quoted(things[earlier].name)
            depth = _thickness(shapely.intersection(shapes[one], shapes[other]))
            advice = (
                f"only {TOUCH_MM:g} mm counts as touching; move it, lower it with `drop_at`, or "
                "ease it out with --settle"
                if most_mm == TOUCH_MM
                else f"that is too deep to ease out; the tolerance is {most_mm:g} mm"
            )
            name = quoted(things[later].name)
            cause = f"{name} overlaps {what} by about {depth:.3g} mm, and {advice}"
            raise document.error(("pieces", later - len(ground)), cause)


def _core(shape: shapely.Geometry, margin_mm: float) -> shapely.Geometry:
    """A piece that is thinner than the margin keeps its middle, or it could be anywhere."""
    core = shapely.buffer(shape, -margin_mm - _HAIR_MM, quad_segs=4)
    return shapely.point_on_surface(shape) if core.is_empty else core


def _thickness(overlap: shapely.Geometry) -> float:
    largest = max(shapely.get_parts(overlap), key=shapely.area)
    a, b, c = shapely.get_coordinates(shapely.oriented_envelope(largest))[:3]
    return min(math.dist(a, b), math.dist(b, c))
