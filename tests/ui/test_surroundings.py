"""Displays, folders and frame rates that have tripped other games."""

import pytest

from cloudcastle.game.rules.stacking.state import Phase
from support.stacking_player import open_game, play_until
from support.window import Window


def test_a_game_goes_on_from_another_folder_with_any_letters_in_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("CLOUDCASTLE_HOME", str(tmp_path / "Zoë Їжак 雲"))
    first = Window((960, 600))
    table = open_game(first)
    play_until(first, Phase.ROLL)
    first.close()

    monkeypatch.chdir(tmp_path)
    second = Window((960, 600))
    second.pick(("stacking", "continue"))
    assert second.scene.table.session.state == table.session.state
    assert not second.stage.notices
    second.close()


def test_a_roll_takes_as_long_at_any_frame_rate(window):
    lasted_s = []
    for dt in (1 / 30, 1 / 144):
        open_game(window)
        play_until(window, Phase.ROLL)
        window.pick("die")
        start_s = window.app.time_s
        while window.scene.board.shown.phase is Phase.ROLL:
            window.frame(dt=dt)
        lasted_s.append(window.app.time_s - start_s)
    assert lasted_s[0] > 1
    assert lasted_s[0] == pytest.approx(lasted_s[1], rel=0.15)
