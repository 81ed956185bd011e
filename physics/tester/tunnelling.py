"""The engine looks for contacts only between steps, so a thin, fast piece can miss a thin one."""

import math
from collections.abc import Iterator, Sequence

import shapely

from cloudcastle.physics.model import Ground, Piece
from cloudcastle.physics.tester.simulation import SAMPLE_HZ, Run

_FOR_GOOD = 4  # samples; a piece that only dips into a thing is pushed back sooner


def went_through(ground: Ground, pieces: Sequence[Piece], run: Run) -> Iterator[tuple[str, str]]:
    """The name of each piece that crossed a thing too fast to meet it, and that thing's."""
    stayed = run.ends.keys() - run.fallen
    standing = (piece.at(run.ends[piece.name]) for piece in pieces if piece.name in stayed)
    things = [*(solid.body for solid in ground), *standing]
    shapes = [shapely.Polygon(thing.points) for thing in things]
    tree = shapely.STRtree(shapes)

    def crossed(piece: Piece) -> Iterator[str]:
        own_mm = _thickness(shapely.Polygon(piece.points))
        path = [(sample.x_mm, sample.y_mm) for sample in run.trajectories[piece.name]]
        for start, end, later in zip(path, path[1:], path[_FOR_GOOD:], strict=False):
            spare_mm = 2 * math.dist(start, end) * SAMPLE_HZ / run.step_hz - own_mm
            if spare_mm > 0:
                now, still = (
                    set(tree.query(shapely.LineString([start, to]), "crosses"))
                    for to in (end, later)
                )
                for index in sorted(now & still):
                    if spare_mm > _thickness(shapes[index]) and things[index].name != piece.name:
                        yield things[index].name

    for piece in pieces:
        if piece.name in run.trajectories and (name := next(crossed(piece), None)):
            yield piece.name, name


def _thickness(shape: shapely.Polygon) -> float:
    return float(2 * shape.area / shape.length)
