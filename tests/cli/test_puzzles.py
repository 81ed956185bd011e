"""Puzzle files and the family's own folder, through `cloudcastle levels`."""

from functools import partial
from pathlib import Path

import pytest

from cloudcastle.game.cli import puzzle_check
from cloudcastle.game.puzzles import load_puzzle
from cloudcastle.game.puzzles.files import BUILT_IN

UNSOLVED = """\
game: puzzle
ground: {left: -100, right: 0}
supply:
  - {name: plank, box: [100, 10]}
goal: {reach: 35}
"""
SOLVED = UNSOLVED + "solution:\n  - {name: plank, drop_at: -8}\n"


def written(text, path=Path("mine.yaml")):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_every_shown_puzzle_reads_back_as_itself(cloudcastle):
    rows = [line.split() for line in cloudcastle("levels", "list").out.splitlines()]
    assert [name for game, name in rows if game == "puzzle"] == list(BUILT_IN)
    for name in BUILT_IN:
        mine = load_puzzle(written(cloudcastle("levels", "show", "puzzle", name).out))
        theirs = load_puzzle(name)
        assert (mine.pieces, mine.goal, mine.solution) == (
            theirs.pieces,
            theirs.goal,
            theirs.solution,
        )
    assert "did you mean 'seesaw'" in cloudcastle("levels", "show", "puzzle", "seasaw").complaint()


def test_the_check_prints_both_figures_and_notes_a_missed_mark(cloudcastle):
    sound = cloudcastle("levels", "check", written(SOLVED), "--tries", 10)
    assert sound.status == 0
    assert "shaky hand (1 mm)  solves 10 of 10\n  random placing" in sound.out
    fussy = cloudcastle("levels", "check", written(SOLVED.replace("-8", "-14.9")), "--tries", 10)
    assert "too few" in fussy.out


def test_a_found_solution_can_be_pasted_into_the_file(cloudcastle):
    found = cloudcastle("levels", "check", written(UNSOLVED), "--tries", 1).out
    pasted = written(UNSOLVED + found[found.index("solution:\n") :])
    assert -15 <= load_puzzle(pasted).solution[0].pose.x <= 0
    assert cloudcastle("levels", "check", pasted, "--tries", 1).status == 0


def test_a_search_that_finds_nothing_says_so(cloudcastle, monkeypatch):
    brief = partial(puzzle_check.find_solution, most_placements=20)
    monkeypatch.setattr(puzzle_check, "find_solution", brief)
    result = cloudcastle("levels", "check", written(UNSOLVED.replace("35", "60")))
    assert result.status == 1
    assert "no solution found" in result.out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("-8", "8", "line 6, solution: 'plank' does not stay up"),
        ("-8", "-20", "solution: ends 5 mm short of the goal"),
        ("-8", "80", "line 7, solution[1].drop_at: nothing is under 'plank'"),
        ("plank, drop", "plonk, drop", "did you mean 'plank'?"),
        ("-8}", "-8}\n  - {name: plank, drop_at: 0}", "'plank' is placed twice"),
        ("10]}", "10], at: [0, 5]}", "line 4, supply[1].at: belongs under `pieces`"),
        ("10]}", "10]}\n  - {name: plank, piece: foal}", "already the name of a piece"),
        ("10]}", "10]}" + "\n  - {piece: foal}" * 24, "at most 24"),
        ("{reach: 35}", "star", "line 5, goal: must be all, {star"),
        ("{reach: 35}", "{}", "line 5, goal: must be all, {star"),
        ("{reach: 35}", "{reach: }", "goal.reach: has no value"),
        ("{reach: 35}", "{reach: 35, shake: 1}", "only one of"),
        ("{reach: 35}", "{shake: 0}", "goal.shake: must be greater than 0"),
        ("goal: {reach: 35}", "", "goal: is missing"),
        ("supply", "idea: brigding\nsupply", "did you mean 'bridging'?"),
        ("supply", "format: 4\nsupply", "reads format 3"),
        ("supply", "pieces: [{box: [90, 9], drop_at: -5}]\nsupply", "met before any piece"),
        ("supply", "pieces: [{box: [20, 9], drop_at: 5}]\nsupply", "'1' falls before any piece"),
    ],
)
def test_a_faulty_puzzle_gets_one_message_with_the_cause(cloudcastle, old, new, message):
    assert message in cloudcastle("levels", "check", written(SOLVED.replace(old, new))).complaint()


def test_own_files_are_listed_and_checked_and_a_broken_one_stops_neither(
    cloudcastle, tmp_path, monkeypatch
):
    monkeypatch.setenv("CLOUDCASTLE_HOME", str(tmp_path))
    assert "holds no levels" in cloudcastle("levels", "check").complaint()
    written("game: [", tmp_path / "levels/broken.yaml")
    good = [
        written(SOLVED, tmp_path / "levels/plank.yaml"),
        written("game: smashy\nextends: easy", tmp_path / "levels/monster.yaml"),
    ]
    listed, checked = cloudcastle("levels", "list"), cloudcastle("levels", "check", "--tries", 1)
    assert (listed.status, checked.status) == (0, 2)
    for result in (listed, checked):
        assert all(str(path) in result.out for path in good)
        assert "broken.yaml" in result.err
