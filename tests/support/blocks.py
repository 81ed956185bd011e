"""Blocks and tables whose behaviour mechanics can predict."""

from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, slab

FLOOR = (Solid(slab(-1000, 1000), Role.FLOOR),)


def block(name, x, bottom, width=50, height=15, **fields):
    return Piece(name, Outline.box(width, height), Pose(x, bottom + height / 2), **fields)


def ledge(height, right=0, role=Role.CASTLE):
    """Fixed ground from the far left to `right`."""
    return Solid(block("ground", right - 200, 0, 400, height), role)


def set_down(piece, from_mm=0):
    return Drop(piece.at(piece.pose.moved(dy=from_mm)), piece.pose)


def names(pieces):
    return sorted(piece.name for piece in pieces)
