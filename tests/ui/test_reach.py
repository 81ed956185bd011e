"""On every screen, the keys and a gamepad get to every target, and the focus shows."""

import pygame
import pytest

from cloudcastle.game.ui.input.focus import IN_HAND
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from support import lab_player
from support.devices import WAYS, Gamepad, Keyboard
from support.tour import LEGS, tour

pytestmark = pytest.mark.painted


def after(window, key, events):
    """Where these events take the focus from there. No time passes, so the screen stays."""
    controls = window.app.controls
    controls.focus.key = key
    if "task" in window.targets:  # its card lets go of the arrows once it sees the focus leave
        window.frame(dt=0)
    controls.take(events, window.app.time_s, in_sight=True)
    return controls.focus.key


def reached(window, strokes):
    """A held piece keeps the arrows, so only Tab crosses it to the buttons that turn it."""
    found = [window.app.controls.focus.key, *({"flip"} & set(window.targets))]
    for key in found:
        ahead = (after(window, key, stroke) for stroke in strokes if key != IN_HAND)
        found.extend(set(ahead) - set(found))
    return set(found)


def ring_shows(window, target):
    x, y = window.pixel(target.area.midleft)
    beside = (window.screen.get_at((max(0, x - gap), y)) for gap in range(8))
    return pygame.Color(palette.INK) in beside


def lab_with_a_piece_in_hand(window):
    window.pick("lab")
    lab_player.hold(window, "cube", (0, 60))
    yield "lab-holding"


@pytest.mark.parametrize("leg", [*LEGS, lab_with_a_piece_in_hand])
def test_the_arrows_alone_and_tab_alone_reach_every_target(window, leg):
    for stop in tour(window, [leg]):
        for device in (Keyboard(window), Gamepad(window)):
            window.frame(*device.stroke(device.NEXT), dt=0)
            start = device.focused
            assert start, stop
            assert ring_shows(window, start), stop
            assert set(window.targets) <= reached(window, list(map(device.arrow, WAYS))), stop
            key, visited = start.key, set()
            while key not in visited:
                visited.add(key)
                key = after(window, key, device.stroke(device.NEXT))
            assert "flip" in visited or "flip" not in window.targets, stop
            assert set(window.targets) <= visited, stop


@pytest.mark.parametrize("driver", [Keyboard, Gamepad])
def test_in_the_lab_a_placed_piece_is_picked_up_and_put_away(window, driver):
    device = driver(window)
    for key in ("lab", ("toy", "cube")):
        device.pick(key)
    lab_player.wait_for_rest(window)
    device.press(device.CONFIRM)
    lab_player.wait_for_rest(window)
    assert device.focused.key == ("toy", "cube")
    (piece,) = window.scene.sandbox.build.stack.pieces
    for key in (("piece", piece.name), "put-away"):
        device.pick(key)
    assert not window.scene.sandbox.whole.file.pieces
    assert device.focused


def test_pressing_enter_twice_deletes_no_save(window, home):
    save = home / "saves" / "smashy-1.json"
    save.parent.mkdir(parents=True)
    save.write_text(window.open_game("smashy", "easy").save().text(), encoding="utf-8")
    window.show(ParentsScene(window.stage))
    keyboard = Keyboard(window)
    for key in (("page", "saves"), ("delete", 0)):
        keyboard.pick(key)
    assert keyboard.focused.key == "keep"
