"""The trail and its puzzles, through the events of each device."""

import json
import re
import time
from random import Random

import pygame
import pytest

from cloudcastle.game.puzzles import TRAIL, Reach, Shake, Star, Tower, load_puzzle
from cloudcastle.game.ui.render.sprites import natural_size, rasterised, read_art
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.ui.scenes.puzzles.looks import art_of
from cloudcastle.game.ui.scenes.puzzles.scene import PuzzleScene
from cloudcastle.game.ui.scenes.puzzles.walker import read_stones
from cloudcastle.game.ui.screen import PASTIME_GRACE_S
from cloudcastle.game.userdata.settings import Bedtime
from support import lab_player
from support import puzzle_player as player
from support.devices import Gamepad, Keyboard, Mouse, Touch

TOWER = """
game: puzzle
ground: {left: -50, right: 50}
supply:
  - {name: post, box: [40, 90]}
  - {name: cap, box: [30, 30]}
  - {name: spare, box: [30, 20]}
goal: {star: [0, 145]}
solution: [{name: post, drop_at: 0}, {name: cap, drop_at: 0}, {name: spare, drop_at: 0}]
"""


def open_own(window, home, text=TOWER):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "tower.yaml").write_text(text)
    return player.open_puzzle(window, read_stones(home)[-1].key)


def standing(bench):
    names = {piece.name for piece in bench.attempt.standing}
    assert names == set(bench.pieces.poses), "the picture is not the attempt"
    return names


def stars(window, home):
    window.stage.keeper.flush()
    return json.loads((home / "progress.json").read_text())["solved"]


@pytest.mark.parametrize(
    ("goal", "driver"), [(Tower, Touch), (Star, Keyboard), (Reach, Mouse), (Shake, Gamepad)]
)
def test_each_goal_is_met_by_following_the_hints(window, home, goal, driver):
    name, device = player.first_with(goal), driver(window)
    player.open_puzzle(window, name)
    player.solve(window, device)
    assert stars(window, home) == {"bunny": [name]}
    assert [cue.key for cue in window.cues] == ["next-puzzle"]
    device.pick("next-puzzle")
    assert window.scene.stone.key == TRAIL[TRAIL.index(name) + 1]


def test_each_player_has_their_own_place_on_the_trail(window, home):
    keys = Keyboard(window)
    for key in ("puzzles", ("player", "fox"), ("stone", TRAIL[0])):
        keys.pick(key)
    player.solve(window, keys)
    keys.pick("trail")
    assert [cue.key for cue in window.cues] == [("stone", TRAIL[1])]
    keys.pick(("player", "owl"))
    assert [cue.key for cue in window.cues] == [("stone", TRAIL[0])]
    assert stars(window, home) == {"fox": [TRAIL[0]]}


def test_a_piece_topples_off_the_edge_and_flies_home(window, home):
    bench = open_own(window, home)
    player.drop(window, "cap", (58, 40))
    assert window.scene.words().text_id == "stacking.fell"
    assert not standing(bench)
    assert ("piece", "cap") in window.targets


def test_after_two_falls_in_a_row_the_helping_hand_shows_the_bulb(window, home):
    bench = open_own(window, home)
    for glows in (False, True):
        player.drop(window, "cap", (58, 40))
        assert window.targets["hint"].cue == glows
    assert window.scene.gestures(window.app.canvas) == [Gesture(bench.layout.hint)]
    player.drop(window, "post", (0, 60))
    assert not window.targets["hint"].cue


def test_the_hand_keeps_a_piece_over_nothing(window, home):
    bench = open_own(window, home)
    player.drop(window, "cap", (100, 40))
    assert bench.hand.name == "cap"
    window.scene.back()
    player.wait_for_rest(window)
    assert not bench.hand
    assert not standing(bench)


def test_a_piece_is_pulled_out_and_that_is_undone(window, home):
    bench = open_own(window, home)
    player.drop(window, "post", (0, 60))
    player.drop(window, "cap", (0, 120))
    window.click(player.on_screen(window, (0, 45)))
    player.wait_for_rest(window)
    assert bench.hand.name == "post"
    assert all(piece.top < 50 for piece in bench.attempt.standing)
    for key, left in (("undo", {"post", "cap"}), ("again", set()), ("undo", {"post", "cap"})):
        window.pick(key)
        player.wait_for_rest(window)
        assert standing(bench) == left


def test_the_keys_pick_a_placed_piece_up_again(window, home):
    bench, keys = open_own(window, home), Keyboard(window)
    player.drop(window, "cap", (0, 40))
    keys.press(keys.NEXT)
    keys.pick(("piece", "cap"))
    assert bench.hand.name == "cap"


