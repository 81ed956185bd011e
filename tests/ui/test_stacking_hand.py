import math
from random import Random

import pygame
import pytest
from pygame import Event, Vector2

from cloudcastle.game.protocol import Hand
from cloudcastle.game.referee.stacking import Site, inexact
from cloudcastle.game.rules.stacking.state import ROSALIE, Back, Face, Phase, WoodenPiece
from cloudcastle.game.ui.hand.grip import Grip
from cloudcastle.game.ui.scenes.stacking.why import WhyScene
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.model import Outline, Pose, Role, Solid
from support.blocks import FLOOR, block
from support.devices import Mouse, Touch
from support.lab_player import drag
from support.stacking_player import (
    PLACING,
    let_go_at,
    on_screen,
    open_game,
    pick_up_a_piece,
    place_over_the_edge,
    play_until,
)

ONLY_A_UNICORN = (
    WoodenPiece("stardust", "unicorn", Face.UNICORN),
    WoodenPiece(ROSALIE, "foal", None),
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


def test_a_drag_that_ends_in_the_air_short_of_the_castle_keeps_the_piece(window):
    table = open_game(window, "first-game")
    play_until(window, *PLACING)
    window.wait(0.5)
    drag(window, window.cues[0].area.center, on_screen(window, (128, 170)))
    window.wait(1)
    assert window.scene.board.holding and table.view.placements == 0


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


@pytest.mark.parametrize("hand", [Hand.GENTLE, Hand.FREE, Hand.WOBBLE])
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
    for x in (175, -175):
        window.move(on_screen(window, (x, 45)))
        window.wait(1.5)
        assert holding.grip.pose.x == pytest.approx(x, abs=12)


def test_a_piece_caught_under_an_overhang_is_lifted_over_it():
    cave = (
        *FLOOR,
        Solid(block("ground", 0, 40, 200, 10), Role.CASTLE),
        Solid(block("ground", 60, 0, 10, 40), Role.CASTLE),
    )
    around = Obstacles(cave, [])
    grip = Grip(around, Outline.box(20, 20), Pose(0, 15), wobbly=False)
    grip.aim_at(0, 120)
    for _ in range(60):
        grip.update(1 / 60, around)
    assert grip.arrived
    assert grip.shown[:2] == pytest.approx((0, 120), abs=1)


@pytest.mark.parametrize("device", [Mouse, Touch])
@pytest.mark.parametrize("x_mm", [-190, 190, 260])
def test_a_piece_let_go_over_the_rim_the_board_or_the_shelves_stays_in_the_hand(
    window, device, x_mm
):
    table = open_game(window)
    pick_up_a_piece(window)
    device(window).let_go_at(on_screen(window, (x_mm, 150)))
    window.wait(2)
    assert window.scene.board.holding
    assert table.view.placements == 0
    device(window).let_go_at(on_screen(window, (0, 150)))
    window.until(lambda: table.view.placements)


def test_a_piece_that_cannot_get_near_the_pointer_is_not_let_go(window):
    table = open_game(window, faces=(Face.BLUE_CLOUD, Face.CRYSTAL), backs=(Back.SUN,), die=(1,))
    pick_up_a_piece(window)
    window.click(on_screen(window, (0, 10)))  # 106 mm under the top of the keep
    window.wait(2)
    assert table.view.placements == 0
    assert window.scene.words().text_id == "stacking.blocked"
    assert window.scene.board.holding.blocked[:2] == pytest.approx((0, 10), abs=1)


@pytest.mark.parametrize("hand", [Hand.FREE, Hand.WOBBLE])
def test_a_release_on_the_hinted_unicorns_nose_goes_to_the_hint(window, hand):
    table = open_game(window, hand=hand, faces=(Face.UNICORN, Face.CRYSTAL), backs=(), die=(1,))
    holding = pick_up_a_piece(window)
    window.pick("hint")
    window.until(lambda: holding.hinted)
    hint = holding.hinted
    let_go_at(window, (hint.x + (-40 if hint.flip else 40), hint.y + 12))
    assert inexact(last_placement(table).release) == pytest.approx(hint, abs=0.6)


def test_a_new_hand_shows_what_it_does_once(window):
    lessons = []
    for hand in (Hand.GENTLE, Hand.FREE, Hand.FREE):
        open_game(window, hand=hand, faces=(Face.UNICORN,) * 4, backs=(), die=(1,))
        play_until(window, Phase.ROLL)
        window.pick("die")
        window.until(lambda: window.cues or window.scene.board.remark)
        lessons.append(getattr(window.scene.board.remark, "text_id", ""))
        play_until(window, *PLACING)
    assert lessons[:2] == ["stacking.hand.gentle", "stacking.hand.free"]
    assert not lessons[2].startswith("stacking.hand")


def test_going_to_the_turning_buttons_and_back_keeps_the_aim(window):
    open_game(window)
    holding = pick_up_a_piece(window)
    aim, button = on_screen(window, (-70, 170)), Vector2(window.targets["turn-left"].area.center)
    window.move(aim)
    window.wait(0.5)
    way = [aim.lerp(button, step / 12) for step in range(1, 13)]
    for at in way:
        window.frame(Event(pygame.MOUSEMOTION, pos=window.pixel(at)), dt=0.03)
    window.click(button)
    for at in reversed(way[3:]):
        window.frame(Event(pygame.MOUSEMOTION, pos=window.pixel(at)), dt=0.03)
        assert holding.grip.aim[:2] == pytest.approx((-70, 170), abs=1)
    assert holding.grip.aim.angle == pytest.approx(math.radians(15))


@pytest.mark.parametrize(("x_mm", "worried"), [(-90, False), (124, True)])
def test_the_gentle_ghost_is_worried_where_the_piece_would_topple(window, x_mm, worried):
    open_game(
        window, hand=Hand.GENTLE, faces=(Face.BLUE_CLOUD, Face.CRYSTAL), backs=(Back.SUN,), die=(1,)
    )
    holding = pick_up_a_piece(window)
    window.move(on_screen(window, (x_mm, 150)))
    window.wait(0.5)
    window.until(lambda: not holding.moving)
    assert holding.is_worried is worried


def test_the_lowest_cloud_of_a_pile_can_be_grabbed(window):
    open_game(window, faces=(Face.WHITE_CLOUD, Face.CRYSTAL), backs=(Back.SUN,), die=(1,))
    play_until(window, *PLACING)
    window.wait(0.5)
    window.click(window.scene.board.pieces.home("white-cloud-1").centre)
    assert window.scene.board.holding


def test_rosalie_and_the_crystals_go_where_they_are_dragged(window):
    table = open_game(window, faces=(Face.CRYSTAL,) * 8 + (Face.UNICORN,), backs=(), die=(1,))
    play_until(window, Phase.FIRST_TILE)
    board, layout = window.scene.board, window.scene.board.layout
    before_a_crystal = next(n for n in range(8) if table.view.circle[n + 1].face is Face.CRYSTAL)
    drag(
        window,
        board.pieces.home(ROSALIE).centre,
        window.targets["tile", before_a_crystal].area.center,
    )
    assert table.view.rosalie == before_a_crystal
    play_until(window, Phase.CRYSTAL)
    drag(window, layout.dish, window.targets["hollow", 7].area.center)
    assert table.view.hollows == (7,)


def test_an_empty_turn_passes_in_under_two_seconds(window):
    table = open_game(
        window,
        bots=(None, None),
        faces=(Face.WHITE_CLOUD,) * 4,
        backs=(Back.SUN,) * 4,
        die=(3,),
        pieces=ONLY_A_UNICORN,
    )
    play_until(window, Phase.ROLL)
    window.pick("die")
    began_s = window.app.time_s - 0.2  # the press, and then the release
    window.until(lambda: window.scene.board.shown.seat == 1, dt=0.02)
    assert table.view.placements == 0
    assert window.app.time_s - began_s < 2


def test_only_the_wobbly_hand_sways_and_every_hand_shows_a_ghost(window):
    for hand in Hand:
        open_game(window, hand=hand)
        holding = pick_up_a_piece(window)
        window.wait(1)
        before = holding.grip.pose
        window.wait(0.3)
        assert (holding.grip.pose != before) == (hand is Hand.WOBBLE)
        assert holding.ghost.y < holding.grip.pose.y


def test_rosalie_is_not_let_go_over_the_floor(window):
    setup = open_game(window).level.setup
    one_unicorn = tuple(p for p in setup.pieces if p.name in ("glitterluck", ROSALIE))
    faces = (Face.UNICORN, Face.CRYSTAL)
    table = open_game(window, pieces=one_unicorn, crystals=1, faces=faces, backs=(), die=(1,))
    play_until(window, Phase.ROSALIE)
    window.pick(("piece", ROSALIE))
    placements = table.view.placements
    window.click(on_screen(window, (-152, 30)))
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
    window.stage.settings_store.change("second_chances", True)
    window.pick("undo")
    assert table.view.falls == 0


def test_why_gives_the_cause_and_then_a_place_that_works(window):
    open_game(window)
    game_scene, name = window.scene, pick_up_a_piece(window).name
    assert "why" not in window.targets
    place_over_the_edge(window)
    window.pick("why")
    assert isinstance(window.scene, WhyScene)
    why = window.scene
    window.until(lambda: why.marked)
    assert why.told.piece == name
    assert why.words() == "It was too far over the edge"
    window.until(lambda: window.cues)
    site = Site(game_scene.table.view)
    assert not settle(site.ground, [], site.drop(site.piece(name, why.better), gently=False)).fallen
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


def test_in_the_first_game_undo_takes_back_a_fall(window):
    table = open_game(window, "first-game")
    pick_up_a_piece(window)
    place_over_the_edge(window)
    assert table.view.falls == 1
    window.pick("undo")
    assert table.view.falls == 0
