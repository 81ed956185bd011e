"""Drawing through pointer events, and building with the result."""

import time

import pygame
import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.puzzles import Attempt, load_puzzle
from cloudcastle.game.puzzles.from_drawing import drawing_puzzle_text
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.stacks.ink_art import CRAYON_COLOURS
from cloudcastle.game.userdata.settings import Bedtime
from cloudcastle.physics.files.drawn import from_strokes
from cloudcastle.physics.ink import parse_mark
from support import artist, lab_player, puzzle_player, stacking_player
from support.devices import Gamepad, Keyboard, Mouse, Touch
from support.kept import read_drawings


def on_disk(window):
    window.stage.keeper.flush()
    window.stage.keeper.flush()
    return read_drawings(window.stage.home)[0]


def draw_a_piece_and_a_castle(window):
    artist.draw_and_keep(window, artist.FISH)
    window.pick("castle")
    artist.draw_and_keep(window, [[(-300, 120), (-300, -120), (300, -120), (300, 120)]])


@pytest.fixture
def easel(window):
    window.pick("drawing")
    return window


def crayons(drawing):
    return [mark.crayon for mark in map(parse_mark, drawing.shape.ink) if mark.width]


def test_a_square_drawn_slowly_stays_until_she_says_that_it_is_done(easel):
    artist.draw_thing(easel, "square", pause_s=10)
    assert len(easel.scene.sheet.strokes) == 4
    assert not easel.scene.shelf.drawings
    artist.finish(easel)
    (drawing,) = on_disk(easel)
    assert (drawing.is_castle, drawing.artist, crayons(drawing)) == (False, "bunny", ["green"] * 4)


def test_undo_takes_back_one_stroke_and_brings_back_a_wiped_sheet(easel):
    artist.draw_thing(easel, "square")
    sheet = easel.scene.sheet
    whole = sheet.strokes
    for key, left in (("new-sheet", 0), ("undo", 4), ("undo", 3), ("undo", 2)):
        easel.pick(key)
        assert sheet.strokes == whole[:left]


@pytest.mark.painted
def test_an_undone_stroke_leaves_the_picture(easel):
    def shows_ink(y):
        at = easel.pixel(easel.scene.middle + (0, y))
        return easel.screen.get_at(at) == pygame.Color(CRAYON_COLOURS["pink"])

    heights = (-100, 0, 100)
    artist.draw(easel, [[(-300, y), (300, y)] for y in heights])
    assert list(map(shows_ink, heights)) == [True, True, True]
    for _ in range(2):
        easel.pick("undo")
    assert list(map(shows_ink, heights)) == [True, False, False]


def test_a_dot_gets_a_friendly_word_and_stays(easel):
    artist.draw(easel, [[(0, 0)]])
    easel.pick("keep-drawing")
    assert easel.scene.words().text_id == "drawing.more"
    assert len(easel.scene.sheet.strokes) == 1


def test_adding_to_a_finished_drawing_replaces_it_and_changing_it_keeps_both(easel):
    artist.draw(easel, artist.LOOP)
    for keys, strokes in (((), [1]), (("back",), [2]), (("back", "undo", "undo"), [1, 2])):
        for key in keys:
            easel.pick(key)
        artist.draw(easel, artist.FISH if keys else [])
        artist.finish(easel)
        assert [len(crayons(drawing)) for drawing in on_disk(easel)] == strokes


@pytest.mark.parametrize("at_bedtime", [False, True])
def test_leaving_keeps_an_unfinished_drawing(easel, at_bedtime):
    artist.draw(easel, artist.STAR)
    if at_bedtime:
        easel.stage.settings.bedtime = Bedtime(time.time(), 0)
        easel.until(lambda: isinstance(easel.scene, GoodnightScene), dt=30)
    else:
        easel.pick("home")
    assert len(on_disk(easel)) == 1


@pytest.mark.parametrize("driver", [Mouse, Touch, Keyboard, Gamepad])
def test_it_lands_on_the_table_and_a_friend_can_join_it(easel, driver):
    artist.draw_thing(easel, "square")
    device = driver(easel)
    artist.finish(easel)
    easel.until(lambda: not easel.scene.moving, dt=0.3)
    playground = easel.scene.playground
    (square,) = playground.sandbox.build.stack.pieces
    assert square.bottom == pytest.approx(0, abs=0.3)
    device.pick(("toy", "foal"))
    easel.wait(1, dt=0.5)
    device.let_go_at(playground.camera.to_screen((0, 80)))
    easel.until(lambda: not playground.hand, dt=0.3)
    assert len(playground.sandbox.build.stack.pieces) == 2


