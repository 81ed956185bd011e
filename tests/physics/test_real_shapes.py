"""The tester on what is round, wedged, loaded, balanced on a point or set down by hand."""

import math
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from cloudcastle.game.puzzles import TRAIL, load_puzzle
from cloudcastle.physics import InputError, build_stack, check_stack, load_stack

SLIDES_DEG = math.degrees(math.atan(0.5))
HOOK = [(0, 0), (2, 6), (40, 6), (45, -50), (65, -50), (55, 12)]
HOOK += [(-x, y) for x, y in reversed(HOOK[1:])]


def check(pieces, *, trials=0, stack=None, **options):
    return check_stack(build_stack(pieces, **stack or {}), trials=trials, **options)


def box(width, height, x, bottom, **more):
    return {"box": (width, height), "at": (x, bottom + height / 2), **more}


def ball(radius, x, **more):
    return {"circle": {"radius": radius}, "drop_at": x, **more}


def ramp(degrees):
    return {"box": (400, 10), "at": (0, 130), "angle": degrees, "fixed": True}


def arc(radius, count, start, sweep):
    angles = (start + sweep * step / count for step in range(count + 1))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def perched(**more):
    return [box(16, 90, 0, 0, fixed=True), {"polygon": HOOK, "at": (0, 90), **more}]


@pytest.mark.parametrize(
    "pieces",
    [
        [ramp(12), {"box": (50, 20), "drop_at": 10}],
        [box(230, 75, 0, 0), box(230, 75, 20, 75.3)],
        [{"piece": "white-cloud", "drop_at": 0}, {"piece": "white-cloud", "drop_at": -6}],
        perched(angle=6),
    ],
    ids=["onto a ramp", "over a gap", "onto a bump", "swinging"],
)
def test_rocking_into_a_seat_is_no_fall(pieces):
    as_given, settled = check(pieces), check(pieces, settle=True, trials=4)
    assert (as_given.outcome, as_given.stands, as_given.fallen) == ("settles", False, ())
    assert (settled.verdict, settled.outcome, settled.survival) == ("stands", "stays", 1)
    assert 0.2 < settled.settled_mm < 15


def test_what_topples_does_not_settle():
    report = check([{"box": (10, 60), "drop_at": 0, "angle": 20}], settle=True)
    assert (report.outcome, report.stands, report.settled_mm) == ("falls", False, None)


@pytest.mark.parametrize("error", [-1.5, -0.5, 0.5, 1.5])
def test_a_measured_column_is_eased_together(error):
    pieces = [box(60, 20, n % 2, n * 20 + (n + 1) * error) for n in range(12)]
    report = check(pieces, settle=True, stack={"tolerance_mm": 2})
    assert report.verdict == "stands"
    assert report.settled_mm == pytest.approx(12 * abs(error), abs=0.3)


def test_a_small_overlap_is_eased_out_and_the_stack_at_best_settles():
    pair = [box(40, 20, 0, 0), box(40, 20, 39, 0)]
    assert (check(pair).verdict, check(pair).outcome) == ("settles", "settles")
    assert check(pair, settle=True).verdict == "stands"


def test_an_overlap_of_a_tenth_of_a_piece_is_eased_out_only_when_asked():
    sheets = [box(40, 4, 0, 0), box(40, 4, 0, 3.5)]
    with pytest.raises(InputError, match=r"'1' overlaps '2' by more than 0.4 mm"):
        check(sheets)
    assert check(sheets, settle=True).verdict == "stands"


def test_a_block_that_touches_the_rim_stands():
    report = check([box(30, 30, -169, 0)], stack={"ground": "cloud-castle"})
    assert (report.verdict, report.fallen) == ("stands", ())


@pytest.mark.parametrize("method", ["both", "statics"])
@pytest.mark.parametrize("fixed", [False, True])
def test_neighbours_that_only_touch_hold_nothing_up(method, fixed):
    sides = [box(80, 90, x, 0, density=8, fixed=fixed) for x in (-46, 46)]
    report = check([*sides, box(12, 12, 0, 60)], method=method)
    assert (report.verdict, report.equilibrium, report.weakest) == ("falls", False, "3")
    assert ["squeeze" in warning for warning in report.warnings] == [True]


