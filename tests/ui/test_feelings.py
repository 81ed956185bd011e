"""Each feeling has its cause in the physics, and none changes a game."""

from itertools import pairwise

import pytest
from pygame import Vector2

from cloudcastle.game.referee.xray import examine
from cloudcastle.game.rules.stacking.state import ROSALIE, Back, Face, Phase
from cloudcastle.game.ui.scenes.stacking.knock_down import KnockDownScene
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.faces import Feelings, Mood, strains
from cloudcastle.game.userdata.photos import read_photos
from cloudcastle.physics.model import Stack
from support.blocks import FLOOR, block, ledge
from support.stacking_player import (
    OVER_THE_EDGE,
    on_screen,
    open_game,
    pick_up_a_piece,
    play_until,
)

CLIFF = (*FLOOR, ledge(200))  # its edge is at x = 0
SEEN = Sighting(Vector2(600, 400), 2.0)


@pytest.mark.parametrize(("x", "moods"), [(-0.5, {"a": Mood.NERVOUS}), (-15, {})])
def test_a_piece_near_its_limit_is_nervous_and_set_squarely_it_is_not(x, moods):
    """Half a millimetre inside the edge, it tips at 1.9 degrees."""
    assert strains(examine(Stack(CLIFF, (block("a", x, 200, 30, 30),)))) == moods


@pytest.mark.parametrize(("height", "moods"), [(15, {}), (25, {"low": Mood.WINCE})])
def test_a_piece_winces_under_twice_its_own_weight(height, moods):
    pieces = block("low", 0, 0, 60, 10), block("high", 0, 10, 60, height)
    assert strains(examine(Stack(FLOOR, pieces))) == moods


def test_a_tumbling_piece_gasps_with_its_neighbour_and_not_with_a_far_one(window):
    feelings, others = Feelings(window.stage.jobs), [block("near", 30, 0), block("far", 300, 0)]
    for bottom in (50, 40):
        feelings.notice([block("falling", 0, bottom), *others], 1 / 60)
    gasps = [
        feelings.mood(window.app.canvas, n, SEEN) is Mood.GASP for n in ("falling", "near", "far")
    ]
    assert gasps == [True, True, False]


def test_they_blink_and_watch_the_held_piece_unless_motion_is_reduced(window):
    feelings, canvas = Feelings(window.stage.jobs), window.app.canvas
    feelings.watched = SEEN.centre + (-200, 0)

    def moods(seen):
        found = set()
        for canvas.time_s in (step / 15 for step in range(100)):
            found.add(feelings.mood(canvas, "stardust", seen))
        return found

    assert moods(SEEN) == {Mood.BEHIND, Mood.BLINK}
    assert moods(SEEN._replace(flip=True)) == {Mood.AHEAD, Mood.BLINK}
    canvas.calm = True
    assert moods(SEEN) == {Mood.CALM}


def test_everyone_answers_a_poke_and_no_poke_is_a_move(window, monkeypatch):
    table = open_game(window)
    play_until(window, Phase.ROLL)
    board, log, heard = window.scene.board, table.save().log, []
    monkeypatch.setattr(window.stage.sounds, "play", lambda name, *_: heard.append(name))
    pieces, layout = board.pieces, board.layout
    characters = [pieces.home(name).centre for name in ("stardust", "blue-cloud-5", ROSALIE)]
    for place in (*characters, layout.places.players, pieces.camera.to_screen((0, 50)), layout.sun):
        window.click(place)
    assert heard == ["giggle"] * 4 + ["crystal", "sun"]
    assert table.save().log == log


@pytest.fixture
def won(window):
    few = tuple(p for p in open_game(window).level.setup.pieces if p.name in ("stardust", ROSALIE))
    open_game(
        window, pieces=few, crystals=1, faces=(Face.UNICORN, Face.CRYSTAL), backs=(), die=(1,)
    )
    play_until(window)
    return window


def test_a_win_is_measured_and_its_photo_takes_itself(won, home):
    won.wait(3)
    won.stage.keeper.flush()
    (photo,) = read_photos(home)
    height_mm = int(won.scene.board.pieces.top_mm)
    assert (photo.builders, photo.height_mm) == (("bunny",), height_mm)
    assert won.stage.wins.record_mm == height_mm > 106


def test_the_castle_can_be_knocked_down_again_and_again_and_no_save_changes(won, home):
    won.stage.keeper.flush()
    saves = {path: path.read_bytes() for path in (home / "saves").iterdir()}
    won.pick("knock-down")
    assert isinstance(won.scene, KnockDownScene)
    pieces = won.scene.pieces
    built = dict(pieces.poses)
    for _ in range(2):
        unicorn = built["stardust"]
        for x in (-220, 220):
            won.move(pieces.camera.to_screen((x, unicorn.y)))
            won.wait(3)
        assert pieces.outlines["stardust"].travel(unicorn, pieces.poses["stardust"]) > 100
        for piece in pieces.standing:
            assert all(
                won.app.canvas.area.collidepoint(pieces.camera.to_screen(at)) for at in piece.points
            )
        won.pick("again")
        won.wait(1.5)
        assert pieces.poses["stardust"][:2] == pytest.approx(unicorn[:2], abs=1)
    won.pick("back")
    won.stage.keeper.flush()
    assert {path: path.read_bytes() for path in (home / "saves").iterdir()} == saves


def remarks_until_her_next_move(window):
    seen = set()
    window.until(lambda: seen.add(getattr(window.scene.words(), "text_id", "")) or window.cues)
    return {name.removeprefix("stacking.").split("-")[0] for name in seen}


@pytest.mark.parametrize(
    ("at", "turns", "said"),
    [((0, 120), 0, "praise"), ((-110, 112), 0, "daring"), ((0, 145), 4, "toppled")],
)
def test_praise_is_for_a_piece_that_stays_and_more_for_one_near_the_edge(window, at, turns, said):
    open_game(window, faces=(Face.BLUE_CLOUD, Face.CRYSTAL), backs=(Back.SUN,), die=(1,))
    pick_up_a_piece(window).turn(turns)
    window.wait(0.5)
    window.click(on_screen(window, at))
    assert remarks_until_her_next_move(window) & {"praise", "daring", "toppled"} == {said}


@pytest.mark.parametrize(
    ("angle", "dizzy"), [(0.3, False), (-1.0, True), (3.1, True), (6.2, False)]
)
def test_a_piece_on_its_nose_or_its_back_is_dizzy(window, angle, dizzy):
    mood = Feelings(window.stage.jobs).mood(window.app.canvas, "a", SEEN._replace(angle=angle))
    assert (mood is Mood.DIZZY) == dizzy


def test_a_fall_is_slowed_unless_motion_is_reduced_and_the_log_is_the_same(window):
    slowest, logs = [], []
    for window.stage.settings.reduced_motion in (False, True):
        table = open_game(window)
        pick_up_a_piece(window)
        board, times_s = window.scene.board, []
        window.click(on_screen(window, OVER_THE_EDGE))
        window.until(lambda b=board, t=times_s: t.append(b.pieces.film_s) or b.remark, dt=0.02)
        speeds = [(after - before) / 0.02 for before, after in pairwise(times_s) if after > before]
        slowest.append(sorted(speeds)[5])  # the last step of each stretch is a short one
        logs.append(table.save().log)
        assert board.story.scenery.mood == "gasp"
    assert slowest[0] < 0.25 and slowest[1] == pytest.approx(1)
    assert logs[0] == logs[1]
