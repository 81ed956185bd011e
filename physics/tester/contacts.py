"""Where the pieces of a stack touch each other and the ground."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from cloudcastle.physics.model import GROUND, TOUCH_MM, Ground, Piece, Point, Points

FIXED = -1  # the index that stands for any part of the ground

_ROUNDING = 1 + 1e-6  # a gap typed as 0.1 must count, however it rounds
_FLAT = math.sin(math.radians(0.25))  # an edge that rises less than this lies flat
_FLUSH = math.sin(math.radians(15))  # at 3 degrees, bump on bump was missed in 1 castle of 9
_EXACT_MM = 2e-4
_SEATING_SIZES = 0.03
_KNIFE_EDGE = math.cos(math.radians(50))


class Contact(NamedTuple):
    on: int  # an index into the pieces
    by: int  # another, or FIXED
    point: Point
    normal: Point  # the way in which `by` pushes `on`
    gap_mm: float  # negative for an overlap
    friction: float
    fixed_name: str = GROUND  # of `by`, where that is FIXED
    rock_rad: float = 0.0  # for a corner that hangs: the turn that would set it down


def find_contacts(
    ground: Ground, pieces: Sequence[Piece], reach_mm: float = TOUCH_MM
) -> list[Contact]:
    """Every corner or circle that is at an edge. Two faces that meet give their two ends."""
    if not pieces:
        return []
    things, reach_mm = [*pieces, *(solid.body for solid in ground)], reach_mm * _ROUNDING
    finders = _corner_contacts, _circle_contacts
    return sorted(found for find in finders for found in find(things, len(pieces), reach_mm))


def feet(contacts: Sequence[Contact]) -> list[Contact]:
    """Without the corners that hang above a surface which their piece exactly touches.

    Where no corner is exactly on it, the places are too rough to tell which of them hang.
    """
    exact = {contact[:2] for contact in contacts if abs(contact.gap_mm) < _EXACT_MM}
    return [contact for contact in contacts if not (contact.rock_rad and contact[:2] in exact)]


def rocked(contacts: Sequence[Contact], pieces: Sequence[Piece]) -> list[Contact]:
    """Each hanging corner where it would be, seen from the centre of mass, once it was down."""

    def set_down(contact: Contact) -> Contact:
        (x, y), (nx, ny), centre = contact.point, contact.normal, pieces[contact.on].pose
        if ny < 0 and contact.by != FIXED:  # it is the upper piece that rocks
            centre = pieces[contact.by].pose
        shift = contact.rock_rad * abs((centre.x - x) * nx + (centre.y - y) * ny)
        return contact._replace(point=(x + shift * ny, y - shift * nx))

    return [set_down(contact) if contact.rock_rad else contact for contact in contacts]


def widened(contacts: Sequence[Contact], reach_mm: float) -> list[Contact]:
    """Each as a patch, since a pendulum comes to rest only nearly under its pivot."""
    return [
        contact._replace(point=(x + side * ny, y - side * nx))
        for contact in contacts
        for (x, y), (nx, ny) in [(contact.point, contact.normal)]
        for side in (-reach_mm, reach_mm)
    ]


def contact_between(
    things: Sequence[Piece], loose: int, on: int, by: int, point: Point, normal: Point, gap: float
) -> Contact:
    if on > by:
        on, by, normal = by, on, (-normal[0], -normal[1])
    friction = math.sqrt(things[on].friction * things[by].friction)
    if by < loose:
        return Contact(on, by, point, normal, gap, friction)
    return Contact(on, FIXED, point, normal, gap, friction, things[by].name)


def _circle_contacts(things: Sequence[Piece], loose: int, reach_mm: float) -> Iterator[Contact]:
    circles = [index for index, thing in enumerate(things) if thing.outline.circle_mm]
    if not circles:
        return
    boxes = np.array([(*thing.points.min(axis=0), *thing.points.max(axis=0)) for thing in things])
    for on in circles:
        radius, centre = things[on].outline.circle_mm, np.array(things[on].centre_mm)
        outside = np.maximum(boxes[:, :2] - centre, centre - boxes[:, 2:]).max(axis=1)
        for by in np.flatnonzero(outside <= 1.01 * radius + reach_mm).tolist():
            other = things[by].outline.circle_mm
            if min(on, by) >= loose or (other and by <= on):
                continue
            for nearest in [things[by].centre_mm] if other else _nearest(centre, things[by].points):
                x, y = (centre - nearest).tolist()
                apart = math.hypot(x, y)
                if apart and (gap := apart - radius - other) <= reach_mm:
                    normal = x / apart, y / apart
                    point = nearest[0] + other * normal[0], nearest[1] + other * normal[1]
                    yield contact_between(things, loose, on, by, point, normal, gap)


def _nearest(centre: Points, corners: Points) -> list[Point]:
    """The points of a polygon's rim that are nearer to `centre` than those beside them."""
    edges = np.roll(corners, -1, axis=0) - corners
    offsets = centre - corners
    share = (offsets * edges).sum(axis=1) / (edges * edges).sum(axis=1)
    facing = offsets[:, 0] * edges[:, 1] > offsets[:, 1] * edges[:, 0]
    on_edge = facing & (share > 0) & (share < 1)
    on_corner = (share <= 0) & (np.roll(share, 1) >= 1) & (facing | np.roll(facing, 1))
    points = (corners + edges * share.clip(0, 1)[:, None])[on_edge | on_corner]
    return [(x, y) for x, y in points.tolist()]


