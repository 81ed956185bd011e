"""How safe a place is, against the law of the lever."""

import pytest

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.margin import STEP_MM, Survey
from cloudcastle.physics.model import Pose, Role, Solid
from support.blocks import block, ledge


def survey(ground, standing=(), width=30, height=30):
    return Survey(Obstacles(ground, standing), block("a", 0, 0, width, height))


def pillar(x, width):
    return Solid(block("ground", x, 0, width, 100), Role.CASTLE)


def test_the_best_place_is_the_middle_of_the_widest_pillar():
    first, *rest = survey((pillar(-90, 40), pillar(60, 80))).best_places()
    assert first.pose[:3] == pytest.approx((60, 115, 0), abs=STEP_MM / 2)
    assert 40 - STEP_MM <= first.margin_mm <= 40
    assert rest[-1].pose.x == pytest.approx(-90, abs=STEP_MM / 2)


@pytest.mark.parametrize(("x", "margin_mm"), [(0, 36), (20, 18), (37, 0)])
def test_the_margin_is_the_way_to_the_nearer_edge_in_whole_steps(x, margin_mm):
    assert survey((pillar(0, 80),)).margin_mm(Pose(x, 115), 60) == margin_mm


@pytest.mark.parametrize(("x", "holds"), [(5, True), (12, False)])
def test_a_place_on_a_plank_holds_until_the_plank_tips(x, holds):
    """Plank and load weigh the same, and the plank's centre is 10 mm behind the edge."""
    on_a_plank = survey((ledge(200),), [block("plank", -10, 200, 90, 10)])
    assert on_a_plank.holds(Pose(x, 225)) is holds


@pytest.mark.parametrize(("angle", "holds"), [(0.1, True), (0.4, False)])
def test_a_place_where_a_post_topples_does_not_hold_though_nothing_falls_off(angle, holds):
    post = survey((pillar(0, 300),), width=20, height=60)  # it tips at 0.32 radians
    assert post.holds(post.seat(Pose(0, 300, angle))) is holds
