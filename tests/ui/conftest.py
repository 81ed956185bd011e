import multiprocessing
from functools import lru_cache
from io import BytesIO

import pygame
import pytest

from cloudcastle.game import table, workers
from cloudcastle.game.ui import app
from cloudcastle.game.ui.audio import narrator, sound
from cloudcastle.game.ui.render.sprites import ASSETS
from support.unpainted import UnpaintedCanvas
from support.window import Window


@pytest.fixture(scope="session", autouse=True)
def pictures_rasterised_once():
    """Each test opens a new window, which would spend a quarter of the test on the same SVG."""
    load = pygame.image.load_sized_svg
    once = lru_cache(3000)(lambda svg, size: load(BytesIO(svg), size))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", lambda file, size: once(file.read(), size))
        yield


@pytest.fixture(scope="session", autouse=True)
def sounds_decoded_once():
    """A mixer's sounds close with it, but their samples can be kept."""
    decoded = lru_cache(400)(lambda path: pygame.mixer.Sound(path).get_raw())

    def load(path):
        is_shipped = path.is_relative_to(ASSETS)
        return pygame.mixer.Sound(buffer=decoded(path)) if is_shipped else pygame.mixer.Sound(path)

    with pytest.MonkeyPatch.context() as patch:
        for module in (narrator, sound):
            patch.setattr(module, "Sound", load)
        yield


@pytest.fixture(autouse=True)
def unpainted_unless_marked(request, monkeypatch):
    if not request.node.get_closest_marker("painted"):
        monkeypatch.setattr(app, "Canvas", UnpaintedCanvas)


@pytest.fixture(autouse=True)
def workers_that_start_quickly(monkeypatch):
    """A spawned one imports for a second. The commands and the real window still spawn theirs."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        server = multiprocessing.get_context("forkserver")
        server.set_forkserver_preload(["cloudcastle.game.catalog", "cloudcastle.game.referee.xray"])
        monkeypatch.setattr(workers, "_SPAWN", server)


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr(table, "fresh_seed", lambda: 5)


@pytest.fixture
def window(unpainted_unless_marked):
    opened = Window((960, 600))
    yield opened
    opened.close()
