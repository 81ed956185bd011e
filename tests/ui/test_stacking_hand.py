import math
from random import Random

import pygame
import pytest
from pygame import Event

from cloudcastle.game.protocol import Hand
from cloudcastle.game.rules.stacking.state import ROSALIE, Face, Phase
from cloudcastle.game.ui.scenes.stacking.why import WhyScene
from support.stacking_player import (
    PLACING,
    let_go_at,
    on_screen,
    open_game,
    pick_up_a_piece,
    place_over_the_edge,
    play_until,
)


def last_placement(table):
    return next(step.action for step in reversed(table.session.steps) if step.action.physical)


@pytest.mark.parametrize("button", [1, 2, 3])
def test_a_piece_is_dragged_from_the_shelf_with_any_button(window, button):
    table = open_game(window)
    play_until(window, *PLACING)
    window.wait(0.5)
    window.press(window.cues[0].area.center, button)
    window.move(on_screen(window, (90, 170)))
    window.release(on_screen(window, (90, 170)), button)
    window.until(lambda: window.cues)

    release = last_placement(table).release
    assert (release.x_um / 1000, release.y_um / 1000) == pytest.approx((90, 170), abs=1.5)


def test_the_buttons_turn_and_flip_a_piece_without_dropping_it(window):
    table = open_game(window)
    pick_up_a_piece(window)
    flipped_at_first = window.scene.board.holding.grip.pose.flip
    window.pick("flip")
    for _ in range(2):
        window.click(window.targets["turn-left"].area.center)
    assert table.view.placements == 0
    window.wait(0.5)
    let_go_at(window, (0, 190))

    release = last_placement(table).release
    assert math.degrees(release.angle_urad / 1e6) == pytest.approx(30, abs=0.1)
    assert release.flip != flipped_at_first


@pytest.mark.parametrize("hand", list(Hand))
def test_a_held_piece_never_overlaps_wherever_the_pointer_goes(window, hand):
    open_game(window, hand=hand)
    holding = pick_up_a_piece(window)
    wander = Random(1)
    for _ in range(120):
        window.move(on_screen(window, (wander.uniform(-180, 180), wander.uniform(-5, 160))))
        window.frame(Event(pygame.MOUSEWHEEL, y=wander.choice((-1, 0, 1))), dt=0.02)
        assert not holding.around.obstacles.overlaps(holding.grip.outline, holding.grip.pose)


def test_a_piece_stuck_beside_the_castle_is_lifted_over_to_the_pointer(window):
    open_game(window)
    holding = pick_up_a_piece(window)
    for x in (180, -180):
        window.move(on_screen(window, (x, 45)))
        window.wait(2.5)
        assert holding.grip.pose.x == pytest.approx(x, abs=12)


def test_only_the_wobbly_hand_sways_and_only_the_gentle_one_shows_a_ghost(window):
    for hand in Hand:
        open_game(window, hand=hand)
        holding = pick_up_a_piece(window)
        window.wait(1)
        before = holding.grip.pose
        window.wait(0.3)
        assert (holding.grip.pose != before) == (hand is Hand.WOBBLE)
        assert (holding.ghost is not None) == (hand is Hand.GENTLE)


def test_rosalie_is_not_let_go_over_the_floor(window):
    setup = open_game(window).level.setup
    one_unicorn = tuple(p for p in setup.pieces if p.name in ("glitterluck", ROSALIE))
    faces = (Face.UNICORN, Face.CRYSTAL)
    table = open_game(window, pieces=one_unicorn, crystals=1, faces=faces, backs=(), die=(1,))
    play_until(window, Phase.ROSALIE)
    window.pick(("piece", ROSALIE))
    placements = table.view.placements
    window.click(on_screen(window, (-184, 30)))
    window.wait(3)

    assert table.view.placements == placements
    assert window.scene.board.holding.name == ROSALIE
    assert "castle" in window.scene.words()


def test_undo_sends_a_placed_piece_back_to_its_shelf(window):
    table = open_game(window)
    name = pick_up_a_piece(window).name
    let_go_at(window, (0, 110))
    assert name in window.scene.board.pieces.poses
    window.pick("undo")
    window.until(lambda: window.cues)

    assert table.view.standing == ()
    assert name in window.scene.board.pieces.at_home()
    assert "undo" not in window.targets  # the roll before it stands


def test_a_fall_is_undone_only_with_second_chances(window):
    table = open_game(window)
    pick_up_a_piece(window)
    place_over_the_edge(window)
    assert "undo" not in window.targets
    window.stage.user.change("second_chances", True)
    window.pick("undo")
    assert table.view.falls == 0


def test_why_replays_the_fall_slowly_and_marks_the_piece(window):
    open_game(window)
    game_scene, name = window.scene, pick_up_a_piece(window).name
    assert "why" not in window.targets
    place_over_the_edge(window)
    window.pick("why")
    assert isinstance(window.scene, WhyScene)
    window.until(lambda: window.scene.film)
    window.wait(1)

    assert window.scene.first == name
    assert 0 < window.scene.time_s < 0.2
    window.pick("back")
    assert window.scene is game_scene


def test_knocks_are_louder_for_a_higher_drop(window, monkeypatch):
    loudest = []
    for drop_mm in (3, 60):
        open_game(window)
        holding = pick_up_a_piece(window)
        heard = []
        monkeypatch.setattr(window.stage.sounds, "play", lambda *sound, to=heard: to.append(sound))
        contact = holding.around.obstacles.lowered(holding.grip.outline, holding.grip.pose)
        let_go_at(window, (contact.x, contact.y + drop_mm))
        loudest.append(max(sound[1] for sound in heard if sound[0].startswith("knock")))
    assert loudest[0] < loudest[1]
