"""Which of the places that nearly touch can carry a piece, and where exactly they do."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cloudcastle.physics.model import Outline, Piece, Point
from cloudcastle.physics.tester import tolerances
from cloudcastle.physics.tester.statics.contacts import FLAT_MM, Contact, uppermost
from cloudcastle.physics.tester.tolerances import EXACT_MM, FLUSH_RAD, NESTED_SHARE, REGULAR_SHARE

_FEWEST_CORNERS = 8  # of an outline with a curve in it


class _Curve(NamedTuple):
    """The circle that a rim follows at some place."""

    centre: complex
    radius_mm: float  # negative in a hollow
    flat_mm: float


def feet(contacts: Sequence[Contact], pieces: Sequence[Piece]) -> list[Contact]:
    """A curve touches at one point, and a corner that hangs counts only as it would once down."""
    carried = defaultdict(set)
    for upper, lower, rise in map(uppermost, contacts):
        if rise > 0.5:
            carried[lower].add(upper)

    @cache
    def centre_with_load(index: int) -> Point:
        load, waiting = {index}, [index]
        while waiting:
            waiting += (above := carried[waiting.pop()] - load)
            load |= above
        weights = [pieces[n].mass_g for n in load]
        x, y = np.average([pieces[n].centre_mm for n in load], axis=0, weights=weights).tolist()
        return x, y

    found: list[Contact] = []
    for _, group in groupby(contacts, key=lambda contact: contact[:2]):
        pair = _smoothed(list(group))
        for contact in pair:
            alike = [it for it in pair if math.dist(it.normal, contact.normal) < FLUSH_RAD]
            if below := [it for it in alike if it.gap_mm < contact.gap_mm - EXACT_MM]:
                found += _once_down(contact, below, centre_with_load(uppermost(contact)[0]))
            else:
                found.append(contact)
    return found


def widened(contacts: Sequence[Contact], reach_mm: float) -> list[Contact]:
    """Each as a patch, for places that are only known so well. A curve's is never exact."""
    reaches = (max(reach_mm, tolerances.CURVE_PLAY_FLATS * it.flat_mm) for it in contacts)
    pairs = zip(contacts, reaches, strict=True)
    return [contact.moved(along) for contact, reach in pairs for along in sorted({-reach, reach})]


def _once_down(hanging: Contact, lower: list[Contact], centre: Point) -> Iterator[Contact]:
    """Rocking onto it carries the centre of mass that way. If past it, the piece does not stay."""
    (x, y), (nx, ny) = hanging.point, hanging.normal

    def along_mm(other: Contact) -> float:
        return (other.point[0] - x) * ny - (other.point[1] - y) * nx

    turn_rad = max((hanging.gap_mm - it.gap_mm) / (abs(along_mm(it)) + EXACT_MM) for it in lower)
    shift_mm = turn_rad * abs((centre[0] - x) * nx + (centre[1] - y) * ny)
    if shift_mm < abs(to_foot_mm := along_mm(min(lower, key=lambda it: it.gap_mm))):
        yield hanging.moved(math.copysign(shift_mm, to_foot_mm))


def _smoothed(pair: list[Contact]) -> list[Contact]:
    """In place of the corners along a curve, the point at which the curve itself touches."""
    plain, smooth = [], []
    for contact in pair:
        curves = [
            _curve_at(*it, contact.point)
            for it in zip(contact.things, contact.radii_mm, strict=True)
        ]
        if any(curves) and (true := _where_curves_touch(contact, curves)):
            smooth.append((math.dist(true.point, contact.point) / true.flat_mm, true))
        else:
            plain.append(contact)
    kept: list[Contact] = []
    for flats_off, contact in sorted(smooth, key=lambda it: it[0]):
        is_new = all(math.dist(contact.point, it.point) > contact.flat_mm for it in kept + plain)
        if flats_off <= 1 and is_new:
            kept.append(contact)
    return plain + kept or [min(pair, key=lambda contact: contact.gap_mm)]


def _where_curves_touch(contact: Contact, curves: list[_Curve | None]) -> Contact | None:
    point, normal = complex(*contact.point), complex(*contact.normal)
    on, by = (
        curve or _Curve(point + side * radius * normal, radius, 0.0)
        for curve, radius, side in zip(curves, contact.radii_mm, (1, -1), strict=True)
    )
    apart = on.radius_mm + by.radius_mm
    if abs(apart) <= NESTED_SHARE * abs(on.radius_mm):
        return None
    if FLAT_MM not in (on.radius_mm, by.radius_mm):
        normal = cmath.rect(1, cmath.phase((on.centre - by.centre) * apart))
    sharper, side = (on, -1) if abs(on.radius_mm) < abs(by.radius_mm) else (by, 1)
    point = sharper.centre + side * sharper.radius_mm * normal
    return contact._replace(
        point=(point.real, point.imag),
        normal=(normal.real, normal.imag),
        radii_mm=(on.radius_mm, by.radius_mm),
        flat_mm=max(on.flat_mm, by.flat_mm),
    )


def _curve_at(thing: Piece, radius_mm: float, point: Point) -> _Curve | None:
    if 0 < radius_mm < FLAT_MM or len(thing.outline.corners) < _FEWEST_CORNERS:
        return None
    curves = _curves(thing.outline.mirrored if thing.pose.flip else thing.outline)
    distances = np.hypot(*(thing.points - point).T)
    if not (curve := curves.get(int(distances.argmin()))) or distances.min() > curve.flat_mm:
        return None
    x, y, angle, _ = thing.pose
    return curve._replace(centre=complex(x, y) + curve.centre * cmath.rect(1, angle))


@lru_cache(1024)
def _curves(outline: Outline) -> dict[int, _Curve]:
    """For each corner between two flats that stand for a curve."""
    corners = outline.points @ (1, 1j)
    ahead = np.roll(corners, -1) - corners
    behind, lengths = np.roll(ahead, 1), abs(ahead)
    turns = np.angle(ahead / behind)
    is_regular = all(np.ptp(it) < REGULAR_SHARE * it.max() for it in (lengths, turns))
    if is_regular and len(corners) <= tolerances.MOST_TRUE_SIDES:
        return {}
    steeper = np.maximum(abs(turns), abs(np.roll(turns, -1)))
    longer = np.maximum(np.roll(lengths, 1), np.roll(lengths, -1))
    is_curve = (
        (turns * np.roll(turns, -1) > 1e-8)
        & (steeper <= tolerances.CURVE_TURN_RAD)
        & (lengths * steeper / 8 <= tolerances.CURVE_SAG_SIZES * outline.size)
        & (lengths <= tolerances.CURVE_FLAT_RATIO * longer)
    )
    curves = {}
    for n in np.flatnonzero(is_curve & np.roll(is_curve, 1)).tolist():
        a, b = complex(-behind[n]), complex(ahead[n])
        inward = a * b * (a - b).conjugate() / (2j * (a.conjugate() * b).imag)
        radius = math.copysign(abs(inward), turns[n])
        curves[n] = _Curve(complex(corners[n]) + inward, radius, max(abs(a), abs(b)))
    return curves
