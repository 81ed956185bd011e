"""What each device must get right."""

import pygame
import pytest
from pygame import Event, Vector2
from pygame._sdl2 import controller

from cloudcastle.game.ui.hand.held_piece import NUDGE_MM
from cloudcastle.game.ui.input.intents import Command, Typed
from cloudcastle.game.ui.scene import Scene
from support.devices import Gamepad, Keyboard, Mouse, Touch
from support.stacking_player import PLACING, on_screen, open_game, pick_up_a_piece, play_until
from support.window import Window

DOWN, MOTION, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


def players(window):
    return sum(("character", seat) in window.targets for seat in range(4))


@pytest.fixture
def add(window):
    """The place of the button that adds a player to the two."""
    window.pick("stacking")
    window.wait(0.5)
    return Vector2(window.targets["add"].area.center)


@pytest.fixture
def holding(window):
    open_game(window)
    return pick_up_a_piece(window)


class TestTouch:
    @pytest.mark.parametrize("order", [1, -1])
    def test_a_tap_that_also_comes_as_a_click_acts_once_and_leaves_no_hover(
        self, window, add, order
    ):
        clicks = [Event(click.type, click.dict, touch=True) for click in Mouse(window).tap(add)]
        for events in (Touch(window).tap(add), clicks)[::order]:
            window.frame(*events)
            window.wait(0.5)
        assert players(window) == 3
        assert window.app.canvas.pointed is None

    def test_a_double_tap_a_little_off_acts_once(self, window, add):
        for at in (add, add + (15, 15)):
            window.frame(*Touch(window).tap(at))
        assert players(window) == 3

    @pytest.mark.parametrize("trackpad", [{"window": None}, {"touch_id": -1}])
    def test_a_finger_on_a_trackpad_picks_nothing(self, window, add, trackpad):
        window.frame(Touch(window).finger(DOWN, add, **trackpad))
        assert players(window) == 2

    def test_a_resting_palm_does_not_block_a_finger(self, window, add):
        touch = Touch(window)
        window.frame(touch.finger(DOWN, (1200, 780), finger_id=2))
        window.wait(1.5)
        window.frame(*touch.tap(add))
        assert players(window) == 3

    def test_a_second_finger_does_not_disturb_a_drag(self, window):
        table, touch = open_game(window), Touch(window)
        play_until(window, *PLACING)
        window.wait(0.5)
        goal, elsewhere = on_screen(window, (90, 170)), on_screen(window, (-90, 170))
        window.frame(touch.finger(DOWN, window.cues[0].area.center))
        window.frame(touch.finger(MOTION, goal))
        window.wait(1.5)
        window.frame(*(touch.finger(kind, elsewhere, 2) for kind in (DOWN, MOTION, UP)))
        window.wait(1)
        assert table.view.placements == 0
        window.frame(touch.finger(UP, goal))
        window.until(lambda: window.cues)
        assert table.session.steps[-1].action.release.x_um == pytest.approx(90_000, abs=1500)


