"""No game is lost to a newer game, or to a second copy of the program."""

import os
import time

import pytest

from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.userdata import saves
from cloudcastle.game.userdata.saves import SaveSlot, all_saves, open_save
from support.kept import find_last_game
from support.stacking import table_at


def play_on(slot, phase):
    slot.write(table_at(phase).save())


def phases(home):
    return sorted(open_save(path).session.state.phase for path, _ in all_saves(home))


@pytest.fixture
def first(home):
    slot = SaveSlot(home, table_at(Phase.ROLL))
    play_on(slot, Phase.ROLL)
    return slot


def continued(home):
    return SaveSlot(home, *find_last_game(home, "stacking").unfinished)


def test_a_continued_game_is_still_one_save(home, first):
    play_on(continued(home), Phase.ROSALIE)
    assert phases(home) == [Phase.ROSALIE]


def test_a_kill_just_before_the_first_write_leaves_one_save(home, first, monkeypatch):
    monkeypatch.setattr(saves, "write_whole", lambda *_: None)
    play_on(continued(home), Phase.ROSALIE)
    assert phases(home) == [Phase.ROLL]


def test_two_copies_that_continue_one_game_keep_a_save_each(home, first):
    one, other = continued(home), continued(home)
    play_on(one, Phase.ROSALIE)
    play_on(other, Phase.OVER)
    assert phases(home) == sorted([Phase.ROSALIE, Phase.OVER])


def test_a_save_that_another_copy_has_played_on_is_not_retired(home, first):
    second = continued(home)
    play_on(first, Phase.ROSALIE)
    play_on(second, Phase.OVER)
    assert phases(home) == sorted([Phase.ROSALIE, Phase.OVER])


def test_an_unfinished_game_is_offered_again_after_a_later_one_ends(home, first):
    os.utime(first.path, (10**9, 10**9))
    play_on(SaveSlot(home, table_at(Phase.ROLL)), Phase.OVER)
    assert find_last_game(home, "stacking").unfinished[1] == first.path


@pytest.mark.parametrize("name", ["", "stacking-20991231-235959-0a1b2c3d.json"])
def test_the_game_played_last_is_continued_though_another_is_dated_tomorrow(home, first, name):
    older = first.path.rename(first.path.with_name(name or first.path.name))
    os.utime(older, (time.time() + 86400,) * 2)
    play_on(later := SaveSlot(home, table_at(Phase.ROLL)), Phase.ROSALIE)
    assert find_last_game(home, "stacking").unfinished[1] == later.path
    assert [path for path, _ in all_saves(home)] == [later.path, older]


def test_of_two_games_in_play_the_one_with_the_last_move_is_continued(home, first):
    play_on(SaveSlot(home, table_at(Phase.ROLL)), Phase.ROLL)
    play_on(first, Phase.ROSALIE)
    assert find_last_game(home, "stacking").unfinished[1] == first.path
    assert phases(home) == sorted([Phase.ROLL, Phase.ROSALIE])
