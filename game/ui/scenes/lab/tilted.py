"""What the lab hands to the X-ray: the stack as gravity sees it, on its tilted table."""

from dataclasses import replace

from pygame import Vector2

from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.model import Piece, Pose, Solid, Stack


def as_tilted(stack: Stack, drop: Drop | None, tilt: float) -> tuple[Stack, Drop | None]:
    def turned(pose: Pose) -> Pose:
        x, y = Vector2(pose.x, pose.y).rotate_rad(tilt)
        return Pose(x, y, pose.angle + tilt, pose.flip)

    def with_table(piece: Piece) -> Piece:
        return piece.at(turned(piece.pose))

    if tilt:
        ground = tuple(Solid(with_table(solid.body), solid.role) for solid in stack.ground)
        stack = replace(stack, ground=ground, pieces=tuple(map(with_table, stack.pieces)))
    if drop is None:
        return stack, None
    landing = turned(drop.start)
    return stack, Drop(drop.piece.at(landing), landing)
