"""The ruling on a piece that has not fallen, and has still given way."""

from collections.abc import Sequence

import numpy as np
import shapely

from cloudcastle.physics.model import Ground, Piece
from cloudcastle.physics.tester.tolerances import NEW_SUPPORT_WIDTHS, TOPPLED_RAD


def has_given_way(
    ground: Ground,
    starts: Sequence[Piece],
    ends: Sequence[Piece],
    tolerance_mm: float,
    touch_mm: float,
) -> bool:
    """Whether a piece has turned over, or has come to rest on a support that was far from it.

    For one that was propped and has sunk, as a ladder does, it is the end that lands that counts.
    """
    fixed = [solid.body for solid in ground]
    pairs = list(zip(starts, ends, strict=True))
    if any(abs(end.pose.angle - start.pose.angle) > TOPPLED_RAD for start, end in pairs):
        return True
    moved = [start.outline.travel(start.pose, end.pose) for start, end in pairs] + [0.0] * len(
        fixed
    )
    if max(moved) < tolerance_mm / 2:
        return False
    before, after = ([it.shape for it in (*now, *fixed)] for now in (starts, ends))
    touched, touching = (
        shapely.STRtree(shapes).query(shapes[: len(pairs)], "dwithin", touch_mm)
        for shapes in (before, after)
    )
    supports = np.bincount(touched[0]) - 1
    for index, other in touching.T.tolist():
        start, end = pairs[index]
        if other == index or moved[other] > moved[index]:
            continue
        far_mm = max(tolerance_mm, NEW_SUPPORT_WIDTHS * start.outline.least_width)
        if before[index].distance(before[other]) > far_mm:
            return True
        if supports[index] > 1 and start.pose.y - end.pose.y > far_mm:
            landed = start.points[
                shapely.dwithin(shapely.points(end.points), after[other], touch_mm)
            ]
            if not shapely.dwithin(shapely.points(landed), before[other], far_mm).all():
                return True
    return False