def test_a_lid_that_only_touches_adds_no_friction():
    report = check([box(300, 8, 0, 25, fixed=True), box(70, 25, 0, 0)], tilt=True)
    assert (*report.tilt_deg, *report.topple_deg) == pytest.approx([SLIDES_DEG] * 4, abs=0.5)
    assert (report.weakest, report.failure) == ("2", "slide")


def test_a_wedge_that_its_own_weight_presses_in_is_held():
    cheeks = [[(x * 10, 0), (x * 60, 0), (x * 60, 80), (x * 18, 80)] for x in (-1, 1)]
    walls = [{"polygon": corners, "at": (0, 0), "fixed": True} for corners in cheeks]
    wedge = {"polygon": [(-13, 30), (13, 30), (17, 70), (-17, 70)], "at": (0, 0)}
    assert check([*walls, wedge], method="statics").verdict == "stands"


@pytest.mark.parametrize(("count", "radius"), [(48, 5), (80, 12), (80, 1.5)])
def test_a_corner_just_above_the_floor_is_no_foot(count, radius):
    corners = arc(radius, count, math.pi / count - math.pi / 2, math.tau)
    report = check([{"polygon": corners, "drop_at": 0}], method="statics")
    assert report.tilt_deg == pytest.approx([180 / count] * 2, abs=0.01)


def test_a_balance_on_a_point_is_unstable_from_above_and_stable_from_below():
    top = check([{"polygon": [(0, 0), (15, 45), (-15, 45)], "at": (0, 0)}], trials=6)
    assert (top.stands, top.balance, top.verdict, top.survival) == (True, "unstable", "marginal", 0)
    hanging = check(perched(), tilt=True)
    assert (hanging.balance, hanging.verdict) == ("stable", "stands")
    assert hanging.topple_deg == pytest.approx([SLIDES_DEG] * 2, abs=1)


def test_a_ball_is_neutral_on_a_floor_and_unstable_on_another():
    assert check([ball(15, 0)]).balance == "neutral"
    assert check([ball(30, 0, fixed=True), ball(10, 0)]).balance == "unstable"


def test_a_ball_rolls_down_any_slope():
    report = check([ramp(1.5), ball(12, 0)])
    assert (report.equilibrium, report.outcome) == (False, "falls")


def test_a_turned_domino_rocks_back_up_to_its_tipping_angle():
    tips_deg = math.degrees(math.atan(10 / 40))
    report = check([box(10, 40, 0, 0)], trials=100, shake_deg=tips_deg)
    assert report.survival == pytest.approx(math.erf(1 / math.sqrt(2)), abs=0.12)


@pytest.mark.parametrize(("depth", "fixed"), [(30, True), (4, True), (30, False)])
def test_a_piece_that_fits_a_slot_stays_in_it(depth, fixed):
    sides = [box(40, depth, x, 0, fixed=fixed) for x in (-32, 32)]
    assert check([*sides, box(24, 70, 0, 0)], trials=10).survival == 1


@pytest.mark.parametrize(("share", "verdict"), [(0.97, "falls"), (1.03, "stands")])
def test_three_logs_need_a_friction_of_two_less_root_three(share, verdict):
    logs = [ball(20, x) for x in (-20, 20, 0)]
    assert check(logs, stack={"friction": share * (2 - math.sqrt(3))}).verdict == verdict


def test_a_half_disc_leans_until_its_centre_of_mass_can_go_no_further():
    report = check([{"polygon": arc(30, 120, math.pi, math.pi), "drop_at": 0}], tilt=True)
    limit = math.degrees(math.asin(4 / (3 * math.pi)))
    assert report.topple_deg == pytest.approx([limit] * 2, abs=1)


def test_a_ball_leaves_a_groove_when_one_side_is_level():
    rise = 60 * math.tan(math.radians(20))
    corners = [(-60, 0), (60, 0), (60, 5 + rise), (0, 5), (-60, 5 + rise)]
    report = check([{"polygon": corners, "at": (0, 0), "fixed": True}, ball(15, 0)], tilt=True)
    assert (*report.tilt_deg, *report.topple_deg) == pytest.approx([20] * 4, abs=0.5)