class TestGamepad:
    def test_the_stick_has_a_dead_zone_and_a_trembling_thumb_makes_one_step(self, window, holding):
        pad, start = Gamepad(window), holding.grip.aim.x
        window.frame(pad.lean(0.3))
        window.wait(1)
        assert holding.grip.aim.x == start
        window.frame(*map(pad.lean, (0.6, 0.5, 0.6, 0.5, 0.6, 0)))
        window.wait(1)
        assert holding.grip.aim.x == start + NUDGE_MM

    def test_a_held_stick_goes_equally_far_at_any_frame_rate(self, window, holding):
        pad, start = Gamepad(window), holding.grip.aim.x
        for way, dt in ((1, 1 / 20), (-1, 1 / 144)):
            window.frame(pad.lean(way), dt=0)
            window.wait(1.1, dt)
            window.frame(pad.lean(0), dt=0)
            assert (holding.grip.aim.x > start + 5 * NUDGE_MM) == (way == 1)
        assert holding.grip.aim.x == start

    def test_unplugged_in_mid_move_the_piece_stops_and_the_keys_go_on(self, window, holding):
        pad = Gamepad(window)
        window.frame(pad.lean(1), pad.stroke(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)[0])
        window.frame(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
        aim = holding.grip.aim
        window.wait(1)
        assert holding.grip.aim == aim
        window.key(pygame.K_RETURN)
        window.until(lambda: window.cues)
        assert window.scene.table.view.placements == 1

    def test_one_that_is_gone_before_it_is_opened_does_no_harm(self, window, add):
        window.frame(Event(pygame.CONTROLLERDEVICEADDED, device_index=99))
        window.click(add)
        assert players(window) == 3

    def test_the_game_runs_where_gamepads_cannot(self, monkeypatch):
        def refuse():
            raise pygame.error("no joystick subsystem")

        monkeypatch.setattr(controller, "init", refuse)
        window = Window((960, 600))
        window.pick("stacking")
        assert players(window) == 2
        window.close()


@pytest.mark.parametrize("driver", [Keyboard, Gamepad])
class TestKeysAndButtons:
    def test_the_hint_draws_the_piece_onto_its_place_and_lets_it_leave(
        self, window, holding, driver
    ):
        device = driver(window)
        device.press(device.HINT)
        window.until(lambda: holding.hinted)
        hint = holding.hinted
        holding.grip.aim_at(hint.x + 18, hint.y + 9)
        window.wait(0.5)
        window.frame(*device.arrow((-1, 0)))
        assert holding.grip.aim.x == hint.x
        window.frame(*device.arrow((1, 0)))
        assert holding.grip.aim.x == hint.x + NUDGE_MM

    def test_a_button_is_picked_without_dropping_the_piece(self, window, holding, driver):
        device = driver(window)
        device.pick("flip")
        window.wait(0.5)
        assert holding.grip.aim.flip
        assert window.scene.table.view.placements == 0
        device.press(device.CONFIRM)
        window.until(lambda: window.cues)
        assert window.scene.table.view.placements == 1

    def test_one_button_has_the_narrator_repeat(self, window, driver, monkeypatch):
        repeats = []
        monkeypatch.setattr(window.stage.narrator, "repeat", lambda: repeats.append(1))
        driver(window).press(driver.REPEAT)
        assert repeats == [1]


class TestKeyboard:
    def test_letters_are_text_only_while_a_scene_is_typing(self, window):
        heard, scene = [], Scene(window.stage)
        scene.draw, scene.handle = lambda canvas: None, lambda intent: not heard.append(intent)
        window.show(scene)
        for scene.typing in (True, False):
            window.frame(*Keyboard(window).stroke(pygame.K_m), Event(pygame.TEXTINPUT, text="m"))
            window.key(pygame.K_BACKSPACE)
        assert heard == [Typed("m"), Command.REMOVE, Command.MUTE, Command.REMOVE]

    def test_enter_first_shows_a_focus_that_does_not_glow(self, window):
        window.pick("lab")
        window.pick("friction")
        window.key(pygame.K_RETURN)
        assert window.scene.card
        assert Keyboard(window).focused

    def test_letter_keys_work_on_a_ukrainian_layout(self, window):
        soft_sign = ord("\N{CYRILLIC SMALL LETTER SOFT SIGN}")
        window.frame(Event(pygame.KEYDOWN, key=soft_sign, scancode=pygame.KSCAN_M))
        assert window.stage.settings.muted

    @pytest.mark.parametrize("kiosk", [False, True])
    def test_f11_does_nothing_in_a_kiosk(self, window, kiosk):
        settings = window.stage.settings
        settings.kiosk, settings.full_screen = kiosk, True
        window.key(pygame.K_F11)
        assert settings.full_screen == kiosk
