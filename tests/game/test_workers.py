"""The process that thinks for the window."""

import os
import time
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from random import Random

import pytest

from cloudcastle.game import workers
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.workers import Cancelled, Thinker
from support.stacking import GAME, situation
from support.thoughts import search_until_cancelled

PATIENCE_S = 60


@pytest.fixture(scope="module")
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


@pytest.fixture
def search(thinker, tmp_path):
    started = tmp_path / "started"
    future = thinker.think(partial(search_until_cancelled, started))
    while not (started.exists() or future.done()):
        time.sleep(0.01)
    return future


def test_thoughts_run_in_one_other_process(thinker):
    first = thinker.think(os.getpid).result(PATIENCE_S)
    assert thinker.think(os.getpid).result(PATIENCE_S) == first != os.getpid()


def test_cancelling_stops_a_search(thinker, search):
    thinker.cancel()
    assert isinstance(search.exception(PATIENCE_S), Cancelled)


def test_a_new_thought_cancels_the_last_and_is_answered(thinker, search):
    assert thinker.think(partial(abs, -3)).result(PATIENCE_S) == 3
    assert isinstance(search.exception(PATIENCE_S), Cancelled)


def test_a_thinker_that_died_is_replaced(thinker):
    assert isinstance(thinker.think(partial(os._exit, 1)).exception(PATIENCE_S), BrokenProcessPool)
    assert thinker.think(partial(abs, -3)).result(PATIENCE_S) == 3


@pytest.mark.parametrize("bot", [GAME.bots["child"], GAME.bots["expert"], GAME.hint])
def test_every_bot_that_tries_places_can_be_cancelled(bot, monkeypatch):
    monkeypatch.setattr(workers, "_wanted", type("Newer", (), {"value": 1}))
    with pytest.raises(Cancelled):
        bot("").choose(situation(phase=Phase.STACK), (Place("stardust"),), Random(0))


def test_windows_is_asked_for_no_more_workers_than_it_allows(monkeypatch):
    def pool(size, _begin):
        raise InterruptedError(size)

    monkeypatch.setattr(workers.sys, "platform", "win32")
    monkeypatch.setattr(workers, "_Pool", pool)
    with pytest.raises(InterruptedError, match="61"):
        list(workers.map_in_order(str, range(200), jobs=128))
