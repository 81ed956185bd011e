"""Where the pieces of a stack touch each other and the ground."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from cloudcastle.physics.model import TOUCH_MM, Ground, Outline, Piece, Point, Points
from cloudcastle.physics.tester.tolerances import FLUSH_RAD, KNIFE_EDGE_RAD, SEATING_SIZES

FIXED = -1  # the index that stands for any part of the ground
FLAT_MM = 1e8  # the radius of a straight edge

_ROUNDING = 1 + 1e-6  # a gap typed as 0.1 must count, however it rounds


class Contact(NamedTuple):
    on: int  # an index into the pieces
    by: int  # another, or FIXED
    point: Point
    normal: Point  # the way in which `by` pushes `on`
    gap_mm: float  # negative for an overlap
    friction: float
    things: tuple[Piece, Piece]  # `on` and `by` themselves
    radii_mm: tuple[float, float]  # of their rims here: 0 at a corner, and negative in a hollow
    flat_mm: float = 0.0  # where a rim is a curve that was cut into flats, their length

    def moved(self, along_mm: float) -> "Contact":
        (x, y), (nx, ny) = self.point, self.normal
        return self._replace(point=(x + along_mm * ny, y - along_mm * nx))


def find_contacts(
    ground: Ground, pieces: Sequence[Piece], reach_mm: float = TOUCH_MM
) -> list[Contact]:
    """Every corner or circle that is at an edge. Two faces that meet give their two ends."""
    if not pieces:
        return []
    things, reach_mm = [*pieces, *(solid.body for solid in ground)], reach_mm * _ROUNDING
    finders = _corner_contacts, _circle_contacts
    found = (contact for find in finders for contact in find(things, len(pieces), reach_mm))
    return sorted(found, key=lambda contact: contact[:5])


def contact_between(
    things: Sequence[Piece],
    loose: int,
    pair: tuple[int, int],
    point: Point,
    normal: Point,
    gap_mm: float = 0.0,
    radii_mm: tuple[float, float] = (0.0, FLAT_MM),
) -> Contact:
    """The first `loose` of the things are the pieces."""
    on, by = pair
    if on > by:
        on, by, normal, radii_mm = by, on, (-normal[0], -normal[1]), (radii_mm[1], radii_mm[0])
    friction, both = math.sqrt(things[on].friction * things[by].friction), (things[on], things[by])
    return Contact(on, by if by < loose else FIXED, point, normal, gap_mm, friction, both, radii_mm)


def _circle_of(thing: Piece) -> tuple[Point, float] | None:
    if circle := thing.outline.weighted_circle:
        x, y = Outline(circle[:1]).at(thing.pose)[0].tolist()
        return (x, y), circle[1]
    return (thing.centre_mm, thing.outline.circle_mm) if thing.outline.circle_mm else None


def _circle_contacts(things: Sequence[Piece], loose: int, reach_mm: float) -> Iterator[Contact]:
    circles = {index: circle for index, thing in enumerate(things) if (circle := _circle_of(thing))}
    if not circles:
        return
    boxes = np.array([(*thing.points.min(axis=0), *thing.points.max(axis=0)) for thing in things])
    for on, (middle, radius) in circles.items():
        centre = np.array(middle)
        outside = np.maximum(boxes[:, :2] - centre, centre - boxes[:, 2:]).max(axis=1)
        for by in np.flatnonzero(outside <= 1.01 * radius + reach_mm).tolist():
            if min(on, by) >= loose or (by in circles and by <= on):
                continue
            inset = circles[by][1] if by in circles else 0.0
            for nearest, other in [circles[by]] if inset else _nearest(centre, things[by].points):
                x, y = (centre - nearest).tolist()
                apart = math.hypot(x, y)
                if apart and (gap := apart - radius - inset) <= reach_mm:
                    way, radii = (x / apart, y / apart), (radius + gap, other)
                    point = nearest[0] + inset * way[0], nearest[1] + inset * way[1]
                    yield contact_between(things, loose, (on, by), point, way, gap, radii)


def _nearest(centre: Points, corners: Points) -> list[tuple[Point, float]]:
    """The points of a polygon's rim that are nearer to `centre` than those beside, with radii."""
    edges = np.roll(corners, -1, axis=0) - corners
    offsets = centre - corners
    share = (offsets * edges).sum(axis=1) / (edges * edges).sum(axis=1)
    facing = offsets[:, 0] * edges[:, 1] > offsets[:, 1] * edges[:, 0]
    on_edge = facing & (share > 0) & (share < 1)
    on_corner = (share <= 0) & (np.roll(share, 1) >= 1) & (facing | np.roll(facing, 1))
    points = (corners + edges * share.clip(0, 1)[:, None])[on_edge | on_corner]
    radii = np.where(on_edge, FLAT_MM, 0.0)[on_edge | on_corner]
    return [((x, y), it) for (x, y), it in zip(points.tolist(), radii.tolist(), strict=True)]


