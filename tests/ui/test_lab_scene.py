import math

import pygame
import pytest

from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.physics.files.stacks import load_stack
from support import stacking_player
from support.lab_player import drag, drop, hold, on_screen, wait_for_rest
from support.window import Window


@pytest.fixture
def lab(window):
    window.pick("lab")
    return window


def pieces(window):
    return window.scene.sandbox.build.stack.pieces


def drop_file(window, path, text=None):
    if text is not None:
        path.write_text(text, encoding="utf-8")
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.stage.jobs.slow_file(int).result()  # behind the reading
    window.frame()


def test_a_piece_is_dragged_in_moved_turned_and_put_away(lab):
    drag(lab, lab.targets["toy", "brick"].area.center, on_screen(lab, (-50, 80)))
    assert pieces(lab)[0].pose[:2] == pytest.approx((-50, 15), abs=1)

    lab.click(on_screen(lab, (-50, 15)))
    for _ in range(6):
        lab.click(lab.targets["turn-left"].area.center)
    lab.click(on_screen(lab, (60, 34)))
    wait_for_rest(lab)
    assert pieces(lab)[0].pose[:2] == pytest.approx((60, 30), abs=1.5)

    drag(lab, on_screen(lab, (60, 30)), lab.scene.layout.tray.center)
    assert not pieces(lab) and not lab.scene.hand
    lab.pick("undo")
    assert pieces(lab)[0].pose.angle == pytest.approx(math.pi / 2, abs=0.01)


def test_the_keys_alone_place_and_remove_a_piece(lab):
    lab.key(pygame.K_RETURN)
    lab.wait(1)
    lab.key(pygame.K_RETURN)
    wait_for_rest(lab)
    (piece,) = pieces(lab)
    for _ in range(len(lab.targets) + 30):
        lab.key(pygame.K_TAB)
        lab.frame()
        if lab.app.canvas.pointed == ("piece", piece.name):
            break
    lab.key(pygame.K_RETURN)
    lab.key(pygame.K_DELETE)
    assert not pieces(lab) and not lab.scene.hand


def test_a_held_tilt_button_goes_on_and_the_table_is_seen_to_tilt(lab):
    button = lab.targets["tilt-left"].area.center
    lab.press(button)
    lab.wait(1.5)
    lab.release(button)
    degrees = lab.scene.sandbox.tilt_deg
    wait_for_rest(lab)
    assert lab.scene.sandbox.tilt_deg == degrees >= 10
    across = on_screen(lab, (100, 0)) - on_screen(lab, (-100, 0))
    assert across.angle_to((1, 0)) == pytest.approx(degrees)
    lab.pick("undo")
    assert lab.scene.sandbox.tilt_deg == 0


def test_the_xray_shows_a_held_piece_where_it_would_land(lab):
    lab.pick("next-page")
    drop(lab, "pillar", (0, 39))
    lab.pick("previous-page")
    lab.pick("xray")
    xray = lab.scene.xray
    for x, holds in ((0, True), (30, False)):
        hold(lab, "plank", (x, 110))
        lab.until(lambda: not xray.busy)
        assert (xray.reading.steadiness_deg[lab.scene.hand.piece.name] is not None) is holds


def test_saving_never_overwrites_and_the_album_opens_the_stack_again(lab, home):
    (home / "stacks").mkdir(parents=True)
    (home / "stacks" / "stack-1.yaml").write_text("mine")
    drop(lab, "cube", (0, 20))
    for key in ("save-stack", "friction", "friction.ice", "save-stack", "clear", "open-stack"):
        lab.pick(key)
    first, wooden, icy = sorted((home / "stacks").iterdir())
    assert first.read_text() == "mine"
    assert [load_stack(path).pieces[0].friction for path in (wooden, icy)] == [0.5, 0.05]
    wait_for_rest(lab)
    lab.pick(("stack", wooden))
    assert pieces(lab) == load_stack(wooden).pieces


def test_leaving_with_a_piece_in_hand_and_restarting_lose_nothing():
    window = Window((960, 600))
    window.pick("lab")
    drop(window, "roof", (40, 30))
    (built,) = pieces(window)
    window.click(on_screen(window, built.pose[:2]))
    window.pick("home")
    window.pick("lab")
    assert pieces(window) == (built,) and "undo" in window.targets
    window.close()

    window = Window((960, 600))
    window.pick("lab")
    assert pieces(window)[0].pose == pytest.approx(built.pose, abs=0.05)
    assert not window.scene.sandbox.paused
    window.close()


