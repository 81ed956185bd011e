"""The one verdict, and what a report says beside it. The right answers are from mechanics."""

import math
import pickle
from dataclasses import replace

import pytest

from cloudcastle.physics import build_stack, check_stack, load_stack
from cloudcastle.physics.tester.description import findings
from support.closed_forms import KINDS, arch, ball, box, closed_form

METHODS = ["both", "statics"]


def check(pieces, *, trials=0, stack=None, **options):
    return check_stack(build_stack(pieces, **stack or {}), trials=trials, **options)


def first_degrees(report):
    """The label that the words lead with, and its first angle."""
    label, words = next(findings(report))
    return label, float(words.split()[0])


def ellipse(across, up, count=120):
    angles = (math.tau * (step + 0.5) / count for step in range(count))
    return [(across * math.cos(angle), up * math.sin(angle)) for angle in angles]


@pytest.mark.parametrize("seed", range(3 * len(KINDS)))
def test_a_closed_form_holds_however_it_is_mirrored_scaled_or_listed(seed):
    file, stands = closed_form(seed)
    stack = build_stack(**file)
    verdict = check_stack(stack).verdict
    assert verdict == ("stands" if stands else "falls")

    def changed(side, by):
        def piece(it):
            x, y, angle, flip = it.pose
            pose = it.pose._make((side * by * x, by * y, side * angle, flip != (side < 0)))
            return replace(it, outline=it.outline.scaled(by), pose=pose)

        ground = tuple(replace(solid, body=piece(solid.body)) for solid in stack.ground)
        return replace(stack, ground=ground, pieces=tuple(map(piece, reversed(stack.pieces))))

    for side, by in (-1, 1), (1, 0.5), (-1, 10):
        assert check_stack(changed(side, by)).verdict == verdict


@pytest.mark.parametrize("settle", [False, True])
def test_a_lever_that_goes_down_to_the_table_has_given_way_however_small_the_angle(settle):
    edge = {"polygon": [(-8, 0), (8, 0), (0, 12)], "at": (0, 0), "fixed": True}
    load = {"on": "2", "at": (300, 17), "newtons": (0, -0.5)}
    report = check([edge, box(900, 5, 0, 12)], stack={"loads": [load]}, settle=settle)
    assert (report.verdict, report.stands, report.outcome) == ("falls", False, "falls")
    assert abs(report.trajectories["2"][-1].turned_deg) < 3


@pytest.mark.parametrize("settle", [False, True])
def test_a_plank_that_tips_off_a_pile_until_its_end_lands_falls(settle):
    report = check([box(80, 16, 0, 0), box(80, 8, 52, 16)], settle=settle)
    assert (report.verdict, report.outcome, report.fallen) == ("falls", "falls", ())
    assert report.margin_mm == pytest.approx(-12)


@pytest.mark.parametrize(("gap", "verdict"), [(1.9, "settles"), (4.8, "settles"), (5.3, "falls")])
def test_a_support_is_new_if_it_was_a_quarter_of_the_least_width_away(gap, verdict):
    assert check([box(60, 20, 0, gap)]).verdict == verdict


def ladder(degrees, friction):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    middle = 1500 * cos + 20 * sin, 1500 * sin + 20 * cos
    wall = box(100, 3500, -50, 0, fixed=True, friction=0)
    rails = {"box": (3000, 40), "angle": -degrees, "at": middle}
    return check([wall, rails], stack={"friction": friction})


def test_a_ladders_margin_is_friction_and_no_lever():
    report = ladder(65, 0.3)  # it needs 0.23
    assert (report.verdict, report.margin_mm, report.failure) == ("stands", None, "slide")
    assert "meets the ground" in next(findings(report)).words


def test_a_ladder_that_slides_down_flat_falls_though_it_turns_under_45_degrees():
    assert ladder(30, 0.3).verdict == "falls"


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("source", ["polygon", "svg"])
def test_an_egg_is_unstable_on_its_end_and_rocks_on_its_side(tmp_path, monkeypatch, method, source):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.svg").write_text(
        '<svg width="90mm" height="90mm" viewBox="0 0 90 90">'
        '<ellipse cx="45" cy="45" rx="14" ry="25"/></svg>'
    )
    egg = {source: ellipse(14, 25) if source == "polygon" else "a.svg", "drop_at": 0}
    on_end, on_side = (check([egg | {"angle": angle}], method=method) for angle in (0, 90))
    assert (on_end.verdict, on_end.balance, on_end.tilt_deg) == ("marginal", "unstable", (0, 0))
    assert (on_side.verdict, on_side.balance, on_side.tilt_deg) == ("stands", "stable", (0, 0))


