"""A held piece never overlaps, and is lowered exactly to contact."""

import math

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from cloudcastle.physics.engine.hand import SWAY_PERIOD_S, Obstacles, swayed
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.model import Outline, Piece, Pose, Role
from support.blocks import FLOOR, block, ledge

SQUARE = Outline.box(20, 20)
WALL = Obstacles(FLOOR, [block("wall", 0, 0, 3, 200)])

outlines = st.sampled_from(sorted(named_outlines())).map(named_outlines().get)
poses = st.builds(
    Pose, st.floats(-200, 200), st.floats(-20, 250), st.floats(-math.pi, math.pi), st.booleans()
)


@pytest.fixture(scope="module")
def site():
    ground, standing = named_castles()["cloud-castle"].ground, []
    for x, name in [(-50, "unicorn"), (40, "white-cloud"), (10, "foal")]:
        outline = named_outlines()[name]
        pose = Obstacles(ground, standing).lowered_from_above(outline, Pose(x, 0, 0.2))
        standing = [*standing, Piece(name, outline, pose)]
    return Obstacles(ground, standing)


def everything(site):
    things = [solid.body for solid in site.ground] + list(site.standing)
    return shapely.union_all([shapely.Polygon(thing.points) for thing in things])


@settings(max_examples=60)
@given(outline=outlines, pose=poses)
def test_a_lowered_piece_touches_and_has_passed_through_nothing(site, outline, pose):
    solid, held = everything(site), site.lifted_clear(outline, pose)
    low = site.lowered(outline, held)
    assert low._replace(y=held.y) == held
    assert solid.distance(shapely.Polygon(outline.at(low))) < 1e-6
    for share in (0.2, 0.4, 0.6, 0.8, 1):
        on_the_way = shapely.Polygon(outline.at(held.towards(low, share)))
        assert solid.intersection(on_the_way).area < 1e-6


@settings(max_examples=25)
@given(outline=outlines, goals=st.lists(poses, min_size=3, max_size=6))
def test_a_held_piece_never_overlaps_wherever_it_is_dragged(site, outline, goals):
    solid, pose = everything(site), Pose(0, site.top + outline.radius + 1)
    for goal in goals:
        for _ in range(3):
            pose = site.slid(outline, pose, goal)
            assert not solid.intersects(shapely.Polygon(outline.at(pose)))


def test_a_square_lowered_corner_first_stops_at_half_its_diagonal():
    low = Obstacles(FLOOR, []).lowered_from_above(SQUARE, Pose(0, 0, math.pi / 4))
    assert low.y == pytest.approx(10 * math.sqrt(2))


def test_a_spike_stops_a_flat_underside():
    assert WALL.lowered_from_above(SQUARE, Pose(0, 0)).y == pytest.approx(210)


def test_a_piece_held_under_a_roof_is_lowered_to_the_floor():
    site = Obstacles(FLOOR, [block("roof", 0, 100)])
    assert site.lowered(SQUARE, Pose(0, 50)).y == pytest.approx(10)


def test_a_piece_slides_along_a_thin_wall_and_never_jumps_it():
    pose = Pose(-30, 50)
    for _ in range(5):
        pose = WALL.slid(SQUARE, pose, Pose(30, 120))
    assert pose.x == pytest.approx(-11.5, abs=0.5)
    assert pose.y > 100


def test_a_piece_in_the_open_reaches_its_goal():
    goal = Pose(-60, 90, 0.4, True)
    assert WALL.slid(SQUARE, Pose(-40, 50), goal) == pytest.approx(goal)


@pytest.mark.parametrize(("depth_mm", "overlaps"), [(0, False), (0.09, False), (0.11, True)])
def test_a_tenth_of_a_millimetre_is_touching_and_more_is_overlap(depth_mm, overlaps):
    assert WALL.overlaps(SQUARE, Pose(100, 10 - depth_mm)) is overlaps


@pytest.mark.parametrize(("x", "role"), [(-50, Role.CASTLE), (50, Role.FLOOR), (200, None)])
def test_the_hand_knows_what_a_piece_would_land_on(x, role):
    site = Obstacles((*FLOOR, ledge(50)), [block("a", 200, 0)])
    assert site.lands_on(SQUARE, Pose(x, 300)) is role


@pytest.mark.parametrize(("gently", "released_at"), [(True, 10), (False, 80)])
def test_only_the_gentle_hand_lowers_before_it_lets_go(gently, released_at):
    drop = WALL.drop(Piece("a", SQUARE, Pose(100, 80)), gently=gently)
    assert (drop.piece.pose.y, drop.start.y) == pytest.approx((released_at, 10))


def test_the_wobble_swings_evenly_through_the_aim():
    aim = Pose(10, 50, 0.1)
    right, middle, left = (swayed(aim, SWAY_PERIOD_S * quarter / 4) for quarter in (1, 2, 3))
    assert middle == pytest.approx(aim)
    assert right.towards(left, 0.5) == pytest.approx(aim)
    assert right.x > aim.x + 1


@pytest.mark.parametrize(
    ("left", "right", "top"), [(-90, -50, 0), (-10, 10, 25), (-90, 0, 20), (30, 90, 40)]
)
def test_the_highest_thing_between_two_places_may_be_part_of_a_slope(left, right, top):
    corners = (-40, 0), (40, 0), (40, 40)
    ramp = Piece("ramp", Outline.around_centre(corners), Pose(40 / 3, 40 / 3))
    assert Obstacles(FLOOR, [ramp]).top_between(left, right) == pytest.approx(top)


def test_a_held_piece_does_not_swallow_a_crumb():
    around, pose = Obstacles(FLOOR, [block("crumb", 30.9, 50, 0.5, 0.5)]), Pose(0, 50)
    for _ in range(5):
        pose = around.slid(SQUARE, pose, Pose(30, 50))
        assert not around.overlaps(SQUARE, pose)
