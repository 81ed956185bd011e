"""How much a stack carries, and in what order it can be built."""

import math
from dataclasses import replace

import pytest

from cloudcastle.physics import InputError, build_stack, check_stack, load_stack
from cloudcastle.physics.tester.description import findings
from support.closed_forms import arch, ball, box


def loaded(pieces, at, newtons, **file):
    load = {"on": str(len(pieces)), "at": at, "newtons": newtons}
    return check_stack(build_stack(pieces, loads=[load], **file), trials=0)


@pytest.mark.parametrize("grams", [4, 25])
def test_a_ruler_of_20_g_with_a_third_beyond_the_edge_carries_10_g_at_its_tip(grams):
    ruler = box(300, 4, -50, 0, mass=20)
    report = loaded([ruler], (100, 4), (0, -grams * 0.00981), ground={"right": 0})
    assert report.load_factor == pytest.approx(10 / grams)
    assert dict(findings(report))["can carry"].startswith("10 g (0.0981 N)")
    assert (report.mass_g, *report.size_mm) == pytest.approx((20, 300, 4))


def test_a_load_over_the_support_has_no_limit_and_no_load_has_no_factor():
    assert loaded([box(40, 20, 0, 0)], (0, 20), (0, -1)).load_factor == 1_000_000
    assert check_stack(load_stack("tower"), trials=0).load_factor is None


def test_no_factor_holds_a_plank_that_its_load_only_tips_further():
    assert loaded([box(100, 4, 10, 0)], (60, 4), (0, -1), ground={"right": 0}).load_factor is None


@pytest.mark.parametrize("lid", [[], [box(300, 8, 0, 25, fixed=True)]])
def test_a_push_is_borne_up_to_the_friction_even_under_a_lid_that_only_touches(lid):
    block = box(70, 25, 0, 0, mass=1000 / 9.81)  # it weighs a newton
    assert loaded([*lid, block], (-35, 5), (0.1, 0)).load_factor == pytest.approx(5, rel=0.01)


def test_no_factor_holds_a_block_that_only_touches_two_walls():
    walls = [box(80, 90, x, 0, fixed=True) for x in (-46, 46)]
    assert loaded([*walls, box(12, 12, 0, 60)], (0, 72), (0, -1)).load_factor is None


def order_of(pieces, **file):
    """Checks on the way that every step stands when it is tested by itself."""
    stack = build_stack(pieces, **file)
    steps, built = check_stack(stack, order=True).build_order, set()
    for step in steps:
        built |= set(step)
        part = replace(stack, pieces=tuple(it for it in stack.pieces if it.name in built))
        assert check_stack(part).verdict == "stands"
    assert sum(map(len, steps)) == len(built) == len(stack.pieces)
    return steps


def test_a_tower_goes_up_from_the_bottom_and_needs_no_prop():
    assert order_of([box(40, 20, 0, y) for y in (40, 0, 20)]) == (("2",), ("3",), ("1",))


def test_a_counterweight_goes_on_before_its_load():
    plank = box(200, 10, -20, 0, name="plank")
    ends = box(20, 20, 70, 10, name="load", mass=30), box(20, 60, -110, 10, name="weight", mass=30)
    assert order_of([plank, *ends], ground={"right": 0}) == (("plank",), ("weight",), ("load",))


def test_the_search_goes_back_where_the_lowest_piece_first_is_a_dead_end():
    """The beam bears 80 g mm, and 8 more for each gram on it. After `small`, either tips it."""
    beam = [box(16, 20, 0, 0, fixed=True), box(240, 5, 0, 20, mass=10, name="beam")]
    small, near = box(4, 5, 35, 25, mass=1, name="small"), box(4, 9, 80, 25, mass=1, name="near")
    far = box(4, 9, -100, 25, mass=1.6, name="far")
    steps = order_of([*beam, small, near, far])
    assert steps == (("beam",), ("near",), ("far",), ("small",))


def test_two_ends_of_a_seesaw_go_on_together():
    beam = [box(4, 20, 0, 0, fixed=True), box(200, 5, 0, 20, name="beam")]
    ends = [box(20, 20, x, 25, name=name) for x, name in ((-80, "left"), (80, "right"))]
    assert order_of(beam + ends) == (("beam",), ("left", "right"))


def test_each_of_two_arches_needs_a_prop_of_its_own():
    stones = arch(7, 85, 30)
    steps = order_of(stones + [stone | {"at": (300, 0)} for stone in stones])
    assert [set(step) for step in steps if len(step) > 1] in (
        [{"3", "4", "5"}, {"10", "11", "12"}],
        [{"10", "11", "12"}, {"3", "4", "5"}],
    )


def test_there_is_an_order_only_if_asked_for_and_only_for_what_stands():
    assert check_stack(load_stack("tower")).build_order is None
    assert check_stack(load_stack("falls"), order=True).build_order is None
    with pytest.raises(InputError, match="at most 200 pieces"):
        check_stack(build_stack([box(9, 9, 10 * n, 0) for n in range(201)]), order=True)


def test_a_weighted_toy_rights_itself():
    toy = build_stack([ball(20, 0, centre=(0, -8), angle=30)])
    report = check_stack(toy, trials=0)
    assert report.verdict == "settles"
    assert report.trajectories["1"][-1].turned_deg == pytest.approx(-30, abs=1)
    assert check_stack(toy, settle=True).verdict == "stands"
    assert math.isclose(report.mass_g, math.pi * 4 * 0.72)
