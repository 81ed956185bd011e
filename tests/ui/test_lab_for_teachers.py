"""Masses and forces in numbers, weights, and building step by step."""

import pygame
import pytest

from cloudcastle.game.lab.stack_files import read_build
from cloudcastle.game.ui.scenes.lab.building import STEP_S
from cloudcastle.game.ui.scenes.lab.weights import next_grams
from cloudcastle.game.ui.stacks.xray import mood_of
from support.kept import left_behind
from support.proofreader import Proofreader

# 20 g, with its middle 50 mm inside the edge and its tip 100 mm beyond: the tip can carry 10 g.
RULER = "ground: {right: 0}\npieces: [{name: ruler, box: [300, 4], mass: 20, drop_at: -50}]\n"


def open_lab(window, tmp_path, text):
    (path := tmp_path / "stack.yaml").write_text(text)
    window.stage.go("lab", build=read_build(path))
    window.wait(1)
    return window.scene


def examined(window):
    lab = window.scene
    window.until(lambda: not (lab.moving or lab.xray.busy))
    window.frame()
    return lab.xray.reading


def hang_at_the_tip(window, lab):
    window.pick("weight")
    start, end = (lab.camera.to_screen((x, 2)) + (0, 54) for x in (-50, 130))
    window.press(start)
    window.move(end)
    window.release(end)


def test_a_weight_is_hung_moved_and_changed_until_the_ruler_tips(window, tmp_path, home):
    lab = open_lab(window, tmp_path, RULER)
    window.pick("xray")
    assert mood_of(examined(window).steadiness_deg["ruler"]).name == "steady"
    assert "20 g" in window.app.canvas.written
    hang_at_the_tip(window, lab)
    for _ in range(4):
        window.pick("heavier")
    assert mood_of(examined(window).steadiness_deg["ruler"]).name == "wobbly"
    assert "9 g" in window.app.canvas.written
    newtons = [float(words[:-2]) for words in window.app.canvas.written if words.endswith(" N")]
    assert sum(newtons) == pytest.approx(0.029 * 9.81, rel=0.02)

    window.stage.keeper.flush()
    (load,) = left_behind(home)[0].file.loads
    assert (load.at[0], load.newtons[1]) == pytest.approx((100, -0.009 * 9.81), rel=0.01)
    for _ in range(2):
        window.pick("heavier")
    window.until(lambda: not lab.sandbox.build.stack.pieces)


def test_the_keys_move_a_weight_and_take_it_off(window, tmp_path):
    lab = open_lab(window, tmp_path, RULER)
    window.pick("weight")
    window.key(pygame.K_q)
    (ruler,) = lab.sandbox.build.stack.pieces
    assert ruler.loads[0].point(ruler.pose)[0] < -51
    window.key(pygame.K_DELETE)
    assert not lab.sandbox.build.stack.pieces[0].loads


@pytest.mark.parametrize(
    ("grams", "heavier", "lighter"),
    [
        (1, 2, 1),
        (20, 25, 19),
        (9.6, 11, 9),
        (100, 110, 95),
        (1000, 1100, 990),
        (10_000, 10_000, 9900),
    ],
)
def test_a_weight_changes_by_round_steps(grams, heavier, lighter):
    assert (next_grams(grams, 1), next_grams(grams, -1)) == (heavier, lighter)


def test_the_building_is_played_in_order_and_changes_nothing(window):
    window.stage.go("lab", build=read_build("tower"))
    lab = window.scene
    whole = lab.sandbox.build
    window.pick("order")
    window.until(lambda: lab.building.steps)
    lowest_first = sorted(whole.stack.pieces, key=lambda piece: piece.pose.y)
    for count in (1, 2):
        window.until(lambda count=count: lab.building.done == count)
        assert set(lab.building.stack.pieces) == set(lowest_first[:count])
    window.pick(("step", -1))
    done = lab.building.done
    window.wait(2 * STEP_S)
    assert lab.building.done == done
    window.key(pygame.K_ESCAPE)
    assert (window.scene, lab.building, lab.sandbox.build) == (lab, None, whole)


def test_an_arch_is_said_to_need_a_prop_and_a_falling_stack_has_no_order(window):
    window.stage.go("lab", build=read_build("arch"))
    window.pick("order")
    window.until(lambda: any("prop" in words for words in window.app.canvas.written))
    window.scene.open("falls")
    window.pick("order")
    window.until(lambda: window.stage.notices)
    assert (window.stage.notices, window.scene.building) == (["notice.no-order"], None)


@pytest.mark.parametrize("button", ["tilt-left", "tilt-right"])
@pytest.mark.painted
def test_a_buttons_name_covers_no_figure(window, tmp_path, button):
    open_lab(window, tmp_path, RULER)
    window.pick("xray")
    hang_at_the_tip(window, window.scene)
    examined(window)
    proofreader = Proofreader(window.app.canvas)
    window.move(window.targets[button].area.center)
    window.wait(1.5)
    assert f"Tilt {button[5:]}" in window.app.canvas.written
    assert not [fault for fault in proofreader.faults() if "covered" in fault]