def _corner_contacts(things: Sequence[Piece], loose: int, reach_mm: float) -> Iterator[Contact]:
    polygons = [index for index, thing in enumerate(things) if not _circle_of(thing)]
    counts = np.array([len(things[index].points) for index in polygons])
    corners = np.concatenate([things[index].points for index in polygons])
    owner, sides = np.repeat(polygons, counts), np.repeat(counts, counts)
    first, index = np.repeat(np.cumsum(counts) - counts, counts), np.arange(len(corners))
    after, before = (first + (index - first + step) % sides for step in (1, -1))
    lengths = np.hypot(*(corners[after] - corners).T)
    along = (corners[after] - corners) / lengths[:, None]
    outward = along[:, ::-1] * (1, -1)
    convex = (along[before] * outward).sum(axis=1) > 1e-9

    edges = shapely.STRtree(np.asarray(shapely.linestrings(np.stack((corners, corners[after]), 1))))
    corner, edge = edges.query(shapely.points(corners), "dwithin", reach_mm)
    ahead = (along[corner] * outward[edge]).sum(axis=1)  # how steeply the rim rises from there
    behind = -(along[before[corner]] * outward[edge]).sum(axis=1)
    presses = (
        (owner[corner] != owner[edge])
        & (np.minimum(owner[corner], owner[edge]) < loose)
        & (np.minimum(ahead, behind) > -math.sin(FLUSH_RAD))
    )
    corner, edge = corner[presses], edge[presses]
    offset = corners[corner] - corners[edge]
    distance = (offset * along[edge]).sum(axis=1).clip(0, lengths[edge])
    points = corners[edge] + along[edge] * distance[:, None]
    gaps = (offset * outward[edge]).sum(axis=1)
    end = np.where(distance < lengths[edge] / 2, edge, after[edge])
    at_corner = convex[end] & (np.minimum(distance, lengths[edge] - distance) <= reach_mm)

    meetings: dict[tuple[int, int], list[Contact]] = defaultdict(list)
    columns = corner, edge, end, at_corner, points, outward[edge], gaps
    for mine, side, theirs, pointed, (x, y), (nx, ny), gap in zip(
        *(column.tolist() for column in columns), strict=True
    ):
        pair = int(owner[mine]), int(owner[side])
        key = (min(mine, theirs), max(mine, theirs)) if pointed else (mine, -1 - side)
        meetings[key].append(contact_between(things, loose, pair, (x, y), (nx, ny), gap))
    return filter(None, map(_one_of, meetings.values()))


def _one_of(contacts: list[Contact]) -> Contact | None:
    """Where corner meets corner: nothing, if they could slip past each other on either side."""
    if len(contacts) == 1:
        return contacts[0]
    normals = [contact.normal for contact in contacts]
    least = math.cos(KNIFE_EDGE_RAD)
    if any(ax * bx + ay * by < least for ax, ay in normals for bx, by in normals):
        return None
    x, y = map(sum, zip(*normals, strict=True))
    length = math.hypot(x, y)
    return contacts[0]._replace(normal=(x / length, y / length))


def unsupported(count: int, contacts: Sequence[Contact]) -> list[int]:
    """The pieces that no chain of contacts joins to the ground."""
    held = joined_to(FIXED, contacts)
    return [index for index in range(count) if index not in held]


def joined_to(first: int, contacts: Iterable[Contact]) -> set[int]:
    """With `first`, all that a chain of these contacts reaches from it."""
    touching = defaultdict(list)
    for contact in contacts:
        touching[contact.by].append(contact.on)
        touching[contact.on].append(contact.by)
    joined, waiting = {first}, [first]
    while waiting:
        reached = set(touching[waiting.pop()]) - joined
        joined |= reached
        waiting += reached
    return joined


def uppermost(contact: Contact) -> tuple[int, int, float]:
    """The upper one of its two, the lower, and how steeply that one pushes up, as a sine."""
    rise = contact.normal[1]
    if rise > 0 or contact.by == FIXED:
        return contact.on, contact.by, rise
    return contact.by, contact.on, -rise


def seated(pieces: Sequence[Piece], contacts: Sequence[Contact]) -> list[Piece]:
    """Closes the hairline gaps and overlaps, which up a tall stack would add up to a real drop.

    The pieces must be in order of height. Moving them straight down would unsettle slanted
    contacts, so a stack with any is left alone unless the gaps are large in sum.
    """
    below = defaultdict(list)
    for contact in contacts:
        upper, lower, rise = uppermost(contact)
        if rise > 0.5 and lower < upper:
            below[upper].append((lower, contact.gap_mm / rise))
    lifts = {FIXED: 0.0}
    for index in range(len(pieces)):
        lifts[index] = max((lifts[lower] - gap for lower, gap in below[index]), default=0.0)
    slanted = any(abs(contact.normal[0] * contact.normal[1]) > 1e-3 for contact in contacts)
    if slanted and all(
        abs(lifts[n]) < SEATING_SIZES * p.outline.size for n, p in enumerate(pieces)
    ):
        return list(pieces)
    return [
        piece.at(piece.pose.moved(dy=lifts[index])) if abs(lifts[index]) > 1e-9 else piece
        for index, piece in enumerate(pieces)
    ]
