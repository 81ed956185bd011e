"""A virtual gamepad and a finger that come through SDL itself, as real ones do."""

import ctypes
import struct
from pathlib import Path

import pygame
import pytest

from cloudcastle.game.ui.scenes.setup import SetupScene

GAME_CONTROLLER, AXES, BUTTONS, HATS = 1, 6, 15, 0


@pytest.fixture
def sdl(monkeypatch):
    libraries = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("needs the SDL of pygame-ce's Linux wheel")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    library = ctypes.CDLL(str(libraries[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


def test_a_gamepad_works_each_time_it_is_plugged_in(sdl, window):
    for _ in range(2):
        window.stage.go_home()
        index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, HATS)
        window.frame(*pygame.event.get())
        pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        sdl.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_A, 1)
        window.frame(*pygame.event.get())
        assert isinstance(window.scene, SetupScene)
        sdl.SDL_JoystickDetachVirtual(index)
        window.frame(*pygame.event.get())


@pytest.mark.parametrize("on_the_screen", [True, False])
def test_a_finger_counts_only_on_the_window(sdl, window, on_the_screen):
    x, y = window.targets["muted"].area.center
    window_id = window.app.window.system.id if on_the_screen else 0
    fields = pygame.FINGERDOWN, 0, 7, 1, x / 1280, y / 800, 0, 0, 1, window_id
    sdl.SDL_PushEvent(ctypes.create_string_buffer(struct.pack("IIqqfffffI", *fields), 56))
    window.frame(*pygame.event.get())
    assert window.stage.settings.muted == on_the_screen
