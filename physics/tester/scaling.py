"""A stack in the engine, at the scale that suits the engine's tolerances."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from cloudcastle.physics.engine.world import STEP_HZ, World
from cloudcastle.physics.model import TOUCH_MM, Ground, Load, Piece, Point, Pose, Solid
from cloudcastle.physics.tester.tolerances import TYPICAL_SIZE_MM


def engine_scale(pieces: Sequence[Piece]) -> float:
    return TYPICAL_SIZE_MM / median(piece.outline.size for piece in pieces)


def engine_reach_mm(pieces: Sequence[Piece]) -> float:
    """How far from touching, or how far into each other, the engine leaves pieces at rest."""
    return 2 * TOUCH_MM / engine_scale(pieces)


def scaled_world(ground: Ground, pieces: Sequence[Piece], step_hz: int) -> World:
    scale = engine_scale(pieces)
    solids = tuple(Solid(_scaled(solid.body, scale), solid.role) for solid in ground)
    return World(solids, (_scaled(piece, scale) for piece in pieces), step_hz)


def engine_contacts(
    ground: Ground, pieces: Sequence[Piece]
) -> Iterator[tuple[tuple[int, int], Point, Point]]:
    """Each with its pair's indices, its point and its normal. The ground comes after the pieces."""
    world, scale = scaled_world(ground, pieces, STEP_HZ), engine_scale(pieces)
    world.step(1)
    numbers = {piece.name: index for index, piece in enumerate(pieces)}
    for name, other, (x, y), (nx, ny) in world.touches():
        on, by = numbers[name], len(numbers) if other is None else numbers[other]
        if on < by:
            yield (on, by), (x / scale, y / scale), (nx, ny)


def _scaled(piece: Piece, scale: float) -> Piece:
    """Its depth stays, so its weight goes with the square, and its loads must too."""
    pose = Pose(piece.pose.x * scale, piece.pose.y * scale, *piece.pose[2:])
    loads = tuple(
        Load((x * scale, y * scale), (across * scale**2, up * scale**2))
        for (x, y), (across, up) in piece.loads
    )
    return replace(piece, outline=piece.outline.scaled(scale), pose=pose, loads=loads)
