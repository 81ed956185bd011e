"""Any stroke becomes a shape that the engine takes, or is refused."""

import math
from random import Random

import numpy as np
import pytest
import shapely

from cloudcastle.physics.convex import convex_parts
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.files.drawn import DrawnCastle, DrawnPiece, castle_from
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, slab
from cloudcastle.physics.sketch import CASTLE_CORNERS, PIECE_CORNERS, shaped
from support import artist

BOX = [(0, 0), (300, 0), (300, 150), (0, 150)]


def shape_of(strokes, castle=False):
    made = shaped(strokes, castle, least_span=1e-3)
    return made and shapely.Polygon(made.corners)


def lowest_after_a_drop(ground, outline):
    pose = Obstacles(ground, ()).lowered_from_above(outline, Pose(0, 0)).moved(dy=3)
    world = World(ground, [Piece("dropped", outline, pose)])
    world.ramp_gravity()
    world.step(world.step_hz // 10)
    return outline.at(world.poses()[0])[:, 1].min()


@pytest.mark.parametrize("castle", [False, True])
@pytest.mark.parametrize("kind", artist.SCRIBBLES)
def test_any_scribble_is_usable_or_refused(kind, castle):
    made = 0
    for seed, points in enumerate((1, 2, 3, 5, 9, 20, 45, 110, 400, 5000)):
        size = 10 ** Random(seed).uniform(-2, 9)
        strokes = [
            [(x * size, y * size) for x, y in s] for s in artist.scribble(kind, seed, points)
        ]
        if not (shape := shape_of(strokes, castle)):
            continue
        made += 1
        corners = shape.exterior.coords[:-1]
        assert len(corners) <= (CASTLE_CORNERS if castle else PIECE_CORNERS)
        if castle:
            ground, outline = castle_from(DrawnCastle(outline=corners)).ground, Outline.box(30, 30)
        else:
            ground = (Solid(slab(-500, 500), Role.FLOOR),)
            outline = Outline.around_centre(DrawnPiece(outline=corners).outline)
            parts = sum(shapely.Polygon(part).area for part in convex_parts(outline))
            assert parts == pytest.approx(shape.area)
        assert lowest_after_a_drop(ground, outline) > -1
    assert bool(made) == (kind not in ("dots", "line"))


@pytest.mark.parametrize("strokes", [[], [[]], [[(1, 1)] * 9], [[(math.nan, 0), (math.inf, 1)]]])
def test_nothing_is_refused(strokes):
    assert shape_of(strokes) is None


@pytest.mark.parametrize(
    "strokes",
    [
        [BOX],
        [BOX[:2], BOX[2:], [BOX[2], BOX[1]], [BOX[3], BOX[0]]],
        [BOX, [(100, 50), (140, 50), (120, 90), (100, 50)]],
        [[*BOX, BOX[0], (-150, -40), BOX[0]], [(380, 0)]],
    ],
    ids=["left open", "side by side", "with a hole", "with a hair"],
)
def test_a_box_is_a_box_however_it_is_drawn(strokes):
    shape = shape_of(strokes)
    width, height = np.ptp(shape.exterior.coords, axis=0)
    assert width / height == pytest.approx(2, rel=0.08)
    assert shape.area > 0.93 * width * height


def test_a_castle_with_nothing_level_leaves_floor_for_a_unicorn():
    left, _, right, _ = shape_of([[(0, 0), (200, 130), (400, 0)]], castle=True).bounds
    assert min(184 + left, 184 - right) > 107
    assert shape_of([BOX], castle=True).bounds[2] > 1.5 * right
