"""Any strokes become a shape that holds all their ink, and that the engine takes."""

import math
from random import Random

import numpy as np
import pytest
import shapely

from cloudcastle.physics.convex import convex_parts
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.files.drawn import castle_from, from_strokes
from cloudcastle.physics.ink import SIDE, parse_mark
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, slab
from cloudcastle.physics.sketch.body import MOST_CORNERS
from support import artist

BOX = [(0, 0), (300, 0), (300, 150), (0, 150), (0, 10)]


def made_of(thing, castle=False):
    return from_strokes(artist.upright(thing), castle, 1e-3, 12)


def shape_of(strokes, castle=False):
    made = made_of([("pink", stroke) for stroke in strokes], castle)
    return made and shapely.Polygon(made.outline)


def lines_in_mm(made):
    corners = np.array(made.outline)
    scale = np.ptp(corners, axis=0).max() / SIDE
    return [
        (mark, np.array(mark.points * (1 + (len(mark.points) == 1))) * scale + corners.min(axis=0))
        for mark in map(parse_mark, made.ink)
        if mark.width
    ]


def placed(thing, made):
    """The strokes as they were drawn, moved and scaled as one onto the ink."""
    strokes = [
        np.array(points * 2 if len(points) == 1 else points) * (1, -1) for _, points in thing
    ]
    drawn, kept = np.concatenate(strokes), np.concatenate([line for _, line in lines_in_mm(made)])
    scale = np.ptp(kept, axis=0).max() / np.ptp(drawn, axis=0).max()
    return [shapely.LineString((s - drawn.min(axis=0)) * scale + kept.min(axis=0)) for s in strokes]


def lowest_after_a_drop(ground, outline):
    pose = Obstacles(ground, ()).lowered_from_above(outline, Pose(0, 0)).moved(dy=3)
    world = World(ground, [Piece("dropped", outline, pose)])
    world.ramp_gravity()
    world.step(world.step_hz // 10)
    return outline.at(world.poses()[0])[:, 1].min()


@pytest.mark.parametrize("castle", [False, True])
@pytest.mark.parametrize("name", artist.THINGS)
def test_every_stroke_is_in_the_picture_in_its_crayon_and_in_the_body(name, castle):
    thing = artist.THINGS[name]
    made = made_of(thing, castle)
    body, lines = shapely.Polygon(made.outline), lines_in_mm(made)
    assert [mark.crayon for mark, _ in lines] == [crayon for crayon, _ in thing]
    for stroke, (_, line) in zip(placed(thing, made), lines, strict=True):
        assert stroke.hausdorff_distance(shapely.LineString(line)) < 1  # millimetres
        assert body.contains(stroke.buffer(0.5))


@pytest.mark.parametrize("name", artist.THINGS)
def test_the_body_is_little_more_than_the_ink_and_what_it_encloses(name):
    made = made_of(artist.THINGS[name])
    ink = shapely.union_all([shapely.LineString(line).buffer(5) for _, line in lines_in_mm(made)])
    near = shapely.union_all([shapely.Polygon(part.exterior) for part in shapely.get_parts(ink)])
    body = shapely.Polygon(made.outline)
    assert body.difference(near).area < 0.05 * body.area


def test_legs_stay_apart_and_closed_shapes_are_tinted():
    made = made_of(artist.THINGS["unicorn"])
    body = shapely.Polygon(made.outline)
    left, bottom, right, _ = body.bounds
    assert (
        len(body.intersection(shapely.LineString([(left, bottom + 6), (right, bottom + 6)])).geoms)
        == 4
    )
    assert [mark.crayon for mark in map(parse_mark, made.ink) if not mark.width] == ["pink"] * 2


@pytest.mark.parametrize("castle", [False, True])
@pytest.mark.parametrize("kind", artist.SCRIBBLES)
def test_any_scribble_is_usable_and_whole(kind, castle):
    for seed, points in enumerate((9, 20, 110, 290)):
        size = 10 ** Random(seed).uniform(-2, 9)
        strokes = [
            [(x * size, y * size) for x, y in s] for s in artist.scribble(kind, seed, points)
        ]
        if not any(strokes):
            continue
        made = made_of([("blue", stroke) for stroke in strokes], castle)
        body = shapely.Polygon(made.outline)
        assert len(made.outline) <= MOST_CORNERS
        assert len(lines_in_mm(made)) == sum(map(bool, strokes))
        assert all(body.covers(shapely.LineString(line)) for _, line in lines_in_mm(made))
        if castle:
            ground, outline = castle_from(made).ground, Outline.box(30, 30)
        else:
            ground, outline = (
                (Solid(slab(-500, 500), Role.FLOOR),),
                Outline.around_centre(made.outline),
            )
            parts = sum(shapely.Polygon(part).area for part in convex_parts(outline))
            assert parts == pytest.approx(body.area)
        assert lowest_after_a_drop(ground, outline) > -1


@pytest.mark.parametrize("strokes", [[], [[]], [[(1, 1)] * 9], [[(math.nan, 0), (math.inf, 1)]]])
def test_nothing_is_refused(strokes):
    assert shape_of(strokes) is None


@pytest.mark.parametrize(
    "strokes",
    [
        [BOX],
        [
            [(20, 0), (280, 0)],
            [(300, 15), (300, 135)],
            [(285, 150), (15, 150)],
            [(0, 135), (0, 15)],
        ],
        [BOX, [(100, 50), (140, 50), (120, 90), (100, 50)]],
    ],
    ids=["nearly closed", "side by side, with gaps", "with a hole"],
)
def test_a_box_is_a_box_however_it_is_drawn(strokes):
    shape = shape_of(strokes)
    width, height = np.ptp(shape.exterior.coords, axis=0)
    assert width / height == pytest.approx(2, rel=0.1)
    assert shape.area > 0.93 * width * height


def test_a_castle_with_nothing_level_leaves_floor_for_a_unicorn():
    left, _, right, _ = shape_of([[(0, 130), (200, 0), (400, 130)]], castle=True).bounds
    assert min(184 + left, 184 - right) > 107
    assert shape_of([BOX], castle=True).bounds[2] > 1.4 * right
