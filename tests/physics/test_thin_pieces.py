"""A thin piece that falls fast lands on a thin shelf, and does not pass through it."""

import pytest

from cloudcastle.physics import build_stack, check_stack

LEGS = [{"box": (20, 100), "drop_at": x} for x in (-50, 50)]


@pytest.mark.parametrize("fixed", [True, False])
@pytest.mark.parametrize("drop_mm", [150, 300, 307, 2000])
@pytest.mark.parametrize("thick_mm", [0.25, 1])
def test_a_card_lands_on_the_shelf(fixed, drop_mm, thick_mm):
    shelf = {"box": (120, thick_mm), "drop_at": 0, "fixed": fixed}
    card = {"name": "card", "box": (60, thick_mm), "at": (0, 100 + drop_mm)}
    report = check_stack(build_stack([*LEGS, shelf, card]), trials=0)
    assert report.trajectories["card"][-1].y_mm == pytest.approx(100 + 1.5 * thick_mm, abs=0.3)