def _corner_contacts(things: Sequence[Piece], loose: int, reach_mm: float) -> Iterator[Contact]:
    polygons = [index for index, thing in enumerate(things) if not thing.outline.circle_mm]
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
        & (np.minimum(ahead, behind) > -_FLUSH)
    )
    # The slope to a lower neighbour, signed by the side that it is on.
    slopes = np.where(ahead < behind, -ahead, behind)[presses]
    slopes[np.minimum(ahead, behind)[presses] > -_FLAT] = 0.0
    corner, edge = corner[presses], edge[presses]
    offset = corners[corner] - corners[edge]
    distance = (offset * along[edge]).sum(axis=1).clip(0, lengths[edge])
    points = corners[edge] + along[edge] * distance[:, None]
    gaps = (offset * outward[edge]).sum(axis=1)
    end = np.where(distance < lengths[edge] / 2, edge, after[edge])
    at_corner = convex[end] & (np.minimum(distance, lengths[edge] - distance) <= reach_mm)

    meetings: dict[tuple[int, int], list[Contact]] = defaultdict(list)
    columns = corner, edge, end, at_corner, points, outward[edge], gaps, slopes
    for mine, side, theirs, pointed, (x, y), (nx, ny), gap, slope in zip(
        *(column.tolist() for column in columns), strict=True
    ):
        on, by = int(owner[mine]), int(owner[side])
        contact = contact_between(things, loose, on, by, (x, y), (nx, ny), gap)
        if slope and gap > _EXACT_MM:
            contact = contact._replace(rock_rad=-slope if on > by else slope)
        key = (min(mine, theirs), max(mine, theirs)) if pointed else (mine, -1 - side)
        meetings[key].append(contact)
    return filter(None, map(_one_of, meetings.values()))


def _one_of(contacts: list[Contact]) -> Contact | None:
    """Where corner meets corner: nothing, if they could slip past each other on either side."""
    if len(contacts) == 1:
        return contacts[0]
    normals = [contact.normal for contact in contacts]
    if any(ax * bx + ay * by < _KNIFE_EDGE for ax, ay in normals for bx, by in normals):
        return None
    x, y = map(sum, zip(*normals, strict=True))
    length = math.hypot(x, y)
    rock_rad = min((contact.rock_rad for contact in contacts), key=abs)
    return contacts[0]._replace(normal=(x / length, y / length), rock_rad=rock_rad)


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


def seated(pieces: Sequence[Piece], contacts: Sequence[Contact]) -> list[Piece]:
    """Closes the hairline gaps and overlaps, which up a tall stack would add up to a real drop.

    The pieces must be in order of height. Moving them straight down would unsettle slanted
    contacts, so a stack with any is left alone unless the gaps are large in sum.
    """
    below = defaultdict(list)
    for contact in contacts:
        lower, upper, rise = contact.on, contact.by, -contact.normal[1]
        if contact.by == FIXED:
            lower, upper, rise = upper, lower, -rise
        if rise > 0.5:
            below[upper].append((lower, contact.gap_mm / rise))
    lifts = {FIXED: 0.0}
    for index in range(len(pieces)):
        lifts[index] = max((lifts[lower] - gap for lower, gap in below[index]), default=0.0)
    slanted = any(abs(contact.normal[0] * contact.normal[1]) > 1e-3 for contact in contacts)
    if slanted and all(
        abs(lifts[n]) < _SEATING_SIZES * p.outline.size for n, p in enumerate(pieces)
    ):
        return list(pieces)
    return [
        piece.at(piece.pose.moved(dy=lifts[index])) if abs(lifts[index]) > 1e-9 else piece
        for index, piece in enumerate(pieces)
    ]
