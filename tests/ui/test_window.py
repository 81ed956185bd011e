"""What holds on every screen."""

import pygame
import pytest
from pygame import Event, Vector2

from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.ui.app import MOVING_FPS, WAITING_FPS
from cloudcastle.game.ui.render.canvas import LEAST_TARGET
from cloudcastle.game.userdata.files import home
from support.stacking_player import open_game, pick_up_a_piece, play_until
from support.window import Window

SIZES = [(960, 600), (1024, 768), (1920, 1080), (3440, 1440), (3840, 2160)]


def rolls(table):
    return sum(type(step.action).__name__ == "Roll" for step in table.session.steps)


@pytest.mark.parametrize("size", SIZES)
def test_after_a_resize_targets_are_large_on_screen_and_hit(window, size):
    table = open_game(window, bots=(None,) * 4)
    play_until(window, Phase.FIRST_TILE)
    pygame.display.set_mode(size)
    window.frame()

    canvas = window.app.canvas
    assert canvas.size_px == size
    for target in canvas.targets:
        assert min(target.area.size) >= LEAST_TARGET
        assert canvas.area.contains(target.area)
        assert canvas.target_at(Vector2(target.area.center)) is target
    window.pick(("tile", 9))
    assert table.view.rosalie == 9


def test_a_double_click_rolls_once_and_only_hurries(window):
    table = open_game(window)
    play_until(window, Phase.ROLL)
    window.wait(0.5)
    at = window.pixel(window.targets["die"].area.center)
    click = [
        Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    window.frame(*click, *click, dt=0.01)
    window.frame(*click, dt=0.01)
    window.wait(0.9, dt=0.02)

    assert not window.scene.timeline.playing  # the die alone takes over a second unhurried
    assert rolls(table) == 1


def test_a_double_click_does_not_reach_the_next_screen(window):
    window.pick("stacking")
    window.wait(0.5)
    window.click(window.targets["back"].area.center)
    assert window.app.canvas.target_at(Vector2(52, 50)).key == "quit"
    window.press((52, 50))
    assert window.stage.running


def test_pause_stops_the_animation_and_covers_the_table(window):
    open_game(window)
    play_until(window, Phase.ROLL)
    window.pick("die")
    window.key(pygame.K_ESCAPE)
    window.wait(5)
    assert window.scene.timeline.playing
    assert set(window.targets) == {
        "play",
        "home",
        "muted",
        "full_screen",
        "parents",
        "rules",
        "repeat",
    }


def test_waiting_is_slow_and_repaints_little(window):
    open_game(window)
    play_until(window, Phase.ROLL)
    window.wait(1)
    assert window.app.frames_a_second == WAITING_FPS
    window.app.canvas.screen.set_at((480, 300), "black")
    window.wait(1)
    assert window.app.canvas.screen.get_at((480, 300)) == pygame.Color("black")
    window.pick("die")
    assert window.app.frames_a_second == MOVING_FPS


def test_repainting_the_changes_gives_the_same_picture_as_repainting_all(window):
    open_game(window)
    pick_up_a_piece(window)
    canvas = window.app.canvas
    patched = pygame.image.tobytes(canvas.screen, "RGB")
    canvas.screen.fill("black")
    canvas.forget_screen()
    canvas.finish()
    assert pygame.image.tobytes(canvas.screen, "RGB") == patched


def test_continue_opens_the_game_as_it_was_left_and_mute_is_remembered():
    first = Window()
    table = open_game(first)
    play_until(first, Phase.CRYSTAL)
    first.pick("muted")
    first.close()

    second = Window()
    second.pick(("stacking", "continue"))
    assert second.scene.table.session.state == table.session.state
    assert second.stage.settings.muted
    second.close()


def test_a_damaged_save_gets_a_notice_and_is_kept(window):
    save = home() / "saves" / "stacking-1.json"
    save.parent.mkdir(parents=True)
    save.write_text('{"format": 1, "ga')
    window.stage.go_home()
    window.frame()

    assert window.stage.notices == ["notice.damaged-save"]
    assert (save.parent / "damaged" / save.name).read_text() == '{"format": 1, "ga'


def test_play_goes_on_where_nothing_can_be_saved(window):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "saves").write_text("a file in the folder's way")
    open_game(window)
    play_until(window, Phase.ROLL)
    window.stage.flush()
    assert window.stage.notices == ["notice.cannot-save"]


def test_with_no_audio_device_the_game_runs_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window = Window()
    window.pick("stacking")
    assert pygame.mixer.get_init() is None
    assert "play" in window.targets
    window.close()


def test_the_keys_alone_start_a_game_and_place_a_piece(window):
    for _ in range(2):
        window.key(pygame.K_RETURN)
    table = window.scene.table
    while not table.view.placements:
        window.key(pygame.K_RETURN)
        window.wait(0.3)
    assert table.view.placements == 1


@pytest.mark.parametrize(("frame_ms", "rate"), [(1, 15), (2.5, 13), (40, 11)])
def test_a_slow_computer_waits_with_fewer_frames(window, frame_ms, rate):
    window.wait(1)
    window.app.usual_frame_s = frame_ms / 1000
    assert window.app.frames_a_second == rate
