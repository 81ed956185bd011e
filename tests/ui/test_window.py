"""What holds on every screen."""

import re
import threading
from functools import partial
from importlib.resources import files

import pygame
import pytest
from pygame import Event, Vector2

from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.ui.app import MOVING_FPS, WAITING_FPS
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import LEAST_TARGET, Canvas
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.game.userdata.files import home, write_whole
from support.stacking_player import let_go_at, open_game, pick_up_a_piece, play_until
from support.window import Window

pytestmark = pytest.mark.painted

SIZES = [(960, 600), (1024, 768), (1920, 1080), (3440, 1440), (3840, 2160)]


def rolls(table):
    return sum(type(step.action).__name__ == "Roll" for step in table.session.steps)


@pytest.mark.parametrize("size", SIZES)
def test_after_a_resize_targets_are_large_on_screen_and_hit(window, size):
    table = open_game(window, bots=(None,) * 4)
    play_until(window, Phase.FIRST_TILE)
    window.resize(size)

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

    assert window.scene.board.shown.phase is not Phase.ROLL  # unhurried, the die takes over 1 s
    assert rolls(table) == 1


def test_a_double_click_does_not_reach_the_next_screen(window):
    window.pick("stacking")
    window.wait(0.5)
    window.click(window.targets["back"].area.center)
    menu = window.scene
    assert window.app.canvas.target_at(Vector2(52, 50)).key == "album"
    window.click((52, 50))
    assert window.scene is menu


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
        "xray",
    }


def test_waiting_is_slow_and_repaints_little(window):
    open_game(window)
    play_until(window, Phase.ROLL)
    window.wait(1)
    assert window.app.frames_a_second == WAITING_FPS
    window.screen.set_at((480, 300), "black")
    window.wait(1)
    assert window.screen.get_at((480, 300)) == pygame.Color("black")
    window.pick("die")
    assert window.app.frames_a_second == MOVING_FPS


def test_repainting_the_changes_gives_the_same_picture_as_repainting_all(window):
    open_game(window)
    pick_up_a_piece(window)
    patched = window.picture()
    window.app.canvas = Canvas(opaque(window.app.canvas.size_px))
    window.frame(dt=0)
    assert (window.picture() == patched).all()


def test_the_sky_is_painted_again_when_it_changes(window):
    class Weather(Scene):
        gloom = 0.0

        def draw(self, canvas):
            draw_sky(canvas, 600, gloom=self.gloom)

    window.show(Weather(window.stage))
    fine = window.picture()[450, 225]
    window.scene.gloom = 1.0
    window.frame()
    tint = pygame.Color(palette.STORM_TINT).normalize()[:3]
    assert window.picture()[450, 225] == pytest.approx(fine * tint, abs=2)


def test_a_dropped_stack_is_read_between_frames_and_a_bad_one_is_complained_of(window, tmp_path):
    path = tmp_path / "stack.yaml"
    path.write_text("format: 1\npieces: [{box: [9, 9], drop_at: 0}]", encoding="utf-8")
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.until(lambda: isinstance(window.scene, LabScene))
    assert len(window.scene.sandbox.build.stack.pieces) == 1

    path.write_text("format: 1\npieces: [{bax: [9, 9], drop_at: 0}]", encoding="utf-8")
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.until(lambda: window.stage.notices)
    assert "bax" in window.stage.notices[0]
    assert len(window.scene.sandbox.build.stack.pieces) == 1


def test_a_frame_that_fails_still_saves(window, home):
    class Faulty(Scene):
        def update(self, dt):
            self.stage.keeper.keep("last", partial(write_whole, home / "last", "words"))
            raise RuntimeError

    with pytest.raises(RuntimeError):
        window.show(Faulty(window.stage))
    window.stage.close()
    assert (home / "last").read_text() == "words"


def test_a_move_does_not_wait_behind_a_slow_file(window):
    table, done = open_game(window), threading.Event()
    window.stage.jobs.slow_file(partial(done.wait, 120))
    try:
        pick_up_a_piece(window)
        let_go_at(window, (0, 250))
        assert table.view.placements == 1
    finally:
        done.set()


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
    window.stage.keeper.flush()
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


def test_one_module_owns_the_threads_and_processes():
    sources = files("cloudcastle.game").joinpath("ui").rglob("*.py")
    starting = re.compile(r"Executor|Thinker|threading|multiprocessing")
    owners = [path.name for path in sources if starting.search(path.read_text(encoding="utf-8"))]
    assert owners == ["jobs.py"]
