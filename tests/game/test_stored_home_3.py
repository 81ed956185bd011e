"""The files at the top of a home, as the release of format 3 writes them."""

import shutil
from pathlib import Path

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.puzzles import Attempt, load_puzzle
from cloudcastle.game.userdata.progress import ProgressStore
from cloudcastle.game.userdata.settings import SettingsStore
from cloudcastle.game.userdata.wins import WinsStore
from support.kept import left_behind, opened, read_store


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "format-3", home)


def test_the_settings_have_the_window_and_the_computers_seat(home):
    settings, damaged = read_store(SettingsStore, home)
    assert (settings.window_size, settings.maximised, damaged) == ((1000, 640), True, False)
    assert [seat.bot for seat in settings.seats] == [None, "careful"]


def test_the_half_built_puzzle_goes_on(home):
    with opened(ProgressStore, home) as progress:
        poses = progress.half_built("fox", "first-cloud")
    (cloud,) = Attempt.start(load_puzzle("first-cloud")).resumed(poses).standing
    assert (cloud.name, cloud.pose[:2]) == ("cloud", pytest.approx((0, 12.02), abs=0.01))


def test_the_wins_have_the_friend(home):
    wins, damaged = read_store(WinsStore, home)
    assert ("friend/dachshund" in wins.stickers["fox"], wins.record_mm) == (True, 305)
    assert not damaged


def test_the_labs_stack_has_its_weight(home):
    (load,) = (load for piece in left_behind(home)[0].stack.pieces for load in piece.loads)
    assert load.grams == pytest.approx(-5j)


def test_a_level_has_its_friends_and_a_puzzle_its_picture(home):
    level = GAMES["stacking"].level(str(home / "levels" / "stacking.yaml"))
    assert {"hippo", "crab"} < {piece.name for piece in level.setup.pieces}
    assert load_puzzle(home / "levels" / "puzzle.yaml").picture