def test_a_block_with_rounded_corners_stands_on_its_true_flat():
    quarter = [
        (10 + 5 * math.cos(n * math.pi / 40), 35 + 5 * math.sin(n * math.pi / 40))
        for n in range(21)
    ]
    half = quarter + [(-x, y) for x, y in reversed(quarter)]
    report = check([{"polygon": half + [(-x, -y) for x, y in half], "drop_at": 0}])
    assert report.tilt_deg == pytest.approx([math.degrees(math.atan(10 / 40))] * 2, abs=0.2)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("height", "balance"), [(9, "stable"), (11, "unstable")])
def test_a_plank_on_a_log_is_stable_if_thinner_than_the_log(method, height, balance):
    report = check([ball(5, 0, fixed=True), box(80, height, 0, 10)], method=method)
    assert report.balance == balance
    assert report.verdict == ("stands" if balance == "stable" else "marginal")


@pytest.mark.parametrize(("height", "balance"), [(-6, "stable"), (6, "unstable")])
def test_a_weighted_ball_rights_itself_only_with_its_weight_down(height, balance):
    assert check([ball(20, 0, centre=(0, height))], method="statics").balance == balance


@pytest.mark.parametrize("method", METHODS)
def test_shoulders_that_hang_beside_a_blunt_tip_are_no_feet(method):
    post = [(0, 0), (1.2, 0.08), (8, 12), (8, 120), (-4, 120), (-4, 12), (-1.2, 0.08)]
    assert check([{"polygon": post, "at": (0, 0)}], method=method).verdict == "falls"


def test_a_gear_on_one_tooth_bears_only_what_it_does_on_two():
    radii = [(18, 15)[n % 2] for n in range(128)]
    teeth = [
        (r * math.sin(n * math.pi / 64), -r * math.cos(n * math.pi / 64))
        for n, r in enumerate(radii)
    ]
    report = check([{"polygon": teeth, "drop_at": 0}])
    assert report.tilt_deg == pytest.approx([180 / 64] * 2, abs=0.05)


def test_logs_that_are_set_down_a_little_off_roll_into_their_seats():
    logs = check([ball(25, x) for x in (-25, 25, 0)], trials=12)
    assert (logs.verdict, logs.survival) == ("stands", 1)


def test_the_words_lead_with_the_tower_and_name_the_ball_that_rolls_off_it():
    report = check([box(30, 120, 0, 0), ball(10, 0, density=0.001)])
    assert report.tilt_deg == (0, 0)
    assert first_degrees(report) == ("table can tilt", pytest.approx(14.0, abs=0.05))
    assert ("moves first", '"2" rolls freely at the least tilt') in findings(report)


def test_the_words_lead_with_the_tilt_at_which_a_rocker_runs_away():
    half_disc = [
        (30 * math.cos(n * math.pi / 90), -30 * math.sin(n * math.pi / 90)) for n in range(91)
    ]
    limit = math.degrees(math.asin(4 / (3 * math.pi)))
    report = check([{"polygon": half_disc, "drop_at": 0}])
    assert first_degrees(report) == ("table can tilt", pytest.approx(limit, abs=1))


def test_an_arch_in_whole_millimetres_settles_and_bears_nearly_what_the_exact_one_does():
    exact = arch(9, 180, 56)
    rough = [it | {"polygon": [(round(x), round(y)) for x, y in it["polygon"]]} for it in exact]
    rough[4] |= {"at": (0, -1)}
    stack = {"friction": 0.8}
    assert check(rough, stack=stack).verdict == "settles"
    settled = check(rough, stack=stack, settle=True)
    limit = check(exact, stack=stack).tilt_deg.left
    said = next(words for label, words in findings(settled) if label == "table can tilt")
    assert (settled.verdict, float(said.split()[0])) == ("stands", pytest.approx(limit, abs=5))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("share", [0.99, 1.01])
