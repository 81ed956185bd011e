"""An error that nobody expected costs the player nothing."""

import os
from functools import partial

import pygame
import pytest
from pygame import Event

from cloudcastle.game.ui.scenes.drawing.scene import DrawingScene
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.stacks import xray
from cloudcastle.game.userdata.error_log import MOST_LOGS, log_error
from cloudcastle.game.workers import Cancelled
from cloudcastle.physics.errors import InputError
from support import artist

TAB = [Event(kind, key=pygame.K_TAB) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def fail(*_):
    raise ValueError("a wheel came off")


def logs(home):
    return [log.read_text("utf-8") for log in (home / "logs").iterdir()]


@pytest.fixture
def run(window, monkeypatch):
    """Runs the real loop from the scene that is on, with these events in its frames."""
    monkeypatch.setattr(window.stage.jobs.thinker, "wake", lambda _: None)  # no bot plays here

    def running(*frames):
        coming = iter([*frames, [], [Event(pygame.QUIT)]])
        with monkeypatch.context() as patch:
            patch.setattr(pygame.event, "get", lambda: next(coming))
            patch.setattr(window.app, "close", window.stage.keeper.flush)
            window.app.run(lambda stage: stage.scene)

    return running


@pytest.mark.parametrize("part", ["handle", "update", "draw"])
def test_an_error_in_a_game_leads_to_the_menu_with_a_log_and_the_game_saved(
    window, run, home, monkeypatch, part
):
    table = window.open_game("smashy", "easy", bots=(None, None))
    window.until(lambda: window.scene.board.offers)
    window.scene.send(table.options[0])
    window.until(lambda: any(home.glob("saves/*.json")))
    monkeypatch.setattr(LiveScene, part, fail)
    run(TAB)
    assert ("smashy", "continue") in window.targets
    assert window.stage.notices == ["notice.mishap"]
    [log] = logs(home)
    assert "in fail" in log and "ValueError: a wheel came off" in log


def test_a_background_job_that_a_game_waits_for_leads_to_the_menu(window, run, home):
    window.open_game("smashy", "easy", bots=(None, None))
    window.until(lambda: window.scene.board.offers)
    window.scene._bot_move = window.stage.jobs.compute(fail)
    window.scene._bot_move.exception()
    run([])
    assert isinstance(window.scene, MenuScene)
    assert window.stage.notices == ["notice.mishap"]


@pytest.mark.parametrize("ending", ["error", "close"])
def test_a_drawing_is_kept_however_its_screen_ends(window, run, home, monkeypatch, ending):
    window.pick("drawing")
    artist.draw(window, artist.TOWERS)
    window.until(lambda: window.cues, dt=0.5)
    if ending == "error":
        monkeypatch.setattr(DrawingScene, "draw", fail)
    run()
    assert len(list((home / "drawings").iterdir())) == 1


def test_a_home_that_cannot_be_written_still_leads_to_the_menu(window, run, home):
    home.touch()
    window.open_game("smashy", "easy")
    window.scene.draw = fail
    run([])
    assert isinstance(window.scene, MenuScene)
    assert "notice.mishap" in window.stage.notices


@pytest.mark.parametrize("part", ["__init__", "draw"])
def test_a_broken_menu_ends_the_program_with_a_message(window, run, home, monkeypatch, part):
    window.scene.update = fail
    monkeypatch.setattr(MenuScene, part, fail)
    with pytest.raises(InputError, match=r"the menu does not work .*wheel came off.*error-.*\.log"):
        run(TAB, TAB, TAB)


def test_a_broken_button_can_be_picked_again_and_again(window, run, monkeypatch):
    monkeypatch.setattr(MenuScene, "handle", fail)
    run(TAB, [], TAB, [], TAB)
    assert window.stage.notices == ["notice.mishap"]


def test_errors_that_no_screen_waits_for_are_logged(window, home):
    stage = window.stage
    stage.keeper.keep("file", fail)
    stage.jobs.examine(partial(xray.examine, None, None)).exception()
    stage.jobs.compute(partial(divmod, 1, 0)).exception()
    stage.keeper.flush()
    stage.close()
    assert stage.notices == ["notice.cannot-save"]
    for sign in ("a wheel came off", "in examine", "ZeroDivisionError"):
        assert sum(sign in log for log in logs(home)) == 1


@pytest.mark.parametrize("expected", [Cancelled, InputError, OSError])
def test_a_cancelled_job_or_a_bad_file_is_no_mishap(window, home, expected):
    def job():
        raise expected

    window.stage.jobs.compute(job).exception()
    window.stage.jobs.close()
    assert not (home / "logs").exists()


def test_only_the_latest_logs_are_kept(home):
    paths = []
    for number in range(MOST_LOGS + 3):
        paths.append(log_error(home, ValueError(f"\udcff {number}")))
        os.utime(paths[-1], (number, number))
    assert set((home / "logs").iterdir()) == set(paths[3:])
