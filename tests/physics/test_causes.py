"""Each fall is put down to what mechanics says caused it."""

import math

import pytest

from cloudcastle.physics.engine.causes import NEARBY_MM, Cause, explain
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.real_hand import RealHand, follow_path
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid
from support.blocks import FLOOR, block, ledge, set_down

CLIFF = (*FLOOR, ledge(200))  # its edge is at x = 0


def why(ground, standing, drop):
    return explain(Obstacles(ground, standing), settle(ground, standing, drop))


def test_a_balance_point_beyond_its_support():
    told = why(CLIFF, [], set_down(block("a", 5, 200, 40, 10)))
    assert told[:2] == (Cause.EDGE, "a")
    assert told.contacts == (pytest.approx((0, 200), abs=2),)


def test_a_slope_steeper_than_the_friction_angle():
    slope = math.radians(32)  # wood slides at 26.6
    ramp = Piece("ground", Outline.box(200, 20), Pose(0, 150, slope))
    ground, plank = (*FLOOR, Solid(ramp, Role.CASTLE)), block("a", 0, 0, 40, 8)
    plank = plank.at(Obstacles(ground, []).lowered_from_above(plank.outline, Pose(0, 0, slope)))
    assert why(ground, [], set_down(plank)).cause is Cause.SLIPPERY


def test_a_weight_on_the_end_of_a_plank_is_in_the_wrong_place():
    plank = block("plank", -10, 200, 100, 6)  # 600 mm² at 10 mm bear 900 up to 6.7 mm
    told = why(CLIFF, [plank], set_down(block("a", 25, 206, 30, 30)))
    assert told[:2] == (Cause.TIPPED, "plank")
    assert 25 - NEARBY_MM <= told.better.x < 6.7


def test_weight_is_blamed_only_where_no_place_nearby_bears_it():
    plank = block("plank", -10, 200, 200, 3)
    told = why(CLIFF, [plank], set_down(block("a", 86, 203, 30, 30)))
    assert told[:2] == (Cause.TOO_HEAVY, "plank")


def test_a_post_that_was_held_beyond_its_tipping_angle():
    post = block("a", 0, 0, 20, 60)  # it tips at 18.4 degrees
    post = post.at(Obstacles(CLIFF, []).lowered_from_above(post.outline, Pose(-12, 0, -0.5)))
    told = why(CLIFF, [], set_down(post))
    assert (told.cause, told.better.angle) == (Cause.CROOKED, 0)


def test_a_drop_that_would_have_stood_if_set_down():
    post = block("a", 0, 0, 20, 40)  # it tips at 26.6 degrees
    post = post.at(Obstacles(CLIFF, []).lowered_from_above(post.outline, Pose(-20, 0, 0.15)))
    assert not settle(CLIFF, [], set_down(post)).fallen
    assert why(CLIFF, [], set_down(post, from_mm=250)).cause is Cause.TOO_HIGH


def test_a_knock_by_the_real_hand():
    standing = [block("a", -12, 200, 20, 20)]
    hand = RealHand(CLIFF, standing, block("held", -60, 203, 30, 30))
    for aim in [Pose(-5, 218)] * 30 + [Pose(-60, 218)] * 30:
        hand.update(1 / 60, aim)
    fall = follow_path(CLIFF, standing, hand.path, take_back=False, filmed=True)
    told = explain(Obstacles(CLIFF, standing), fall)
    assert told[:2] == (Cause.KNOCKED, "a")
    assert told.bump[0] == pytest.approx(-22, abs=3)  # its left side