def test_the_published_limits_of_a_round_arch(method, share):
    """Cocchetti and Rizzi, 2020: a thickness of 0.10743 of the radius, and a friction of 0.309."""
    thin = check(arch(33, 200, 200 * 0.10743 * share), stack={"friction": 0.8}, method=method)
    assert (thin.verdict == "stands") == (share > 1)
    slippery = check(arch(33, 200, 42), stack={"friction": 0.3092 * share}, method=method)
    assert (slippery.verdict == "stands") == (share > 1)


def test_the_classical_tilt_allows_a_squeeze_and_the_words_say_so():
    report = check([box(300, 8, 0, 25, fixed=True), box(70, 25, 0, 0)])
    assert report.classic_tilt_deg == (90, 90)
    assert "squeeze" in dict(findings(report))["classical tilt"]
    assert "classical tilt" not in dict(findings(check([box(70, 25, 0, 0)])))


def test_an_outline_may_go_round_a_little_more_than_once():
    block = [(0, 0), (30, 0), (30, 10), (0, 10)]
    for tail in [(0, 0), (30, 0)], [(0, 0), (12, 0)], [(0, 0), (30, 0), (30, 10)]:
        assert check([{"polygon": block + tail, "at": (0, 0)}]).size_mm == (30, 10)


@pytest.mark.parametrize(("gap", "verdict"), [(0, "stands"), (0.5, "settles")])
def test_a_tower_too_high_for_the_engine_gets_its_verdict(gap, verdict):
    assert check([box(20, 20, 0, n * (20 + gap)) for n in range(300)]).verdict == verdict


@pytest.mark.parametrize(("x", "verdict"), [(15, "stands"), (35, "falls")])
def test_a_stack_too_unequal_for_the_engine_gets_its_verdict(x, verdict):
    pieces = [box(50, 15, 0, 0), box(50, 15, 0, 15, density=0.001), box(50, 15, x, 30, density=9e4)]
    report = check(pieces)
    assert report.verdict == verdict
    assert (report.outcome == "falls") == (verdict == "falls")


@pytest.mark.parametrize(
    "under",
    [[box(30, 15, 0, 15 * n) for n in range(200)], [box(50, 15, 0, 0, density=1e-4)]],
    ids=["high", "light"],
)
def test_a_block_rocks_into_its_seat_on_a_stack_that_the_engine_cannot_hold(under):
    top = {"box": (20, 15), "angle": 5, "drop_at": 0, "density": 50}
    assert check([*under, top]).verdict == "settles"


@pytest.mark.parametrize("ratio", [1e-8, 1e-4, 1e4, 1e8])
def test_the_weakest_piece_is_found_at_any_ratio_of_masses(ratio):
    base = box(90, 10, 0, 0, density=ratio**-0.5)
    report = check([base, box(10, 40, 0, 10, density=ratio**0.5)], method="statics")
    assert (report.moving, report.failure, report.contact) == (("2",), "tip", ("2", "1"))
    assert report.margin_mm == pytest.approx(5)


@pytest.mark.parametrize("gap", [-0.08, 0.08])
def test_a_ball_is_neutral_though_its_place_was_rounded(gap):
    report = check([{"circle": {"radius": 8}, "at": (0, 8 + gap)}])
    assert (report.verdict, report.balance) == ("stands", "neutral")


def test_a_stack_that_is_simulated_well_has_no_warning():
    report = check([box(50, 15, 0, 0), box(50, 15, 0, 15, density=0.72 * 15_000)])
    assert (report.verdict, report.stands, report.warnings) == ("stands", True, ())


def test_a_game_piece_that_rocks_into_its_seat_on_a_cloud_has_not_given_way():
    for x in range(-6, 7, 3):
        pieces = [{"piece": "white-cloud", "drop_at": 0}, {"piece": "blue-cloud", "drop_at": x}]
        assert check(pieces).verdict != "falls"


def test_a_report_can_come_back_from_another_process():
    report = check_stack(load_stack("arch"), trials=2)
    copy = pickle.loads(pickle.dumps(report))
    assert (copy, copy.forces) == (report, report.forces)
