"""Long work shows that it is going on, and holds up nothing that comes after it."""

import threading
import time
from functools import partial

import pytest

from cloudcastle.game.ui import app, jobs


@pytest.fixture(autouse=True)
def all_work_is_long(monkeypatch):
    monkeypatch.setattr(jobs, "LONG_S", -1)


def test_the_dots_show_while_long_work_goes_on(window, monkeypatch):
    shown, release = [], threading.Event()
    draw = app.draw_working
    monkeypatch.setattr(app, "draw_working", lambda canvas: shown.append(draw(canvas)))
    window.stage.jobs.compute(partial(release.wait, 60))
    window.frame()
    release.set()
    window.until(lambda: not window.stage.jobs.taking_long)
    assert shown
    shown.clear()
    window.frame()
    assert not shown


def test_a_new_xray_does_not_wait_for_one_that_was_given_up(window, home):
    window.stage.jobs.examine(partial(time.sleep, 3600))
    assert window.stage.jobs.examine(partial(abs, -3)).result(60) == 3
    assert not (home / "logs").exists()
