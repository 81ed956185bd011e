"""What a frame has no time for is left to the next, and the picture comes right in the end."""

import math
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pygame
import pytest
from pygame import Vector2, surfarray

from cloudcastle.game.ui import transition
from cloudcastle.game.ui.render import lull, posing, studio, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.dirty_rects import BANDS
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.ground import draw_ground
from support.blocks import FLOOR
from support.filling_in import GREEN, colour_at, fill_in, pixels

MIDDLE = Vector2(640, 400)
MARK = Vector2(150, -100)
MARKED = svg.document(
    400,
    300,
    '<rect x="-200" y="-150" width="400" height="300" fill="#00f"/>'
    f'<circle cx="{MARK.x}" cy="{MARK.y}" r="20" fill="#f00"/>',
)


@pytest.fixture
def slow(live, monkeypatch):
    """A computer on which no frame has time to spare."""
    monkeypatch.setattr(studio, "_SPARE_S", 0)
    monkeypatch.setattr(posing, "_EARLY_S", 0)
    return live


class Plain(Scene):
    def __init__(self, stage, colour):
        super().__init__(stage)
        self.colour, self.square_at = colour, None

    def draw(self, canvas):
        canvas.backdrop(self.colour, lambda behind: behind.flood(self.colour))
        if self.square_at:
            canvas.picture(GREEN, self.square_at, 40)


class WithoutBackdrop(Plain):
    def draw(self, canvas):
        canvas.flood(self.colour)
        canvas.picture(GREEN, self.square_at, 40)


def shown(window, scene):
    window.show(scene)
    fill_in(window)
    return scene


def down_the_side(window):
    return [colour_at(window, (5, (band + 0.5) * 800 / BANDS)) for band in range(BANDS)]


def at_one_go(window):
    window.app.canvas = Canvas(window.app.canvas.screen)
    window.frame(dt=0)
    return pixels(window)


def test_a_new_screen_comes_down_in_bands_and_nothing_of_it_shows_ahead(slow):
    old = Plain(slow.stage, "#ff0000")
    old.square_at = 900, 300
    shown(slow, old)
    new = WithoutBackdrop(slow.stage, "#0000ff")
    new.square_at = 600, 760
    slow.show(new)
    for painted in range(1, BANDS):
        assert down_the_side(slow) == ["#0000ff"] * painted + ["#ff0000"] * (BANDS - painted)
        assert colour_at(slow, new.square_at) == "#ff0000"
        new.square_at = 600 + painted, 760
        slow.frame()
    assert not slow.app.canvas.art.studio.missing
    assert pixels(slow) == at_one_go(slow)


def test_what_moves_is_not_held_up_by_a_changing_sky(slow):
    scene = Plain(slow.stage, "#ff0000")
    scene.square_at = 100, 760
    shown(slow, scene)
    scene.colour, scene.square_at = "#0000ff", (600, 760)
    slow.frame()
    assert down_the_side(slow)[:2] == ["#0000ff", "#ff0000"]
    assert (colour_at(slow, (100, 760)), colour_at(slow, (600, 760))) == ("#ff0000", "#00ff00")
    fill_in(slow)
    assert pixels(slow) == at_one_go(slow)


def test_a_sky_that_never_stops_changing_reaches_the_bottom(slow):
    scene = shown(slow, Plain(slow.stage, "#ff0000"))
    for step in range(BANDS):
        scene.colour = f"#0000{step:02}"
        slow.frame()
    assert "#ff0000" not in down_the_side(slow)


class Tumbling(Scene):
    degrees, scale = 0.0, 1.0

    def draw(self, canvas):
        canvas.flood("black")
        canvas.picture(MARKED, MIDDLE, 400, degrees=self.degrees, scale=self.scale)


@pytest.mark.parametrize(("turn", "growth"), [(0.5, 1), (1, 0.99), (-17, 1), (0, 0.95), (0, 1.02)])
def test_a_rough_picture_is_near_its_place_and_is_smooth_once_it_rests(slow, turn, growth):
    scene = shown(slow, Tumbling(slow.stage))
    for _ in range(12):
        scene.degrees, scene.scale = scene.degrees + turn, scene.scale * growth
        slow.frame()
        red = surfarray.array_red(slow.app.canvas.screen)[:800]  # short of the repeat button
        seen = np.argwhere(red > 127).mean(axis=0) + 0.5
        expected = slow.pixel(MIDDLE + MARK.rotate(-scene.degrees) * scene.scale)
        assert math.dist(seen, expected) < 5
        assert slow.app.canvas.art.studio.rough
    fill_in(slow)
    assert pixels(slow) == at_one_go(slow)