@pytest.mark.parametrize(("height", "limit_n", "how"), [(80, 20 / 80, "tip"), (10, 0.5, "slide")])
def test_the_push_that_tips_a_block_and_the_one_that_slides_it(height, limit_n, how):
    block = box(40, 80, 0, 0, mass=1000 / 9.81)  # it weighs a newton
    for share, verdict in ((0.97, "stands"), (1.03, "falls")):
        push = {"on": "1", "at": (-20, height), "newtons": (share * limit_n, 0)}
        report = check([block], stack={"loads": [push]})
        assert report.verdict == verdict
    assert report.failure == how


@pytest.mark.parametrize(("share", "verdict"), [(0.97, "stands"), (1.03, "falls")])
def test_a_load_tips_a_lever_when_its_moment_is_the_greater(share, verdict):
    plank = box(300, 10, -50, 0, mass=40, flip=True)
    load = {"on": "1", "at": (100, 10), "newtons": (0, -share * 0.040 * 9.81 * 50 / 100)}
    assert check([plank], stack={"loads": [load], "ground": {"right": 0}}).verdict == verdict


def test_statics_alone_simulates_nothing():
    report = check([box(10, 40, 0, 0)], trials=50, method="statics")
    assert (report.stands, report.outcome, report.survival) == (None, None, None)
    assert (report.verdict, report.trajectories) == ("stands", {})


def test_a_caller_may_have_run_the_solver_with_other_threads():
    script = (
        "import highspy; from cloudcastle.physics import *\n"
        "own = highspy.Highs(); own.silent(); own.setOptionValue('threads', 2)\n"
        "own.addVar(0, 1); own.run()\n"
        "assert check_stack(load_stack('tower'), trials=0).equilibrium"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_a_stack_tells_its_pieces_and_shows_in_a_notebook():
    stack = build_stack([ball(1, 3, name="<b>", density=1)], units="cm", depth=2)
    (piece,) = stack.pieces
    assert (*piece.centre_mm, piece.mass_g) == pytest.approx((30, 10, 2 * math.pi))
    assert {round(math.dist(at, (30, 10)), 6) for at in piece.outline_mm} == {10}
    for shown in (stack, check_stack(stack, trials=0)):
        assert "<b>" in ElementTree.fromstring(shown._repr_svg_()).itertext()


def test_one_stack_gives_one_report_in_any_unit():
    def report(units, mm):
        pieces = [box(127 / mm, 12.7 / mm, 0, 0), ball(6.35 / mm, 25.4 / mm, fixed=True)]
        load = {"on": "1", "at": (-50.8 / mm, 12.7 / mm), "newtons": (0, -0.2)}
        stack = {"units": units, "depth": 25.4 / mm, "loads": [load]}
        return check(pieces, trials=3, stack=stack | {"ground": {"left": -38.1 / mm}}).as_json()

    assert report("mm", 1) == report("cm", 10) == report("m", 1000) == report("in", 25.4)


@pytest.mark.parametrize("name", TRAIL)
def test_each_puzzles_solution_stands_once_it_has_settled(name):
    puzzle = load_puzzle(name)
    placed = (puzzle.pieces[piece].at(pose) for piece, pose in puzzle.solution)
    stack = replace(puzzle.stack, pieces=(*puzzle.stack.pieces, *placed))
    report = check_stack(stack, trials=0, settle=True)
    assert (report.stands, report.equilibrium) == (True, True)


def test_stacks_that_stand_apart_have_no_joint_centre_of_mass():
    """Both slide at the same tilt. Each has its own centre 50 mm from its edges."""
    apart = build_stack([{"box": (100, 10), "drop_at": x} for x in (-100, 100)])
    report = check_stack(apart, trials=0)
    assert report.moving == ("1", "2")
    assert report.margin_mm == pytest.approx(50)


def test_an_arch_is_not_explained_by_the_lever():
    assert check_stack(load_stack("arch"), trials=0).margin_mm is None
