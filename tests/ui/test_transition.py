"""A screen is shown whole, or not at all."""

import sys
import threading
from functools import partial

import numpy as np
import pygame
import pytest
from pygame import Event

from cloudcastle.game.ui.app import App
from cloudcastle.game.ui.scenes.album import AlbumScene
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.puzzles.trail import TrailScene
from support.tour import LEGS, tour

pytestmark = pytest.mark.painted


def frames_of_the_change(window):
    frames = []
    while not frames or window.app.transition:
        window.app.frame((), 1 / 60)
        frames.append(window.picture().astype(float))
    return frames


def assert_old_new_or_a_blend(frames, old):
    new, shares = frames[-1], []
    assert abs(new - old).mean() > 0.2
    for frame in frames:
        shares.append(share := ((frame - old) * (new - old)).sum() / ((new - old) ** 2).sum())
        assert abs(old + share * (new - old) - frame).max() < 4
    assert shares == sorted(shares)
    assert shares[0] == 0
    assert sum(0.05 < share < 0.95 for share in shares) >= 5


@pytest.mark.parametrize("scene", [AlbumScene, LabScene, TrailScene])
def test_each_frame_of_a_change_of_scene_is_the_old_screen_the_new_or_a_blend(window, scene):
    old = window.picture()
    window.stage.show(scene(window.stage))
    frames = frames_of_the_change(window)
    assert_old_new_or_a_blend(frames, old)
    window.frame(dt=0)
    assert (window.picture() == frames[-1]).all()  # nothing was left to fill in


def test_each_frame_of_a_resize_is_the_old_screen_stretched_the_new_or_a_blend(window):
    old = pygame.transform.scale(window.screen, (1100, 800))
    window.app.window.system.size = old.size
    frames = frames_of_the_change(window)
    assert_old_new_or_a_blend(frames, pygame.surfarray.array3d(old))
    assert window.app.canvas.size_px == old.size


def test_nothing_takes_input_until_it_has_faded_in(window):
    home = window.pixel((52, 50))
    window.stage.show(lab := LabScene(window.stage))
    window.app.frame((), 1 / 60)
    while window.app.transition:
        click = [
            Event(pygame.MOUSEBUTTONDOWN, pos=home, button=1),
            Event(pygame.KEYDOWN, key=pygame.K_m),
        ]
        window.app.frame([*click, Event(pygame.KEYUP, key=pygame.K_m)], 1 / 60)
    assert window.scene is lab
    assert not window.stage.settings.muted
    window.click((52, 50))
    assert window.scene is not lab


def test_a_card_waits_out_of_sight_for_its_pictures(window):
    window.pick("lab")
    window.wait(0.5)
    before, done = window.picture(), threading.Event()
    window.stage.jobs.slow_file(partial(done.wait, 120))
    window.targets["open-stack"].pick()
    for _ in range(20):
        window.app.frame((), 1 / 60)
    unchanged = np.array_equal(window.picture(), before)
    done.set()
    window.frame()
    assert unchanged
    assert ("stack", "cloud-castle") in window.targets


@pytest.fixture(scope="module")
def touched():
    """The files that are opened, listed or moved while a frame is drawn."""
    files = []

    def listen(event, arguments):
        if event in ("open", "os.listdir", "os.scandir", "os.rename"):
            frame = sys._getframe()
            while frame and frame.f_code is not App._draw.__code__:
                frame = frame.f_back
            if frame and ".py" not in str(arguments[0]):
                files.append(arguments[0])

    sys.addaudithook(listen)
    return files


@pytest.mark.parametrize("leg", LEGS)
def test_drawing_touches_no_file(touched, window, leg):
    touched.clear()
    assert list(tour(window, [leg]))
    assert touched == []
