"""In real time a new screen is shown at once, and its slow pictures follow."""

import threading

import pygame
import pytest

from cloudcastle.game.ui.render import palette, sprites, studio
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.widgets.sky import draw_sky
from support.filling_in import GREEN, MIDDLE, colour_at, fill_in, pixels
from support.tour import LEGS, tour

RED = GREEN.replace("#0f0", "#f00")


class Square(Scene):
    picture, width, scale, veiled = GREEN, 100, 1.0, False

    def draw(self, canvas):
        canvas.flood("black")
        canvas.panel(box(MIDDLE, 400), fill=palette.WHITE, opacity=1)
        canvas.picture(self.picture, MIDDLE, self.width, scale=self.scale)
        if self.veiled:
            canvas.veil()
            canvas.picture(RED, MIDDLE, 50)


@pytest.fixture
def square(live, loader):
    """A screen that is whole, with the loader held up again."""
    loader.set()
    live.show(Square(live.stage))
    fill_in(live)
    loader.clear()
    return live.scene


def test_a_new_screen_shows_at_once_and_its_pictures_follow(live, loader):
    live.show(Square(live.stage))
    live.wait(0.3)
    assert colour_at(live) == "#ffffff"
    loader.set()
    fill_in(live)
    assert colour_at(live) == "#00ff00"


def test_a_picture_that_takes_anothers_place_on_a_whole_screen_does_not_blink(live, square):
    square.picture = RED
    live.frame()
    assert colour_at(live) == "#ff0000"


def test_a_picture_that_grows_is_scaled_until_its_new_size_has_come(live, square):
    square.scale = 0.9
    live.frame()
    square.width = 300
    live.frame()
    assert live.app.canvas.art.studio.missing
    assert colour_at(live, (MIDDLE[0] + 125, MIDDLE[1])) == "#00ff00"
    assert colour_at(live, (MIDDLE[0] + 145, MIDDLE[1])) == "#ffffff"


def test_a_card_over_a_veil_fills_in_too(live, square, loader):
    square.veiled = True
    live.frame()
    assert colour_at(live) not in ("#00ff00", "#ff0000")
    loader.set()
    fill_in(live)
    assert colour_at(live) == "#ff0000"


@pytest.mark.parametrize("leg", LEGS)
def test_a_screen_that_has_filled_in_looks_like_one_drawn_at_one_go(live, leg):
    live.stage.settings.reduced_motion = True
    differing = []
    for stop in tour(live, [leg]):
        for _ in range(5):  # a worker's answer may change the screen between the two
            fill_in(live)
            filled_in, canvas = pixels(live), live.app.canvas
            live.app.canvas = Canvas(canvas.screen)
            live.frame(dt=0)
            at_one_go, live.app.canvas = pixels(live), canvas
            canvas.forget_screen()
            live.frame(dt=0)
            if filled_in == at_one_go:
                break
        else:
            differing.append(stop)
    assert differing == []


def test_a_picture_that_changes_in_every_frame_is_shown_in_the_end(live, loader, monkeypatch):
    class Restless(Square):
        def update(self, dt):
            self.width += 1

    monkeypatch.setattr(studio, "_LONGEST_FILLING_S", 0.05)
    live.show(Restless(live.stage))
    live.until(lambda: colour_at(live) == "#00ff00")


def test_what_the_first_frame_at_a_new_size_prepares_is_made_ahead(live, monkeypatch):
    made, rasterised = [], sprites.rasterised
    monkeypatch.setattr(
        sprites, "rasterised", lambda *order: made.append(order) or rasterised(*order)
    )

    class Foresighted(Square):
        def draw(self, canvas):
            if not canvas.shows_a_frame:
                canvas.prepare(RED, 77)
            super().draw(canvas)

    live.app.canvas = Canvas(live.app.canvas.screen)
    live.show(Foresighted(live.stage))
    live.until(lambda: (RED, live.app.canvas.px(77)) in made)


def test_a_slow_drawing_is_worked_out_once_and_off_the_frame(live):
    threads = []

    @studio.slow(1, meanwhile=studio.NOTHING)
    def worked_out():
        threads.append(threading.current_thread())
        return RED

    class Laboured(Square):
        picture = property(lambda _: worked_out())

    live.show(Laboured(live.stage))
    fill_in(live)
    assert colour_at(live) == "#ff0000"
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


def test_a_fault_in_a_slow_drawing_is_not_lost_on_its_thread(live):
    divide = studio.worked_out(lambda: 1 / 0)

    class Faulty(Square):
        picture = property(lambda _: divide() or RED)

    with pytest.raises(ZeroDivisionError):
        live.show(Faulty(live.stage))
        fill_in(live)


def test_the_sky_is_painted_again_when_it_changes(live):
    class Weather(Scene):
        gloom = 0.0

        def draw(self, canvas):
            draw_sky(canvas, 600, gloom=self.gloom)

    live.show(Weather(live.stage))
    fill_in(live)
    fine = pygame.Color(colour_at(live))
    live.scene.gloom = 1.0
    live.frame()
    tint = pygame.Color(palette.STORM_TINT).normalize()
    expected = [part * share for part, share in zip(fine, tint, strict=True)]
    assert list(pygame.Color(colour_at(live))) == pytest.approx(expected, abs=2)