def test_a_damaged_lab_file_is_set_aside(window, home):
    home.mkdir(exist_ok=True)
    (home / "lab.yaml").write_text("pieces: [")
    window.pick("lab")
    assert window.stage.notices == ["notice.damaged-lab"]
    assert (home / "damaged" / "lab.yaml").read_text() == "pieces: ["


@pytest.mark.parametrize(("size", "x"), [(1, 0), (40, 5000), (8000, -20000)])
def test_a_dropped_file_opens_in_sight_whatever_its_scale(window, tmp_path, size, x):
    block = f"  - {{box: [{size}, {size}], drop_at: {x}}}\n"
    drop_file(window, tmp_path / "tower.yaml", "pieces:\n" + block * 4)
    assert isinstance(window.scene, LabScene)
    wait_for_rest(window)
    corners = [on_screen(window, corner) for piece in pieces(window) for corner in piece.points]
    assert all(window.scene.layout.site.collidepoint(corner) for corner in corners)
    assert corners[0].distance_to(corners[1]) > 50
    hold(window, "stardust", (x, 6 * size + 60))
    assert window.scene.layout.site.collidepoint(on_screen(window, pieces(window)[0].pose[:2]))


SHEET = """<svg width="200mm" height="200mm" viewBox="0 0 200 200"><g fill="none" stroke="red">
  <rect id="frame" x="10" y="10" width="80" height="40"/><circle cx="70" cy="30" r="10"/>
  <path id="wedge" d="M10 {0}h60v-30z"/></g></svg>"""


def test_a_dropped_sheet_fills_the_toy_box_and_its_holes_last(window, tmp_path):
    drop_file(window, tmp_path / "sheet.svg", SHEET.format(150))
    assert not pieces(window) and "toy box" in window.scene.words()
    drop(window, "frame", (0, 30))
    window.pick("save-stack")
    (saved,) = load_stack(window.stage.home / "stacks" / "stack-1.yaml").pieces
    assert saved.outline.area == pytest.approx(3200 - 100 * math.pi, rel=1e-3)
    window.pick("home")
    window.pick("lab")
    drop(window, "wedge", (100, 30))
    assert [len(piece.outline.holes) for piece in pieces(window)] == [1, 0]


def test_a_dropped_drawing_that_is_a_stack_stands_in_the_lab(window, tmp_path):
    drop_file(window, tmp_path / "toy.svg", SHEET.format(9.5).replace("0 0 200", "0 -50 200"))
    assert [piece.name for piece in pieces(window)] == ["frame", "wedge"]
    assert not window.scene.sandbox.paused


def test_a_dropped_drawing_whose_parts_overlap_says_why_they_are_not_stacked(window, tmp_path):
    drop_file(window, tmp_path / "toy.svg", SHEET.format(14).replace("0 0 200", "0 -50 200"))
    assert not pieces(window) and "'wedge' overlaps 'frame'" in window.stage.notices[0]
    hold(window, "wedge", (0, 50))


def test_a_bad_file_gets_the_readers_message_and_changes_nothing(window, tmp_path):
    drop_file(window, tmp_path / "bad\x7f{x}.yaml", "peices: []")
    assert isinstance(window.scene, MenuScene)
    assert "did you mean 'pieces'" in window.stage.notices[0]
    window.pick("lab")
    drop(window, "cube", (0, 20))
    built = pieces(window)
    drop_file(window, tmp_path)
    assert pieces(window) == built
    assert [str(tmp_path) in notice for notice in window.stage.notices] == [True]


def test_a_dropped_file_does_not_interrupt_a_game(window, tmp_path):
    stacking_player.open_game(window, bots=(None, None), seed=3)
    game = window.scene
    drop_file(window, tmp_path / "empty.yaml", "pieces: []")
    assert window.scene is game and window.stage.notices


def test_the_xray_gives_the_margin_and_the_tilt_limits(lab, tmp_path):
    drop_file(lab, tmp_path / "a.yaml", "pieces: [{box: [30, 120], drop_at: 0}]")
    lab.pick("xray")
    lab.until(lambda: "14.0°" in lab.app.canvas.written)  # atan(30 / 120)
    assert "15 mm" in lab.app.canvas.written
