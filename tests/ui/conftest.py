import gc
import threading

import pytest

from cloudcastle.game import table
from cloudcastle.game.ui.render import sprites, studio
from support.window import Window


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr(table, "fresh_seed", lambda: 5)


@pytest.fixture
def window():
    opened = Window((960, 600))
    yield opened
    opened.close()


@pytest.fixture
def live(window, monkeypatch):
    monkeypatch.setattr(studio, "_LONGEST_FILLING_S", 600)  # however busy the machine
    window.app.keep_real_time()
    yield window
    gc.unfreeze()


@pytest.fixture
def loader(monkeypatch):
    """Holds up the other threads' pictures until it is set."""
    free, rasterised = threading.Event(), sprites.rasterised

    def held(*order):
        if threading.current_thread() is not threading.main_thread():
            free.wait()
        return rasterised(*order)

    monkeypatch.setattr(sprites, "rasterised", held)
    yield free
    free.set()
