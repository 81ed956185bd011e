"""Files as the second release wrote them. Every release must open them: never edit one."""

import math
import shutil
from datetime import date
from pathlib import Path

import pytest

from cloudcastle.game.protocol import Hand
from cloudcastle.game.puzzles import load_puzzle
from cloudcastle.game.puzzles.model import Tower
from cloudcastle.game.userdata.own_levels import own_levels
from cloudcastle.game.userdata.photos import read_photos
from cloudcastle.game.userdata.saves import open_save
from cloudcastle.game.userdata.settings import SettingsStore
from cloudcastle.game.userdata.wins import WinsStore
from cloudcastle.physics import check_stack, load_stack
from support.kept import left_behind, read_drawings, read_store


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "format-2", home)


def test_the_real_hand_opens_in_a_save_and_the_settings(home):
    table = open_save(home / "saves" / "stacking-real-hand.json")
    assert [piece.name for piece in table.view.standing] == ["glitterluck", "white-cloud-3"]
    assert all(step.action.path for step in table.session.steps if step.action.physical)
    assert read_store(SettingsStore, home)[0].players["fox"].hand is Hand.REAL


def test_the_levels_open_whole(home):
    found = own_levels(home)
    (level,) = found.levels["stacking"].values()
    assert not found.faults
    assert (level.setup.hand, level.setup.skip_empty, level.setup.retry_falls) == (
        "real",
        True,
        True,
    )


def test_the_puzzle_opens_with_its_ball(home):
    puzzle = load_puzzle(home / "levels" / "puzzle.yaml")
    assert (puzzle.goal, puzzle.pieces["ball"].outline.circle_mm) == (Tower(), 12)


def test_the_stack_opens_with_its_units_masses_drawing_and_load(home):
    stack = load_stack(home / "stacks" / "stack-1.yaml")
    grams = [30, math.pi * 1.5**2 * 2 * 0.72, 4 * 3 / 2 * 2 * 0.72]
    assert [piece.mass_g for piece in stack.pieces] == pytest.approx(grams, rel=1e-3)
    forces = check_stack(stack, method="statics").forces
    borne = sum(force.y_newtons for force in forces if force.by == "ground")
    assert borne == pytest.approx(sum(grams) * 0.00981 + 0.1, rel=1e-3)


def test_the_drawings_shapes_keep_their_real_size(home):
    areas_mm2 = [math.pi * 40**2 / 2, 20 * 10, math.pi * 12 * 8, 10 * 5]
    masses = [piece.mass_g for piece in load_stack(home / "stacks" / "stack-2.yaml").pieces]
    assert masses == pytest.approx([area * 10 * 0.72 / 1000 for area in areas_mm2], rel=2e-3)


def test_the_labs_stack_opens_with_its_ball_and_ink(home):
    ball, drawn = left_behind(home)[0].stack.pieces
    assert (ball.outline.circle_mm, drawn.ink) == (15, ("red 30 50,50 950,50 500,450",))


def test_the_drawing_opens_with_its_artist_and_ink(home):
    (drawing,), complaints = read_drawings(home)
    assert (drawing.artist, complaints) == ("fox", [])
    assert drawing.shape.ink[1:] == ("red 30 50,50 950,50 500,450 50,50", "black 45 500,200")


def test_the_album_has_its_wins_and_its_photo(home):
    wins, damaged = read_store(WinsStore, home)
    assert ("castle/spire" in wins.stickers["fox"], wins.record_mm, damaged) == (True, 212.5, False)
    (photo,) = read_photos(home)
    assert photo[1:] == (date(2026, 12, 29), 212, ("fox", "owl"))
