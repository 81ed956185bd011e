"""Rocks each piece of a stack into its seat by itself, so that only what brings it down is left."""

import cmath
from collections.abc import Sequence
from dataclasses import replace

from cloudcastle.physics.easing import eased
from cloudcastle.physics.engine.world import STEP_HZ
from cloudcastle.physics.model import Ground, Piece, Pose, Role, Solid
from cloudcastle.physics.tester.simulation.run import Simulation
from cloudcastle.physics.tester.statics.analysis import Statics


def one_by_one(ground: Ground, pieces: Sequence[Piece], tolerance_mm: float) -> list[Piece]:
    """From the bottom up, unloaded, and with those below held. What would give way is left."""
    placed: list[Piece] = []
    for piece in pieces:
        held = (*ground, *(Solid(lower, Role.CASTLE) for lower in placed))
        gaps = [piece.shape.distance(lower.shape) for lower in pieces[: len(placed)]]
        if gaps and min(gaps) <= tolerance_mm:
            support = gaps.index(min(gaps))
            piece = piece.at(_carried(piece.pose, pieces[support].pose, placed[support].pose))
        (bare,) = eased(held, [replace(piece, loads=())], tolerance_mm)
        if not Statics(held, [bare]).holds:
            run = Simulation(held, [bare], STEP_HZ, tolerance_mm)
            bare = bare if run.gives_way else run.ends[0]
        placed.append(piece.at(bare.pose))
    return placed


def _carried(pose: Pose, start: Pose, end: Pose) -> Pose:
    turn = end.angle - start.angle
    arm = complex(pose.x - start.x, pose.y - start.y) * cmath.rect(1, turn)
    return Pose(end.x + arm.real, end.y + arm.imag, pose.angle + turn, pose.flip)
