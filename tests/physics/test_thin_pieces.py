"""A thin piece that falls fast either lands on a thin shelf, or the report says that it did not."""

import pytest

from cloudcastle import physics

SHELF_MM = 100
SHELVES = {
    "fixed": "{name: shelf, box: [120, THICK], at: [0, 100], fixed: true}",
    "on legs": "{box: [20, 100], drop_at: -50}, {box: [20, 100], drop_at: 50}, "
    "{name: shelf, box: [120, THICK], drop_at: 0}",
}


@pytest.mark.parametrize("shelf", SHELVES)
@pytest.mark.parametrize("drop_mm", [150, 300, 307])
@pytest.mark.parametrize("thick_mm", [0.25, 10])
def test_a_card_lands_on_the_shelf_or_is_warned_of(tmp_path, shelf, drop_mm, thick_mm):
    card = f"{{name: card, box: [60, THICK], at: [0, {SHELF_MM + drop_mm}]}}"
    file = tmp_path / "card.yaml"
    file.write_text(f"pieces: [{SHELVES[shelf]}, {card}]".replace("THICK", str(thick_mm)))
    report = physics.check_stack(physics.load_stack(file), trials=0)
    landed = report.trajectories["card"][-1][2] > SHELF_MM / 2
    warned = any('"card" went through "shelf"' in warning for warning in report.warnings)
    assert warned != landed
    assert landed or thick_mm < 1
