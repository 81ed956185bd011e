"""In a fall the engine lets pieces press into each other. A stack file does not."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

import shapely

from cloudcastle.physics.model import TOUCH_MM, Piece, Pose

_WAYS_OUT = [(math.sin(math.tau * n / 16), math.cos(math.tau * n / 16)) for n in range(16)]
_TRAPPED_SIZES = 0.15
_TRIES = 5


def eased_apart(pieces: Sequence[Piece], ground: Sequence[shapely.Geometry]) -> dict[str, Piece]:
    """From the bottom up. A piece that is trapped by those before it goes first next time."""
    order = sorted(pieces, key=lambda piece: piece.pose.y)
    tries = []
    for _ in range(_TRIES):
        eased = _one_by_one(order, ground)
        shifts = [math.dist(p.pose[:2], eased[p.name].pose[:2]) / p.outline.size for p in order]
        tries.append((max(shifts, default=0.0), eased))
        trapped = next((i for i, shift in enumerate(shifts) if shift > _TRAPPED_SIZES), None)
        if not trapped:
            break
        order.insert(0, order.pop(trapped))
    return min(tries, key=lambda tried: tried[0])[1]


def _one_by_one(pieces: Sequence[Piece], ground: Sequence[shapely.Geometry]) -> dict[str, Piece]:
    shapes, cores = list(ground), [_core(shape) for shape in ground]
    eased = {}
    for piece in pieces:
        for pose in _ever_further(piece.pose):
            shape = shapely.Polygon(piece.outline.at(pose))
            core = _core(shape)
            if not (shapely.intersects(core, shapes) | shapely.intersects(shape, cores)).any():
                break
        shapes.append(shape)
        cores.append(core)
        eased[piece.name] = piece.at(pose)
    return eased


def _core(shape: shapely.Geometry) -> shapely.Geometry:
    return shapely.buffer(shape, -0.9 * TOUCH_MM, quad_segs=4)


def _ever_further(pose: Pose) -> Iterator[Pose]:
    yield pose
    for step in count():
        distance = TOUCH_MM / 5 * 1.4**step
        yield from (pose.moved(dx * distance, dy * distance) for dx, dy in _WAYS_OUT)
