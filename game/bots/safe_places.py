"""Searches for the placement that survives the largest error."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from cloudcastle.game.referee.stacking import Site
from cloudcastle.game.workers import stop_if_cancelled
from cloudcastle.physics.engine.trials import Trial, try_drop
from cloudcastle.physics.model import Piece, Pose, Role

PLACES_AT_A_TIME = 24
MOST_ROUNDS = 4
ANGLES = [math.radians(degrees) for degrees in range(-24, 25, 6)]
ERROR_RAD_PER_MM = math.radians(1.5)
ERROR_DROP_MM = 3.0
UPRIGHT_RAD = math.radians(13)
STEADY = Trial(falls=False, movement_mm=15.0)

_TILT_MM_A_RAD = 150.0  # a level seat leaves a better base than a slightly lower one


class SafePlace(NamedTuple):
    pose: Pose
    stands: bool
    errors_survived: int = 0


def safest_place(
    site: Site,
    name: str,
    whim: Random,
    errors_mm: Sequence[float],
    finalists: int,
    tidy: bool = False,
) -> SafePlace:
    """The first place that survives every error, or else the best of `finalists` that stand.

    `tidy` tries first what a person would build: upright, on its feet, and on top.
    """
    seats: list[Piece] = []
    for _ in range(MOST_ROUNDS):
        seats = _likely_seats(site, name, whim) or seats
        if tidy:
            seats.sort(key=partial(_untidiness, site))
        standing = (seat for seat in seats if _is_steady(site, seat))
        best, unmet = None, list(errors_mm)
        for seat in islice(standing, finalists):
            best = best or seat
            while unmet and _survives(site, seat, unmet[0]):
                best, unmet = seat, unmet[1:]
            if not unmet:
                break
        if best:
            return SafePlace(best.pose, True, len(errors_mm) - len(unmet))
    return SafePlace(seats[0].pose, stands=False)


def _untidiness(site: Site, seat: Piece) -> tuple[bool, bool, bool]:
    x, reach = seat.pose.x, seat.outline.size / 3
    under_middle = min(site.top_between(x - reach, x), site.top_between(x, x + reach))
    hangs = under_middle < seat.bottom - reach / 2
    on_floor = site.lands_on(seat.outline, seat.pose) is Role.FLOOR
    return hangs, abs(seat.pose.angle) > UPRIGHT_RAD, on_floor


def _survives(site: Site, seat: Piece, error_mm: float) -> bool:
    return all(missed and _is_steady(site, missed) for missed in _misses(site, seat, error_mm))


def _misses(site: Site, seat: Piece, error_mm: float) -> Iterator[Piece | None]:
    for error in (-error_mm, error_mm):
        # Tilted towards the side that it is off by, which is the worse way.
        aim = seat.pose.moved(dx=error, turn=-error * ERROR_RAD_PER_MM)
        yield site.hovering(seat.name, aim, ERROR_DROP_MM)


def _is_steady(site: Site, held: Piece) -> bool:
    stop_if_cancelled()
    return try_drop(site.ground, site.standing, site.drop(held, gently=False), STEADY) <= STEADY


def _likely_seats(site: Site, name: str, whim: Random) -> list[Piece]:
    """Places across the recess, each at the angle at which it sits lowest, best seated first.

    Geometry only sets the order of the trials. The physics decides.
    """
    width = site.castle.recess_width
    ranked = []
    for slot in range(PLACES_AT_A_TIME):
        x = width * ((slot + whim.random()) / PLACES_AT_A_TIME - 0.5)
        flip = whim.random() < 0.5
        held = [site.hovering(name, Pose(x, 0, angle, flip), 0) for angle in ANGLES]
        if seats := [seat for seat in held if seat]:
            seat = min(seats, key=lambda seat: seat.pose.y)
            cradled = seat is not seats[0] and seat is not seats[-1]
            at_rim = abs(x) + seat.outline.radius > width / 2
            awkwardness = seat.pose.y + _TILT_MM_A_RAD * abs(seat.pose.angle)
            ranked.append(((not cradled, at_rim, awkwardness), seat))
    return [seat for _, seat in sorted(ranked, key=lambda entry: entry[0])]