def test_a_tilting_board_is_smooth_once_it_rests(live):
    class Tilting(Scene):
        tilt = 0.1

        def draw(self, canvas):
            canvas.flood("black")
            draw_ground(canvas, FLOOR, Camera(MIDDLE, 2, self.tilt))

    scene = shown(live, Tilting(live.stage))
    scene.tilt = 0.2
    live.frame()
    rough, screen = pixels(live), live.app.canvas.screen
    tops = (surfarray.array_red(screen)[:800] > 60).argmax(axis=1)
    x, y = live.pixel(MIDDLE)
    assert np.abs(tops - (y - (np.arange(800) - x) * np.tan(0.2))).max() < 2.5
    fill_in(live)
    assert rough != pixels(live) == at_one_go(live)


def test_a_resized_window_shows_its_last_picture_until_the_new_one_is_whole(
    live, loader, monkeypatch
):
    monkeypatch.setattr(transition, "_LONGEST_S", 600)
    loader.set()
    scene = Plain(live.stage, "#ff0000")
    scene.square_at = 600, 300
    shown(live, scene)
    loader.clear()
    scene.colour = "#0000ff"
    for size in ((800, 500), (1600, 1000)):
        pygame.display.set_mode(size)
        live.wait(0.3)
        assert (colour_at(live), colour_at(live, (640, 300))) == ("#00ff00", "#ff0000")
    loader.set()
    fill_in(live)
    assert (colour_at(live), colour_at(live, (640, 300))) == ("#00ff00", "#0000ff")


def test_a_resized_window_does_not_wait_for_ever(live, loader):
    scene = Plain(live.stage, "#ff0000")
    shown(live, scene)
    scene.colour, scene.square_at = "#0000ff", (600, 300)
    pygame.display.set_mode((800, 500))
    live.until(lambda: colour_at(live) == "#0000ff")


def test_a_dropped_stack_is_read_between_frames_and_a_bad_one_is_complained_of(live, tmp_path):
    path = tmp_path / "stack.yaml"
    path.write_text("format: 1\npieces: [{box: [9, 9], drop_at: 0}]", encoding="utf-8")
    live.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert not isinstance(live.scene, LabScene)
    live.until(lambda: isinstance(live.scene, LabScene))
    assert len(live.scene.sandbox.build.stack.pieces) == 1

    path.write_text("format: 1\npieces: [{bax: [9, 9], drop_at: 0}]", encoding="utf-8")
    live.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    live.until(lambda: live.stage.notices)
    assert "bax" in live.stage.notices[0]
    assert len(live.scene.sandbox.build.stack.pieces) == 1


def test_work_given_during_a_frame_begins_after_it_and_in_order():
    done = []
    with ThreadPoolExecutor(1) as thread:
        with lull.frame():
            jobs = [lull.submit(thread, partial(done.append, number)) for number in range(4)]
            jobs[1].cancel()
            time.sleep(0.01)
            assert done == []
        jobs[-1].result()
    assert done == [0, 2, 3]


def test_a_frame_can_wait_for_work_and_gets_its_error():
    with ThreadPoolExecutor(1) as thread, lull.frame():
        job = lull.wait(lull.submit(thread, threading.current_thread))
        assert job.result(timeout=0) is not threading.current_thread()
        failed = lull.wait(lull.submit(thread, partial(divmod, 1, 0)))
        assert isinstance(failed.exception(timeout=0), ZeroDivisionError)


def test_a_frame_that_fails_still_saves(window, home):
    class Faulty(Scene):
        def update(self, dt):
            self.stage.write(home / "last", lambda: "words")
            raise RuntimeError

    with pytest.raises(RuntimeError):
        window.show(Faulty(window.stage))
    window.stage.close()
    assert (home / "last").read_text() == "words"
