"""In real time, a frame is put off until its pictures are ready."""

import gc
import threading

import pygame
import pytest

from cloudcastle.game.ui.kit import art
from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.scene import Scene
from cloudcastle.game.ui.kit.sky import draw_sky


@pytest.fixture
def hurried(window, monkeypatch):
    monkeypatch.setattr(art, "_ALLOWANCE_S", 0)
    window.app.keep_real_time()
    yield window
    gc.unfreeze()


@pytest.fixture
def loader(monkeypatch):
    """Holds up the other threads' pictures until it is set."""
    free, rasterised = threading.Event(), art.rasterised

    def held(*order):
        if threading.current_thread() is not threading.main_thread():
            free.wait()
        return rasterised(*order)

    monkeypatch.setattr(art, "rasterised", held)
    yield free
    free.set()


class Dusk(Scene):
    elapsed_s = 0.0

    def update(self, dt):
        self.elapsed_s += dt

    def draw(self, canvas):
        draw_sky(canvas, 600, rainbow_x=400, gloom=0.5)
        canvas.picture("scenery/sun", (600, 300), 333, degrees=20, flip=True)


def pixels(window):
    return pygame.image.tobytes(window.app.canvas.screen, "RGB")


def test_the_last_picture_stays_and_the_scene_waits_until_all_is_ready(hurried, loader):
    menu = pixels(hurried)
    hurried.show(Dusk(hurried.stage))
    opened_s = hurried.scene.elapsed_s
    hurried.wait(0.3)
    assert pixels(hurried) == menu
    assert hurried.scene.elapsed_s == opened_s
    loader.set()
    hurried.until(lambda: not hurried.app.canvas.art.behind)
    assert pixels(hurried) != menu


@pytest.mark.parametrize("game", [None, "stacking", "smashy", "white-unicorn"])
def test_a_frame_that_was_put_off_looks_like_one_that_was_not(hurried, game, monkeypatch):
    monkeypatch.setattr(hurried.stage.thinker, "wake", lambda _: None)
    hurried.stage.settings.reduced_motion = True
    if game:
        hurried.open_game(game, "first-game", bots=(None, None))
    else:
        hurried.show(Dusk(hurried.stage))
    assert hurried.app.canvas.art.behind
    hurried.until(lambda: not hurried.app.canvas.art.behind, dt=0)
    hurried.frame(dt=0)
    hurried.until(lambda: not hurried.app.canvas.art.behind, dt=0)
    put_off = pixels(hurried)
    hurried.app.canvas = Canvas(hurried.app.canvas.screen)
    hurried.frame(dt=0)
    assert pixels(hurried) == put_off


def test_a_picture_that_changes_in_every_frame_is_still_shown(hurried):
    class Restless(Scene):
        width = 500

        def draw(self, canvas):
            self.width += 7
            canvas.picture("scenery/rainbow", (600, 300), self.width)

    menu = pixels(hurried)
    hurried.show(Restless(hurried.stage))
    hurried.wait(3)
    assert pixels(hurried) != menu
