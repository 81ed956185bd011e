"""Cloud Stacking's saves of each release go on, and their physics can be repeated."""

from pathlib import Path

import pytest

from cloudcastle.game.rules.stacking.moves import HandOver
from cloudcastle.game.runs.replay import turns_that_differ
from cloudcastle.game.userdata.saves import open_save

STORED = Path(__file__).parents[1] / "stored"


@pytest.mark.parametrize(
    ("name", "firm"),
    [("format-2/saves/stacking-real-hand", False), ("format-3/saves/stacking-careful", True)],
)
def test_the_real_hand_is_replayed_with_the_strength_that_it_had(name, firm):
    table = open_save(STORED / f"{name}.json")
    paths = [step.action.path for step in table.session.steps if step.action.physical]
    assert {path.firm for path in paths if path} == {firm}
    assert turns_that_differ(table) == []


def test_the_computer_handed_rosalie_over_and_the_game_was_won():
    table = open_save(STORED / "format-3/saves/stacking-careful.json")
    assert table.seats[1].bot == "careful"
    assert table.session.steps[-2].action == HandOver(0)
    assert table.summary()["won"]