@pytest.mark.parametrize("kind", ["piece", "castle"])
def test_one_button_takes_it_into_the_game_the_lab_or_a_puzzle(easel, kind):
    easel.pick(kind)
    artist.draw_thing(easel, "house")
    artist.finish(easel)
    table, (drawing,) = easel.scene, on_disk(easel)
    ink = drawing.shape.ink

    easel.pick("stacking")
    setup = Table.from_save(easel.scene.table.save()).view.setup
    assert (setup.castle if kind == "castle" else setup.piece("blue-cloud-1").drawn).ink == ink

    easel.show(table)
    easel.pick("lab")
    lab = easel.scene
    assert (lab.sandbox.build.file.ground.castle if kind == "castle" else lab.hand.piece).ink == ink

    easel.show(table)
    easel.pick("puzzles")
    easel.until(lambda: "hint" in easel.targets)
    puzzle = easel.scene.puzzle
    things = [*puzzle.supply, *(solid.body for solid in puzzle.stack.ground)]
    assert ink in [thing.ink for thing in things]
    puzzle_player.solve(easel, Mouse(easel))
    assert easel.scene.solved_s is not None


def test_pressing_the_heart_again_and_again_opens_no_card_that_comes_there(easel):
    artist.draw_thing(easel, "square")
    heart = easel.targets["keep-drawing"].area.center
    easel.click(heart)
    table = easel.scene
    for _ in range(6):
        easel.wait(0.3)
        easel.click(heart)
        assert "puzzles" not in easel.targets
    easel.wait(1.2)
    assert easel.scene is table
    assert easel.targets["puzzles"].area.collidepoint(heart)


def test_the_lab_builds_with_what_its_pencil_draws(window):
    window.pick("lab")
    window.pick("draw")
    draw_a_piece_and_a_castle(window)
    for key in ("back", "ground", ("ground.drawn", 1)):
        window.pick(key)
    lab_player.drop(window, "drawing-1", (0, 130))
    build = window.scene.sandbox.build
    castle, piece = on_disk(window)
    assert build.file.ground.castle == castle.shape
    assert build.file.pieces[0].polygon == piece.shape.outline
    assert build.stack.pieces[0].bottom > 40


def test_the_board_hints_xray_and_why_work_with_drawings(easel):
    draw_a_piece_and_a_castle(easel)
    game = GAMES["stacking"]
    castle, piece = (drawing.level_changes() for drawing in on_disk(easel))
    level = game.amended(game.level(), castle | piece | {"white_cloud": piece["blue_cloud"]})
    table = Table.new(game, level, seats_for([None]), 1)
    easel.show(LiveScene(easel.stage, table, SCREENS["stacking"]))
    stacking_player.pick_up_a_piece(easel)
    stacking_player.switch_on_the_xray(easel)
    stacking_player.place_on_hint(easel)
    assert len(table.view.standing) == 1

    clouds = {"white_cloud": 4, "blue_cloud": 4, "unicorn": 1, "crystal": 1}
    table = Table.new(game, game.amended(level, {"tiles": clouds}), seats_for([None]), 1)
    easel.show(LiveScene(easel.stage, table, SCREENS["stacking"]))
    assert table.view.setup.piece(stacking_player.pick_up_a_piece(easel).name).drawn
    stacking_player.place_over_the_edge(easel)
    easel.pick("why")
    easel.until(lambda: easel.scene.marked, dt=0.3)
    assert easel.scene.words() == "It was too far over the edge"


@pytest.mark.parametrize("name", artist.THINGS)
def test_each_thing_that_children_draw_can_be_stacked(name, tmp_path):
    shape = from_strokes(artist.upright(artist.THINGS[name]), False, 40, 12)
    (path := tmp_path / "puzzle.yaml").write_text(drawing_puzzle_text(shape))
    puzzle = load_puzzle(path)
    attempt = Attempt.start(puzzle).played(puzzle.solution)
    assert attempt.solved
    assert [piece.bottom > 40 for piece in attempt.standing if piece.ink] == [True]


def test_a_parent_deletes_one(easel):
    draw_a_piece_and_a_castle(easel)
    castle, piece = on_disk(easel)
    easel.show(ParentsScene(easel.stage))
    easel.pick(("page", "drawings"))
    assert "delete" not in easel.targets
    easel.pick(("drawing", piece.path.name))
    easel.pick("delete")
    assert on_disk(easel) == [castle]
