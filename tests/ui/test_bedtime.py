"""One last game, then goodnight."""

import time
from contextlib import closing
from datetime import datetime

import pygame
import pytest

from cloudcastle.game.table import seats_for
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.ui.scenes.play.live import ENDING_S
from cloudcastle.game.ui.screen import PASTIME_GRACE_S
from cloudcastle.game.userdata.settings import Bedtime
from support.parent import open_page
from support.window import Window


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(day, hour, minute=0):
        monkeypatch.setattr(time, "time", datetime(2030, 1, day, hour, minute).timestamp)

    set_to(1, 19)
    return set_to


def set_timer(window, minutes):
    open_page(window, "bedtime")
    window.pick(("bedtime", minutes))
    window.pick("back")


def asleep(window):
    window.frame()
    return isinstance(window.scene, GoodnightScene)


def test_goodnight_comes_on_time_outlasts_a_restart_and_ends_by_morning(set_clock):
    with closing(Window((960, 600))) as first:
        set_timer(first, 10)
        set_clock(1, 19, 9)
        assert not asleep(first)
        set_clock(1, 19, 10)
        assert asleep(first)
    with closing(Window((960, 600))) as second:
        second.key(pygame.K_ESCAPE)
        assert asleep(second)
        second.open_game("smashy", "easy")
        set_clock(2, 5, 59)
        assert asleep(second)
        set_clock(2, 6)
        assert not asleep(second)


@pytest.mark.parametrize("again", [False, True])
def test_the_game_in_play_is_finished_and_no_other_begins(window, set_clock, again):
    table = window.open_game("smashy", "first-game")
    window.pick("pause")
    set_timer(window, 0)
    window.wait(PASTIME_GRACE_S + 20, dt=10)
    assert window.scene.table is table
    table.seats, window.scene.board.offers = seats_for(["child"]), ()
    table.play_out()
    window.scene.show((), None)
    window.pick("play")
    window.until(lambda: "again" in window.targets)
    if again:
        window.pick("again")
    else:
        window.wait(ENDING_S + 1, dt=1)
    assert asleep(window)


def test_the_lab_gets_a_little_while_more(window, set_clock):
    window.stage.settings_store.change("bedtime", Bedtime(time.time(), 5))
    window.pick("lab")
    set_clock(1, 19, 5)
    window.frame(dt=PASTIME_GRACE_S - 1)
    assert isinstance(window.scene, LabScene)
    window.wait(2)
    assert asleep(window)


def test_a_parent_wakes_the_unicorns(window, set_clock):
    set_timer(window, 0)
    assert asleep(window)
    set_timer(window, None)
    assert isinstance(window.scene, MenuScene)
