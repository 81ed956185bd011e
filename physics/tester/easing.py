"""Takes the small gaps and overlaps out of a stack that was measured or exported."""

import math
from collections.abc import Sequence

import shapely

from cloudcastle.physics import circles
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import until_rest
from cloudcastle.physics.engine.world import STEP_HZ
from cloudcastle.physics.model import Ground, Piece
from cloudcastle.physics.tester.case import engine_reach_mm
from cloudcastle.physics.tester.simulation import SAMPLE_HZ, engine_scale, scaled_world, unscaled

_STEEPEST = 1.5  # an overlap on a slope takes a longer rise than it is deep


def eased(ground: Ground, pieces: Sequence[Piece], tolerance_mm: float) -> list[Piece]:
    """First each piece goes up or down onto what is under it; then the engine parts the rest."""
    stacked = _restacked(ground, pieces, tolerance_mm, engine_reach_mm(pieces))
    if not overlapping(ground, stacked, engine_reach_mm(pieces)):
        return stacked
    world = scaled_world(ground, stacked, STEP_HZ)  # it has no gravity yet
    for _ in until_rest(world, SAMPLE_HZ):
        pass
    poses = dict(zip((piece.name for piece in world.pieces), world.poses(), strict=True))
    return [piece.at(unscaled(poses[piece.name], engine_scale(pieces))) for piece in pieces]


def _restacked(
    ground: Ground, pieces: Sequence[Piece], tolerance_mm: float, fine_mm: float
) -> list[Piece]:
    """A piece goes with what it was on, so that errors do not add up in a tall stack."""
    things = [*(solid.body for solid in ground), *pieces]
    shapes = [shapely.Polygon(thing.points) for thing in things]
    tree, rises = shapely.STRtree(shapes), dict.fromkeys(range(len(ground)), 0.0)
    most = tolerance_mm * (1 + 1e-6)
    for index in sorted(range(len(ground), len(things)), key=lambda n: things[n].pose.y):
        near = tree.query(shapes[index], "dwithin", most).tolist()
        needs = [
            (rises[other] + rise, rise)
            for other in near
            if other in rises
            and abs(rise := _rise_onto(things[index], things[other], most)) < _STEEPEST * most
        ]
        rise, own = max(needs, default=(0.0, 0.0))
        rises[index] = rise - own if abs(own) < min(fine_mm, 0.1) else rise
    moved = enumerate(pieces, len(ground))
    return [piece.at(piece.pose.moved(dy=rises[index])) for index, piece in moved]


def _rise_onto(piece: Piece, under: Piece, most_mm: float) -> float:
    """From its place to where it touches from above; infinite if it is not above."""
    if piece.outline.circle_mm or under.outline.circle_mm:
        return circles.landing_height(piece, under) - piece.pose.y
    raised = piece.pose.moved(dy=_STEEPEST * most_mm)
    around = Obstacles((), [under])
    if around.overlaps(piece.outline, raised):
        return math.inf
    return around.lowered(piece.outline, raised).y - piece.pose.y


def overlapping(ground: Ground, pieces: Sequence[Piece], depth_mm: float) -> bool:
    things = (*pieces, *(solid.body for solid in ground))
    shapes = [shapely.Polygon(thing.points) for thing in things]
    cores = shapely.buffer(shapes, -depth_mm - 1e-6, quad_segs=4)
    one, other = shapely.STRtree(shapes).query(cores, "intersects")
    return bool(((one != other) & ((one < len(pieces)) | (other < len(pieces)))).any())
