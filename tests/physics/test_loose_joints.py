"""A joint that only rocks shut is told apart from the one that gives way."""

import pytest

from cloudcastle.physics import build_stack, check_stack
from cloudcastle.physics.tester.description import findings

BASE = {"name": "base", "box": (100, 20), "drop_at": 0}
ASKEW = {"name": "askew", "box": (60, 20), "drop_at": 0, "angle": 0.8}  # it lands on one corner


@pytest.mark.parametrize("settle", [False, True])
def test_a_fall_is_put_down_to_the_joint_that_gives_way(settle):
    top = {"name": "top", "box": (20, 10), "drop_at": 33, "angle": 0.8}
    report = check_stack(build_stack([BASE, ASKEW, top]), trials=0, settle=settle)
    assert (report.verdict, report.contact, report.moving) == ("falls", ("top", "askew"), ("top",))
    assert report.margin_mm == pytest.approx(-3, abs=0.3)


@pytest.mark.parametrize("grams", [9, 10.2, 100])
def test_the_load_that_it_can_carry_does_not_depend_on_the_load_that_is_tried(grams):
    plank = {"name": "plank", "box": (60, 4), "drop_at": 15, "angle": 0.8, "mass": 10}
    load = {"on": "plank", "at": (45, 45), "newtons": (0, -grams * 0.00981)}
    stack = build_stack([BASE, ASKEW | {"mass": 500}, plank], loads=[load])
    report = check_stack(stack, trials=0, settle=True)
    assert report.load_factor * grams == pytest.approx(10, rel=0.03)  # both arms are 15 mm
    assert report.contact == ("plank", "askew")


def test_a_tilt_that_only_closes_a_gap_is_said_to_on_either_side():
    foot = [(-30, 0.15), (-3, 0), (2, 0), (2, 20), (-30, 20)]
    stack = build_stack([{"polygon": foot, "at": (0, 0), "centre": (1, 10)}])
    report = check_stack(stack, trials=0)
    assert report.tilt_deg == pytest.approx((21.8, 5.7), abs=0.1)  # atan(4 / 10), atan(1 / 10)
    words = dict(findings(report))["loose joint"]
    assert words.startswith("to the left")
    assert float(words.split()[-2]) == pytest.approx(26.6, abs=1)  # where it slides
