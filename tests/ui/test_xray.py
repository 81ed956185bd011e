import math
from concurrent.futures import Future
from types import SimpleNamespace

import pytest
from pygame import Vector2

from cloudcastle.game.referee.xray import examine
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.xray import XRay, mood_of
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, Stack, slab
from cloudcastle.physics.tester.results import ContactForce
from support import stacking_player as player

TABLE = (Solid(slab(-200, 200), Role.FLOOR),)


def post(x=0):
    return Stack(TABLE, (Piece("post", Outline.box(20, 80), Pose(x, 40)),))


def dropped(stack, pose):
    brick = Piece("brick", Outline.box(30, 10), pose)
    return examine(stack, Obstacles(stack.ground, stack.pieces).drop(brick, gently=True))


def test_a_piece_held_askew_is_examined_once_it_lies_flat():
    reading = dropped(post(), Pose(100, 50, angle=0.2))

    sliding, tipping = math.degrees(math.atan(0.5)), math.degrees(math.atan(20 / 80))
    assert reading.steadiness_deg == pytest.approx({"brick": sliding, "post": tipping}, abs=0.1)
    weight = sum(piece.mass_g for piece in reading.stack.pieces) * 9.81e-3
    assert sum(force.y_newtons for force in reading.forces) == pytest.approx(weight, rel=1e-3)


def test_a_piece_that_would_fall_shows_as_giving_way_where_it_lands():
    reading = dropped(post(), Pose(20, 120))

    assert reading.steadiness_deg["brick"] is None
    assert reading.steadiness_deg["post"] > 10
    assert reading.stack.pieces[-1].pose[:2] == pytest.approx((20, 85))


def test_moods_follow_the_manual():
    moods = [mood_of(degrees).name for degrees in (None, 0, 2.9, 3, 9.9, 10)]
    assert moods == ["falling", "wobbly", "wobbly", "careful", "careful", "steady"]


def test_an_arrows_area_is_its_force_and_it_points_up():
    pushes = [
        ContactForce("a", "ground", 0, 0, 0, 3),
        ContactForce("a", "ground", 1, 0, 0, 1),
        ContactForce("a", "b", 50, 0, 0, -1),
    ]
    heavy, light = forces.arrows(pushes, forces.ArrowScale(4, 60), Camera(Vector2(), 2))

    assert (heavy.reach, heavy.into) == (Vector2(0, -60), "a")
    assert (light.tail, light.reach, light.into) == (Vector2(100, 0), Vector2(0, -30), "b")


def test_stacks_that_pass_while_one_is_examined_are_skipped():
    asked = []

    def think(thought):
        asked.append((thought, Future()))
        return asked[-1][1]

    xray = XRay(SimpleNamespace(jobs=SimpleNamespace(examine=think)))
    for x in range(10):
        xray.follow(post(x))
    while xray.busy:
        thought, future = asked[-1]
        future.set_result(thought())
        xray.follow(post(9))

    assert len(asked) == 2
    assert xray.reading.stack == post(9)


def test_the_xray_follows_the_held_piece_and_goes_on_into_why_it_fell(window):
    player.open_game(window)
    holding = player.pick_up_a_piece(window)
    xray = window.scene.board.castle_xray.xray
    assert "xray" not in window.targets
    player.switch_on_the_xray(window)

    def bearable_at(point_mm):
        window.move(player.on_screen(window, point_mm))
        window.wait(1)
        window.until(lambda: not xray.busy)
        return xray.reading.steadiness_deg[holding.name]

    assert bearable_at((0, 135)) > 0
    assert bearable_at(player.OVER_THE_EDGE) is None

    player.place_over_the_edge(window)
    window.pick("why")
    why = window.scene
    window.until(lambda: why.xray.reading)
    assert why.xray.reading.steadiness_deg == {holding.name: None}
    window.pick("xray")
    assert why.xray.reading is None