def test_a_hint_sends_home_what_is_in_its_way(window, home):
    bench = open_own(window, home)
    player.drop(window, "cap", (0, 40))
    player.take_a_hint(window, Mouse(window))
    assert not standing(bench)
    assert bench.hand.name == "post"


def test_a_piece_put_back_while_the_hint_tidies_up_is_offered_again(window, home):
    bench = open_own(window, home)
    player.drop(window, "cap", (0, 40))
    for key in (("piece", "post"), "hint"):
        window.pick(key)
    window.until(lambda: not bench.pieces.poses)
    window.key(pygame.K_ESCAPE)
    player.wait_for_rest(window)
    assert not standing(bench)
    assert bench.hand.hinted


def test_wild_clicking_loses_no_piece(window, home):
    bench, chance = open_own(window, home, TOWER.replace("145", "400")), Random(1)
    for _ in range(80):
        targets = [t for t in window.targets.values() if t.key not in ("trail", "xray")]
        anywhere = player.on_screen(window, (chance.uniform(-90, 90), chance.uniform(-30, 150)))
        window.click(chance.choice([chance.choice(targets).area.center, anywhere]))
        if chance.random() < 0.5:
            player.wait_for_rest(window)
            shelved = {key[1] for key in window.targets if key[0] == "piece"}
            held = [bench.hand.name] if bench.hand else []
            assert sorted([*standing(bench), *shelved, *held]) == ["cap", "post", "spare"]


def test_the_xray_reads_the_stack_and_hints_can_be_switched_off(window, home):
    window.stage.settings.hints = False
    open_own(window, home)
    assert "hint" not in window.targets
    player.drop(window, "post", (0, 60))
    window.pick("xray")
    window.until(lambda: window.scene.xray.reading)
    assert window.scene.xray.reading.steadiness_deg["post"] == pytest.approx(24, abs=1)  # atan 4/9


def test_a_long_supply_has_pages(window, home):
    cubes = ", ".join(f"{{name: c{number}, box: [20, 20]}}" for number in range(9))
    open_own(window, home, f"game: puzzle\ngoal: all\nsupply: [{cubes}]")
    window.pick("next-page")
    assert [cue.key for cue in window.cues] == [("piece", "c8")]


def test_a_stack_from_the_lab_is_solved_on_the_trail_beside_broken_files(window, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "puzzle-1.yaml").write_text("game: puzzle\nsupply: 3")
    (home / "levels" / "torn.yaml").write_text("game: [")
    window.pick("lab")
    lab_player.drop(window, "brick", (0, 30))
    lab_player.drop(window, "cube", (0, 70))
    window.pick("save-puzzle")
    window.until(lambda: "save-puzzle" in window.targets)
    assert window.stage.narrator.last.text_id == "puzzle.saved"
    assert (home / "levels" / "puzzle-1.yaml").read_text() == "game: puzzle\nsupply: 3"
    (stone,) = [stone for stone in read_stones(home) if stone.own]
    player.open_puzzle(window, stone.key)
    player.solve(window, Mouse(window))
    assert stars(window, home) == {"bunny": [stone.key]}


def test_the_lab_refuses_a_stack_that_falls(window, home):
    window.pick("lab")
    window.pick("run")
    window.scene.open("falls")
    window.pick("save-puzzle")
    window.until(lambda: "puzzle.refused" in window.stage.notices)
    assert not (home / "levels").exists()


def test_a_puzzle_gets_as_long_as_the_lab_at_bedtime(window):
    player.open_puzzle(window, TRAIL[0])
    window.stage.settings.bedtime = Bedtime(time.time(), 0)
    window.frame(dt=PASTIME_GRACE_S - 1)
    assert isinstance(window.scene, PuzzleScene)
    window.wait(2, dt=0.5)
    assert isinstance(window.scene, GoodnightScene)


def test_each_picture_of_a_piece_covers_its_body_and_no_more(window):
    pictures = {name for name in read_art() if re.fullmatch(r"puzzles/[\w-]+\.\w+", name)}
    for puzzle in map(load_puzzle, TRAIL):
        for piece in (*puzzle.pieces.values(), *(solid.body for solid in puzzle.stack.ground)):
            if picture := art_of(puzzle, piece.name):
                pictures.remove(picture)
                painted = pygame.mask.from_surface(rasterised(picture, 800))
                mm = natural_size(picture)[0] / 800
                assert painted.count() * mm**2 == pytest.approx(piece.outline.area, rel=0.04)
    assert not pictures
