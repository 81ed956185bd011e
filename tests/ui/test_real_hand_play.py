"""The real hand in a game and in the lab."""

import math

import pygame
from pygame import Event

from cloudcastle.game.protocol import Hand
from cloudcastle.game.rules.stacking.state import Back, Face
from cloudcastle.game.runs.replay import turns_that_differ
from cloudcastle.game.session.savefile import parse_save
from cloudcastle.game.table import Table
from cloudcastle.physics.engine.causes import Cause
from support import lab_player
from support.stacking_player import let_go_at, on_screen, open_game, pick_up_a_piece

CLOUDS = {"faces": (Face.BLUE_CLOUD,) * 3 + (Face.CRYSTAL,), "backs": (Back.SUN,) * 3, "die": (1,)}


def glide(window, *places, frames=12, to_screen=on_screen):
    for place in places:
        window.move(to_screen(window, place))
        window.wait(frames / 30, dt=1 / 30)


def with_a_cloud_on_the_tower(window):
    table = open_game(window, hand=Hand.REAL, **CLOUDS)
    pick_up_a_piece(window)
    glide(window, (-90, 160), (-90, 111))
    let_go_at(window, (-90, 111))
    assert len(table.view.standing) == 1
    pick_up_a_piece(window)
    return table


def test_what_a_swipe_knocks_down_is_the_placements_fall_and_is_explained(window):
    table = with_a_cloud_on_the_tower(window)
    first = table.view.standing[0].name
    glide(window, (-10, 160), (-10, 118), (-45, 113), (-160, 113), (90, 200), (90, 112))
    assert window.scene.words().text_id == "stacking.knocked-off"
    let_go_at(window, (90, 112))

    assert table.session.steps[-1].action.landing.fallen == (first,)
    assert turns_that_differ(table) == []
    window.pick("why")
    assert window.scene.told[:2] == (Cause.KNOCKED, first)


def test_the_path_is_saved_verified_and_undone(window):
    table = window.open_game("stacking", "standard")
    game = table.game
    level = game.amended(table.level, {"hand": "real"})
    table = Table.new(game, level, table.seats, 1)
    window.show(type(window.scene)(window.stage, table, type(window.scene.board)))
    pick_up_a_piece(window)
    glide(window, (0, 190), (0, 150))
    let_go_at(window, (0, 150))

    opened = Table.from_save(parse_save(table.save().text().encode()))
    assert opened.session.steps[-1].action.path == table.session.steps[-1].action.path is not None
    assert turns_that_differ(opened) == []
    window.stage.settings.second_chances = True
    window.pick("undo")
    assert table.view.placements == 0


def test_waving_a_piece_about_for_ten_minutes_keeps_the_save_small(window):
    table = open_game(window, hand=Hand.REAL, **CLOUDS)
    pick_up_a_piece(window)
    glide(window, (0, 170))
    for tenth in range(6000):
        at = window.pixel(on_screen(window, (80 * math.sin(tenth / 3), 170)))
        window.app.controls.take([Event(pygame.MOUSEMOTION, pos=at)], window.app.time_s, True)
        window.scene.update(0.1)
    glide(window, (-90, 160), (-90, 111))
    let_go_at(window, (-90, 111))
    assert table.view.placements == 1
    assert len(table.save().text()) < 10_000


def test_in_the_lab_only_the_real_hand_pushes(window):
    window.pick("lab")
    lab_player.drop(window, "cube", (0, 20))
    sandbox = window.scene.sandbox
    for pushes in (False, True):
        window.pick(("toy", "brick"))
        glide(window, (-90, 80), (-90, 20), (-40, 20), (-10, 20), to_screen=lab_player.on_screen)
        assert (sandbox.build.stack.pieces[0].pose.x > 10) is pushes
        window.pick("put-away")
        window.pick("hand")
