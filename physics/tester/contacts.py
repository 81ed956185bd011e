"""Where the pieces of a stack touch each other and the ground."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from cloudcastle.physics.model import TOUCH_MM, Ground, Piece, Point

FIXED = -1  # the index that stands for any part of the ground

_REACH_MM = TOUCH_MM * (1 + 1e-6)  # a gap typed as 0.1 must count, however it rounds
_FLUSH = math.sin(math.radians(15))  # at 3 degrees, bump on bump was missed in 1 castle of 9
_SEATING_SIZES = 0.03
_KNIFE_EDGE = math.cos(math.radians(50))


class Contact(NamedTuple):
    on: int  # an index into the pieces
    by: int  # another, or FIXED
    point: Point
    normal: Point  # the way in which `by` pushes `on`
    gap_mm: float  # negative for an overlap
    friction: float


def find_contacts(ground: Ground, pieces: Sequence[Piece]) -> list[Contact]:
    """Every corner that presses on an edge. Two faces that meet give their two ends."""
    if not pieces:
        return []
    things = [*pieces, *(solid.body for solid in ground)]
    counts = np.array([len(thing.points) for thing in things])
    corners = np.concatenate([thing.points for thing in things])
    owner = np.repeat(np.arange(len(things)), counts)
    first, index = (np.cumsum(counts) - counts)[owner], np.arange(len(corners))
    after, before = (first + (index - first + step) % counts[owner] for step in (1, -1))
    lengths = np.hypot(*(corners[after] - corners).T)
    along = (corners[after] - corners) / lengths[:, None]
    outward = along[:, ::-1] * (1, -1)
    convex = (along[before] * outward).sum(axis=1) > 1e-9

    edges = shapely.STRtree(np.asarray(shapely.linestrings(np.stack((corners, corners[after]), 1))))
    corner, edge = edges.query(shapely.points(corners), "dwithin", _REACH_MM)
    presses = (
        (owner[corner] != owner[edge])
        & (np.minimum(owner[corner], owner[edge]) < len(pieces))
        & ((along[corner] * outward[edge]).sum(axis=1) > -_FLUSH)
        & ((along[before[corner]] * outward[edge]).sum(axis=1) < _FLUSH)
    )
    corner, edge = corner[presses], edge[presses]
    offset = corners[corner] - corners[edge]
    distance = (offset * along[edge]).sum(axis=1).clip(0, lengths[edge])
    points = corners[edge] + along[edge] * distance[:, None]
    gaps = (offset * outward[edge]).sum(axis=1)
    end = np.where(distance < lengths[edge] / 2, edge, after[edge])
    at_corner = convex[end] & (np.minimum(distance, lengths[edge] - distance) <= _REACH_MM)

    meetings: dict[tuple[int, int], list[Contact]] = defaultdict(list)
    columns = corner, edge, end, at_corner, points, outward[edge], gaps
    for mine, side, theirs, pointed, (x, y), (nx, ny), gap in zip(
        *(column.tolist() for column in columns), strict=True
    ):
        on, by = int(owner[mine]), int(owner[side])
        friction = math.sqrt(things[on].friction * things[by].friction)
        if on > by:
            on, by, nx, ny = by, on, -nx, -ny
        contact = Contact(on, by if by < len(pieces) else FIXED, (x, y), (nx, ny), gap, friction)
        key = (min(mine, theirs), max(mine, theirs)) if pointed else (mine, -1 - side)
        meetings[key].append(contact)
    found = (_one_of(contacts) for contacts in meetings.values())
    return sorted(contact for contact in found if contact)


def _one_of(contacts: list[Contact]) -> Contact | None:
    """Where corner meets corner: nothing, if they could slip past each other on either side."""
    if len(contacts) == 1:
        return contacts[0]
    normals = [contact.normal for contact in contacts]
    if any(ax * bx + ay * by < _KNIFE_EDGE for ax, ay in normals for bx, by in normals):
        return None
    x, y = map(sum, zip(*normals, strict=True))
    length = math.hypot(x, y)
    return contacts[0]._replace(normal=(x / length, y / length))


def unsupported(count: int, contacts: Sequence[Contact]) -> list[int]:
    """The pieces that no chain of contacts joins to the ground."""
    touching = defaultdict(list)
    for contact in contacts:
        touching[contact.by].append(contact.on)
        touching[contact.on].append(contact.by)
    joined, waiting = {FIXED}, [FIXED]
    while waiting:
        reached = set(touching[waiting.pop()]) - joined
        joined |= reached
        waiting += reached
    return [index for index in range(count) if index not in joined]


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
