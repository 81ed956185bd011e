"""The tester against closed forms."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
import shapely

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.referee.stacking import Site
from cloudcastle.game.table import Table, seats_for
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, Stack
from cloudcastle.physics.tester.simulation.shaking import shaken, slips
from cloudcastle.physics.tester.stability import check_stack
from cloudcastle.physics.tester.xray import xray
from support.columns import Box, joints, margin_mm, overhang, random_column, stack_of, tower, wall

WOOD_DEG = math.degrees(math.atan(0.5))


def check(boxes, **ground):
    return check_stack(stack_of(boxes, **ground), trials=0)


def holds(boxes, **ground):
    return check_stack(stack_of(boxes, **ground), method="statics").equilibrium


def unit_blocks(*places):
    """Each by its right end, in block lengths, and its row."""
    return [Box(50 * right - 25, 7.5 + 15 * row, 50, 15) for right, row in places]


def shifted(boxes, dx):
    return [replace(box, x=box.x + dx) for box in boxes]


@pytest.mark.parametrize("count", [1, 2, 4, 10, 30])
@pytest.mark.parametrize("friction", [0, 0.5])
def test_a_column_reaches_half_the_harmonic_sum_and_no_further(count, friction):
    assert holds(overhang(count, 1), right=0, friction=friction)
    assert not holds(overhang(count, 1.001), right=0, friction=friction)


def test_three_blocks_with_a_counterweight_reach_one_length():
    diamond = unit_blocks((0.5, 0), (0, 1), (1, 1))
    assert holds(diamond, right=0, friction=0)
    assert not holds(shifted(diamond, 0.05), right=0, friction=0)


def test_four_blocks_reach_1_16789_lengths():
    # Paterson and Zwick: a share of the top block holds down the back of the one that reaches.
    share, reach = math.sqrt(2) - 1, (15 - 4 * math.sqrt(2)) / 8
    bottom = (2.5 - share) / 4
    top = share * (reach - 1) + (1 - share) * (bottom - 1) + 0.5
    blocks = unit_blocks((bottom, 0), (bottom - 0.5, 1), (reach, 1), (top, 2))
    assert reach == pytest.approx(1.16789, abs=1e-5)
    assert holds(blocks, right=0, friction=0)
    assert not holds(shifted(blocks, 0.05), right=0, friction=0)


def test_an_inverted_triangle_balances_with_two_rows_but_not_three():
    rows = [(0.5, 0), (0, 1), (1, 1), (-0.5, 2), (0.5, 2), (1.5, 2)]
    assert holds(unit_blocks(*rows[:3]), friction=0)
    assert not holds(unit_blocks(*rows), friction=0)


@pytest.mark.parametrize("part", range(10))
def test_a_thousand_random_columns_get_the_levers_answer(part):
    for seed in range(100 * part, 100 * part + 100):
        boxes = random_column(seed)
        stack, margin = stack_of(boxes), margin_mm(boxes)
        report = check_stack(stack)
        assert report.equilibrium == (margin > 0), seed
        if abs(margin) > 0.1:
            assert report.verdict == ("stands" if margin > 0 else "falls"), seed
        if margin > 0:
            left, right = (
                min(WOOD_DEG, *(math.degrees(math.atan(j[side] / j[2])) for j in joints(boxes)))
                for side in (0, 1)
            )
            assert report.tilt_deg == pytest.approx((left, right), abs=0.001), seed


def reordered(boxes):
    return Random(1).sample(boxes, len(boxes))


def mirrored(boxes):
    return [replace(box, x=-box.x) for box in boxes]


def scaled(boxes, by):
    return [Box(b.x * by, b.y * by, b.width * by, b.height * by, b.density) for b in boxes]


@pytest.mark.parametrize("seed", range(20))
def test_mirroring_reordering_and_scaling_change_nothing(seed):
    boxes = random_column(seed)
    first = check(boxes)
    for other, side in [
        (reordered(boxes), 1),
        (mirrored(boxes), -1),
        (scaled(boxes, 10), 1),
        (scaled(boxes, 0.5), 1),
    ]:
        report = check(other)
        assert report.equilibrium == first.equilibrium
        assert report.stands == first.stands or abs(margin_mm(boxes)) < 0.5
        if first.equilibrium:
            assert report.tilt_deg[::side] == pytest.approx(first.tilt_deg, abs=1e-4)


@pytest.mark.parametrize("by", [0.5, 1, 10])
def test_the_simulation_holds_99_per_cent_of_the_overhang_and_never_101(by):
    for share, verdict in ((0.99, "stands"), (1.01, "falls")):
        boxes = scaled(overhang(10, share), by)
        assert check(reordered(boxes), right=0).verdict == verdict
        assert check(mirrored(boxes), left=0).verdict == verdict


@pytest.mark.parametrize("gap", [0, 0.1, -0.1])
def test_a_tower_of_fifty_stands_even_with_hairline_gaps(gap):
    report = check(tower(50, gap))
    assert (report.verdict, report.warnings) == ("stands", ())


def test_a_mass_ratio_of_a_thousand_stands():
    light, heavy = tower(2)
    report = check([light, replace(heavy, density=720)])
    assert (report.verdict, report.warnings) == ("stands", ())


def test_a_squat_tower_slides_as_one_and_a_slim_one_tips_as_one():
    squat, slim = check(tower(3)), check(tower(10))
    assert squat.tilt_deg == pytest.approx((WOOD_DEG, WOOD_DEG))
    assert slim.tilt_deg == pytest.approx([math.degrees(math.atan(25 / 75))] * 2)
    assert (squat.weakest, squat.failure, squat.contact) == ("3", "slide", ("1", "ground"))
    assert (slim.weakest, slim.failure, slim.contact) == ("10", "tip", ("1", "ground"))
    assert squat.moving == ("1", "2", "3")


@pytest.mark.parametrize(("x", "stands"), [(24, True), (27, False)])
def test_an_overhanging_top_block_is_the_one_that_tips(x, stands):
    report = check([*tower(2), Box(x, 37.5, 50, 15)])
    assert (report.stands, report.equilibrium) == (stands, stands)
    assert (report.weakest, report.failure, report.moving) == ("3", "tip", ("3",))
    assert report.contact == ("3", "2")
    assert report.fallen == (() if stands else ("3",))


def test_ties_go_to_the_highest_then_the_leftmost():
    row = [Box(100, 7.5, 50, 15), Box(0, 7.5, 80, 15, 2.0), Box(200, 7.5, 50, 15)]
    assert check(row).weakest == "2"
    assert check([*row, Box(300, 10, 60, 20)]).weakest == "4"


def test_two_surfaces_use_the_geometric_mean_of_their_frictions():
    stack = stack_of(tower(1), friction=0.1)
    stack = replace(stack, pieces=(replace(stack.pieces[0], friction=0.9),))
    assert check_stack(stack, trials=0).tilt_deg.left == pytest.approx(math.degrees(math.atan(0.3)))


def test_without_friction_the_least_tilt_slides():
    report = check(tower(1), friction=0)
    assert (report.verdict, report.tilt_deg, report.failure) == ("stands", (0, 0), "slide")


@pytest.mark.parametrize(("degrees", "verdict"), [(26, "stands"), (27.2, "falls")])
def test_a_block_on_a_ramp_holds_up_to_the_angle_of_friction(degrees, verdict):
    angle = math.radians(degrees)
    ramp = Piece("ramp", Outline.box(400, 20), Pose(0, 150, angle))
    block = Piece(
        "block",
        Outline.box(50, 15),
        Pose(-17.5 * math.sin(angle), 150 + 17.5 * math.cos(angle), angle),
    )
    stack = stack_of([])
    report = check_stack(
        replace(stack, ground=(*stack.ground, Solid(ramp, Role.FLOOR)), pieces=(block,)), trials=0
    )
    assert (report.verdict, report.failure, report.contact) == (
        verdict,
        "slide",
        ("block", "ground"),
    )


def test_a_corner_that_only_meets_a_corner_holds_nothing_up():
    report = check([Box(0, 7.5, 50, 15), Box(100, 7.5, 50, 15), Box(50, 22.5, 50, 15)])
    assert not report.equilibrium
    assert report.warnings == ('"3" touches only corner to corner, which holds nothing up.',)


def test_a_floating_piece_is_named_with_its_gap():
    report = check([*tower(1), Box(0, 23, 50, 15)])
    assert (report.verdict, report.weakest, report.failure) == ("settles", "2", "unsupported")
    assert report.contact is None
    assert report.warnings == ('"2" is floating by 0.5 mm.',)


def test_a_bridge_puts_its_weight_on_its_piers_by_the_lever():
    piers = [Box(x, 10, 0.5, 20, 100) for x in (-40, 40)]
    forces = check([*piers, Box(10, 25, 120, 10, 1)]).forces
    weight = 120 * 10 * 10 * 1e-6 * 9.81
    carried = [sum(f.y_newtons for f in forces if (f.on, f.by) == ("3", by)) for by in "12"]
    assert carried == pytest.approx([weight * 30 / 80, weight * 50 / 80], rel=0.02)
    assert sum(carried) == pytest.approx(weight)


def test_a_symmetric_stack_gets_symmetric_forces():
    left, right = check(tower(1)).forces
    assert (left.x_mm, right.x_mm) == (-25, 25)
    assert left.y_newtons == pytest.approx(right.y_newtons)
    assert left.x_newtons == pytest.approx(0, abs=1e-7)


@pytest.mark.parametrize("by", [1, 10])
def test_a_trajectory_is_in_the_stacks_own_millimetres_and_seconds(by):
    path = check(scaled([Box(0, 3000, 50, 15)], by)).trajectories["1"]
    a, b, c = path[15:18]
    acceleration = (a.y_mm - 2 * b.y_mm + c.y_mm) / (b.time_s - a.time_s) ** 2
    assert acceleration == pytest.approx(-9810)


def test_survival_is_the_chance_that_two_errors_stay_within_the_margin():
    stack = stack_of([*tower(1), Box(24, 22.5, 50, 15)])
    survival = check_stack(stack, trials=200).survival
    assert survival == pytest.approx((1 + math.erf(1 / 2)) / 2, abs=0.08)
    assert check_stack(stack, trials=200).survival == survival
    assert check_stack(stack, trials=5, shake_mm=0).survival == 1


@pytest.mark.parametrize("sd_mm", [0.1, 1, 20])
def test_shaken_pieces_never_overlap(sd_mm):
    tight = [replace(box, x=box.x * 50 / 52) for box in wall(4, 3)]
    stack = stack_of(tight)
    for seed in range(5):
        copy = shaken(stack.ground, stack.pieces, next(slips(12, sd_mm, 0.5, seed)), 2)
        shapes = [shapely.Polygon(piece.points).buffer(-0.05) for piece in copy]
        assert not any(a.intersects(b) for a, b in combinations(shapes, 2))
        assert any(new.pose.x != old.pose.x for new, old in zip(copy, stack.pieces, strict=True))


def test_the_xray_gives_each_piece_the_tilt_that_it_can_bear():
    seen = xray(stack_of([*tower(1), Box(24, 22.5, 50, 15), Box(200, 40, 50, 15)]))
    tips_at = math.degrees(math.atan(1 / 7.5))
    assert seen.bearable_deg == {
        "1": pytest.approx(WOOD_DEG),
        "2": pytest.approx(tips_at),
        "3": None,
    }
    assert {force.on for force in seen.forces} == {"1", "2"}


@pytest.mark.parametrize("seed", range(1, 5))
def test_castles_that_came_to_rest_in_a_game_stand_by_both_answers(seed):
    game = GAMES["stacking"]
    table = Table.new(game, game.level("easy"), seats_for(["child"]), seed)
    while not table.is_over and len(table.view.standing) < 8:
        action = table.bot_thought()()
        table.act(action)
        if action.physical and (site := Site(table.view)).standing:
            report = check_stack(Stack(site.ground, tuple(site.standing), from_game=True), trials=0)
            assert report.verdict == "stands"
