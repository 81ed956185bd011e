"""What a Mac does otherwise. Its window is simulated."""

import math
import re
from importlib.resources import files

import pygame
import pytest
from pygame import Event, Surface

from cloudcastle.game.ui.app import AWAKE_S
from cloudcastle.game.ui.input.devices.mouse import Mouse
from cloudcastle.game.ui.input.intents import Turn
from support.devices import Touch
from support.stacking_player import open_game, pick_up_a_piece
from support.tour import LEGS, tour
from support.window import Window

pytestmark = pytest.mark.painted


class RetinaWindow:
    """Two pixels to the point, and a surface with an alpha channel."""

    def __init__(self, title, size, *, resizable, allow_high_dpi):
        self.size = size
        scale = 2 if allow_high_dpi else 1
        self._surface = Surface((scale * size[0], scale * size[1]), pygame.SRCALPHA, 32)

    def get_surface(self):
        return self._surface

    def flip(self, *_):
        pass

    set_icon = destroy = flip


@pytest.fixture
def retina(monkeypatch):
    monkeypatch.setattr(pygame, "Window", RetinaWindow)
    opened = Window((480, 300))
    yield opened
    opened.close()


@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_is_opaque_sharp_and_can_be_clicked(retina, leg):
    surface = retina.app.window.system.get_surface()
    for stop in tour(retina, [leg]):  # which clicks its way there, in points
        assert retina.app.canvas.size_px == (960, 600)
        assert pygame.surfarray.array_alpha(surface).min() == 255, stop
        assert (retina.picture() == pygame.surfarray.array3d(retina.screen)).all(), stop


def test_a_click_is_in_points_and_a_tap_in_shares_of_the_window(retina):
    retina.frame(Event(pygame.MOUSEBUTTONDOWN, pos=(1150 * 480 / 1280, 50 * 480 / 1280), button=1))
    assert retina.stage.settings.muted
    Touch(retina).pick("muted")
    assert not retina.stage.settings.muted


def test_no_surface_leaves_its_pixel_format_to_the_window():
    sources = files("cloudcastle.game").joinpath("ui").rglob("*.py")
    making = re.compile(r"\bSurface\(|\.convert(_alpha)?\(")
    makers = [path.name for path in sources if making.search(path.read_text(encoding="utf-8"))]
    assert makers == ["surfaces.py"]


@pytest.mark.parametrize("held", [pygame.KMOD_LGUI, pygame.KMOD_RCTRL, pygame.KMOD_LALT])
def test_a_shortcut_of_the_system_is_no_game_key(window, held):
    window.frame(Event(pygame.KEYDOWN, key=pygame.K_m, mod=held))
    assert not window.stage.settings.muted
    window.frame(Event(pygame.KEYDOWN, key=pygame.K_m, mod=pygame.KMOD_LSHIFT))
    assert window.stage.settings.muted


@pytest.mark.parametrize(
    ("scrolls", "gap_s", "precise_y", "steps"),
    [
        (4, 0.12, 1, 4),  # a wheel, rolled slowly and quickly
        (8, 0.03, 1, 8),
        (3, 0, 1, 3),
        (31, 1 / 70, 1.3, 2),  # a trackpad, for 0.44 s
        (62, 1 / 140, 0.4, 2),
        (31, 1 / 70, 1, 4),  # the same under X11, where the first three could be a wheel's
    ],
)
def test_a_trackpad_turns_a_piece_slowly_and_a_wheel_by_its_notches(
    scrolls, gap_s, precise_y, steps
):
    mouse, scroll = Mouse(), Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=precise_y)
    turns = [turn for at in range(scrolls) for turn in mouse.intents(scroll, 1, at * gap_s)]
    assert turns == [Turn(1)] * steps


def test_quick_notches_all_turn_the_held_piece(window):
    open_game(window)
    held = pick_up_a_piece(window)
    for _ in range(4):
        window.frame(Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=1.0), dt=0.03)
    assert math.degrees(held.grip.aim.angle) == pytest.approx(60)


def test_the_screen_may_sleep_while_nobody_plays(window):
    window.move((5, 5))
    assert not pygame.display.get_allow_screensaver()
    window.wait(AWAKE_S + 10, dt=10)
    assert pygame.display.get_allow_screensaver()
    window.move((9, 9))
    assert not pygame.display.get_allow_screensaver()
