"""Drawing through pointer events, and building with the result."""

import time

import pygame
import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.scenes.games import SCREENS
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.userdata.drawings import read_drawings
from cloudcastle.game.userdata.settings import Bedtime
from support import artist, lab_player, stacking_player


def on_disk(window):
    window.stage.jobs.flush()
    return read_drawings(window.stage.home)[0]


def draw_a_piece_and_a_castle(window):
    artist.draw_and_keep(window, artist.FISH)
    window.pick("castle")
    artist.draw_and_keep(window, artist.TOWERS)


@pytest.fixture
def easel(window):
    window.pick("drawing")
    return window


def test_a_loop_comes_alive_and_is_kept_in_the_last_colour(easel):
    artist.draw(easel, artist.LOOP)
    easel.until(lambda: easel.cues)
    easel.pick(("crayon", "blue"))
    easel.pick("keep-drawing")
    (drawing,) = on_disk(easel)
    assert (drawing.is_castle, drawing.shape.colour) == (False, "blue")

    easel.pick(("drawing", drawing.path.name))
    assert easel.scene.sheet.figure.shape == drawing.shape
    easel.key(pygame.K_ESCAPE)
    assert on_disk(easel) == [drawing]


def test_a_line_gets_a_friendly_word_and_a_clean_sheet(easel):
    artist.draw(easel, artist.LINE)
    easel.until(lambda: not easel.scene.moving, dt=0.5)
    assert easel.scene.words().text_id == "drawing.try-again"
    assert not easel.scene.sheet.ink.strokes
    assert "keep-drawing" not in easel.targets


@pytest.mark.parametrize("at_bedtime", [False, True])
def test_leaving_keeps_a_living_shape(easel, at_bedtime):
    artist.draw(easel, artist.STAR)
    easel.until(lambda: easel.cues)
    if at_bedtime:
        easel.stage.settings.bedtime = Bedtime(time.time(), 0)
        easel.wait(2)
        assert easel.cues
        easel.until(lambda: isinstance(easel.scene, GoodnightScene), dt=30)
    else:
        easel.pick("home")
    assert len(on_disk(easel)) == 1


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
    easel.pick("xray")
    stacking_player.place_on_hint(easel)
    assert len(table.view.standing) == 1

    while not table.view.setup.piece(stacking_player.pick_up_a_piece(easel).name).drawn:
        stacking_player.place_on_hint(easel)
    stacking_player.place_over_the_edge(easel)
    easel.pick("why")
    easel.until(lambda: easel.scene.marked, dt=0.3)
    assert easel.scene.words() == "Your drawing went first"


def test_a_parent_deletes_one(easel):
    draw_a_piece_and_a_castle(easel)
    castle, piece = on_disk(easel)
    easel.show(ParentsScene(easel.stage))
    easel.pick(("page", "drawings"))
    assert "delete" not in easel.targets
    easel.pick(("drawing", piece.path.name))
    easel.pick("delete")
    assert on_disk(easel) == [castle]
