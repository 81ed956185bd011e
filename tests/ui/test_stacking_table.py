"""The table: all of it is in sight, nothing hides anything, and it holds still."""

import time
from itertools import combinations

import pytest
from pygame import FRect

from cloudcastle.game.referee.stacking import Site
from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.ui.render.canvas import box
from cloudcastle.game.ui.scenes.stacking.layout import (
    CLOSEST,
    DIE,
    TILE,
    Layout,
    tile_places,
)
from cloudcastle.game.ui.scenes.stacking.tabletop import LYING
from support.stacking import situation
from support.stacking_player import open_game, play_until
from support.window import MOST_FRAMES


@pytest.mark.parametrize("size", [(1280, 800), (1280, 1024), (2870, 800), (1280, 2276)])
def test_2_to_20_tiles_are_in_the_window_and_clear_of_each_other_the_recess_and_the_hollows(size):
    layout = Layout(*size)
    recess = box(layout.foot, Site(situation()).castle.recess_width * CLOSEST, 0)
    building = FRect(recess.left, 0, recess.width, layout.ground_y)
    taken = [building, box(layout.die, DIE), *(box(at, 50, 40) for at in layout.hollows(10))]
    for count in range(2, 21):
        places = tile_places(layout, count)
        for place in places:
            near = layout.nearness(place)
            tile = box(place, 0.9 * TILE * near, 0.9 * LYING * TILE * near)
            rosalie = box(place - (0, 42 * near), 72 * near, 56 * near)
            assert FRect((0, 0), size).contains(tile)
            assert tile.collidelist(taken) == rosalie.collidelist(taken[1:]) == -1
        for a, b in combinations(places, 2):
            gap = (a - b).elementwise() * (1, 1 / LYING)
            assert gap.length() > 0.9 * TILE * layout.nearness((a + b) / 2)


def test_every_piece_stays_in_sight_and_the_view_only_moves_after_a_placement(window):
    table = open_game(window, bots=("random", "child"), seed=4)
    pieces, scales = window.scene.board.pieces, {}
    for _ in range(20 * MOST_FRAMES):
        if window.scene.ended_s is not None:
            break
        window.frame()
        time.sleep(0.001)  # the bots need real time
        camera = pieces.camera
        for piece in pieces.standing:
            left, top = camera.to_screen((piece.points[:, 0].min(), piece.top))
            right, _ = camera.to_screen((piece.points[:, 0].max(), 0))
            assert left >= 0 and top >= 0 and right <= window.app.canvas.area.width
        if window.scene.board.shown.placements == table.view.placements and not table.is_over:
            assert scales.setdefault(table.view.placements, camera) == camera
    assert table.is_over and table.view.falls


def test_who_starts_is_asked_once_a_sitting_and_then_goes_round_the_people(window):
    open_game(window, bots=(None, "careful", None))
    window.pick(("starter", 0))
    play_until(window, Phase.FIRST_TILE)
    for starter in (2, 0):
        table = open_game(window, bots=(None, "careful", None))
        window.until(lambda: window.cues)
        assert (table.view.phase, table.view.seat) == (Phase.FIRST_TILE, starter)
