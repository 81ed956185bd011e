"""Builds a stack again with an unsteady hand."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import shapely

from cloudcastle.physics.easing import eased
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.model import TOUCH_MM, Ground, Piece


class Slip(NamedTuple):
    """How far off the hand is with one piece."""

    x_mm: float
    turn_rad: float


def slips(count: int, sd_mm: float, sd_deg: float, seed: int) -> Iterator[list[Slip]]:
    """For one copy after another."""
    across, turning = Random(seed), Random(f"{seed} turns")
    sd_rad = math.radians(sd_deg)
    while True:
        yield [Slip(across.gauss(0, sd_mm), turning.gauss(0, sd_rad)) for _ in range(count)]


def shaken(
    ground: Ground, pieces: Sequence[Piece], errors: Sequence[Slip], gap_mm: float
) -> list[Piece]:
    """Each piece is set down off its place, and stays turned only if it would not rock back."""
    things = [*(solid.body for solid in ground), *pieces]
    tree = shapely.STRtree([thing.shape for thing in things])
    copy = []
    for index, (piece, error) in enumerate(zip(pieces, errors, strict=True), len(ground)):
        near = tree.query(tree.geometries[index], "dwithin", max(gap_mm, TOUCH_MM))
        under = [things[other] for other in near if other < index]
        turn = error.turn_rad if under and _stays_turned(piece, error.turn_rad, under) else 0.0
        copy.append(piece.at(piece.pose.moved(error.x_mm, 0.0, turn)))
    return eased(ground, copy, gap_mm)


def _stays_turned(piece: Piece, turn_rad: float, under: Sequence[Piece]) -> bool:
    """It does if turning it back would raise it."""
    if piece.outline.circle_mm or not turn_rad:
        return False
    outline, below = piece.outline, Obstacles((), under)
    raised = piece.pose.moved(dy=outline.radius * min(2.0, abs(turn_rad)), turn=turn_rad)
    turned = below.lowered(outline, raised)
    nearer = below.lowered(outline, raised.moved(turn=-turn_rad / 20))
    return turned.y < nearer.y - 1e-9 and not below.overlaps(outline, raised)
