"""Where a true circle comes to rest when it is lowered, or something is lowered onto it."""

import math

import numpy as np

from cloudcastle.physics.model import Piece, Points

_NARROWING = 1 - 1e-9  # so that it goes past what it only brushes


def landing_height(piece: Piece, under: Piece) -> float:
    """Of its centre of mass, where one of the two is a circle. Minus infinity if they miss."""
    radius = piece.outline.circle_mm + under.outline.circle_mm
    if piece.outline.circle_mm:
        below = np.array([under.pose[:2]]) if under.outline.circle_mm else under.points
        return _highest_touch(piece.pose.x, radius, below)
    # Upside down, it is the circle that is lowered onto the polygon.
    flipped = (piece.points[::-1] - (0, piece.pose.y)) * (1, -1)
    return under.pose.y + _highest_touch(under.pose.x, radius, flipped)


def _highest_touch(x: float, radius: float, corners: Points) -> float:
    across = corners[:, 0] - x
    near = abs(across) < radius * _NARROWING
    on_corners = corners[near, 1] + np.sqrt(radius**2 - across[near] ** 2)
    edges = np.roll(corners, -1, axis=0) - corners
    starts, edges = corners[edges[:, 0] < 0], edges[edges[:, 0] < 0]
    starts = starts + radius * edges[:, ::-1] * (1, -1) / np.hypot(*edges.T)[:, None]
    share = (x - starts[:, 0]) / edges[:, 0]
    on_edges = (starts[:, 1] + share * edges[:, 1])[(share >= 0) & (share <= 1)]
    return float(np.concatenate((on_corners, on_edges)).max(initial=-math.inf))
