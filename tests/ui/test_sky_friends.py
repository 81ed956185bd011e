"""Reaching, keeping and inviting the sky friends, in the window."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.stacking.friends import FRIENDS, LINES
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.userdata.wins import Wins, WinsStore
from support import artist, family_copy, stacking_player
from support.kept import read_store
from support.tower import PLINTH, build_to, lowest_mm, sit_down, tower_move, tower_table

LOW, MIDDLE, _ = LINES


def heard_until_her_turn(window):
    heard = set()
    window.until(lambda: heard.add(window.scene.words()) or window.scene.board.offers, dt=0.5)
    return heard


def test_every_person_keeps_a_friend_through_an_undo_and_it_plays_in_the_next_game(window):
    table, stage = sit_down(window), window.stage
    build_to(window, lowest_mm(table) - 50)
    assert stage.friends_of("bunny", "fox") == []
    build_to(window, lowest_mm(table))
    window.until(lambda: window.scene.board.prizes.moving, dt=0.5)
    assert "album" not in window.targets  # it would lie over undo
    assert say(f"trait.{LOW[0]}") in heard_until_her_turn(window)
    assert window.scene.board.prizes.count == 1
    window.pick("undo")
    assert table.summary()["stats"]["friends"] == 0
    assert [stage.friends_of(one) for one in ("bunny", "fox", "owl")] == [[LOW[0]], [LOW[0]], []]
    window.scene.again()
    assert LOW[0] in window.scene.table.level.content["friends"]
    assert [friend.name for friend in window.scene.board.sky.waiting][:2] == [LOW[1], MIDDLE[0]]


def test_with_all_friends_won_another_waits_and_comes_to_the_next_game(window):
    window.stage.wins.add(Wins(stickers={"bunny": tuple(f"friend/{name}" for name in LOW)}))
    table = sit_down(window, bots=(None,))
    visitor = window.scene.board.sky.waiting[0].name
    build_to(window, lowest_mm(table))
    window.scene.again()
    assert window.scene.table.level.content["friends"] == [visitor]
    assert window.scene.board.sky.waiting[0].name != visitor


def test_with_every_friend_a_win_leads_on_to_a_new_castle(window):
    window.stage.wins.add(Wins(stickers={"bunny": tuple(f"friend/{name}" for name in FRIENDS)}))
    family_copy.make_the_winning_move(window)
    window.scene.again()
    assert window.scene.table.level.setup.castle == "twin-towers"


def test_a_continued_game_offers_no_second_friend_at_a_height_that_it_has_reached(window):
    table = sit_down(window)
    build_to(window, lowest_mm(table))
    window.stage.go("game", table=Table.from_save(table.save()))
    assert window.scene.board.sky.waiting[0].name == MIDDLE[0]


def test_the_record_is_cheered_once_and_kept_in_a_game_that_is_not_won(window):
    window.stage.wins.add(Wins(record_mm=PLINTH + 20))
    table, cheers = sit_down(window), 0
    for height_mm in (PLINTH + 30, PLINTH + 70):
        build_to(window, height_mm)
        cheers += say("friends.record") in heard_until_her_turn(window)
    assert (cheers, window.stage.wins.record_mm) == (1, table.summary()["stats"]["top_mm"])


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs a real kill")
def test_a_friend_is_kept_through_a_kill_in_the_first_frame_of_its_welcome(home, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=os.pathsep)
    copy = [sys.executable, family_copy.__file__, "reach_a_friend_and_die"]
    assert subprocess.run(copy).returncode == -signal.SIGKILL
    assert read_store(WinsStore, home)[0].stickers["fox"] == (f"friend/{LOW[0]}",)


def test_friends_and_a_drawing_are_invited_by_their_pictures_and_three_is_the_most(window):
    window.pick("drawing")
    artist.draw_and_keep(window, artist.FISH)
    (drawing,) = window.stage.drawings.all()
    window.stage.settings.all_friends = True
    window.stage.go("setup", game="stacking")
    guests = [("friends", name) for name in ("dachshund", "crab", "hippo")]
    for key in ("friends", *guests, "next-page", ("friends", drawing.path.name), "yes", "play"):
        window.pick(key)
    invited = {piece.name for piece in window.scene.table.level.setup.pieces if piece.is_invited}
    assert invited == {"drawing-1", "hippo", "crab"}


def test_an_invited_friend_takes_a_hint_falls_and_is_explained(window):
    game = GAMES["stacking"]
    only_white = {"tiles": {"white_cloud": 8, "blue_cloud": 0, "unicorn": 1, "crystal": 1}}
    level = game.amended(game.level(), only_white | {"friends": ["hippo"]})
    window.stage.go("game", table=(table := Table.new(game, level, tower_table().seats, 1)))
    while table.options[0] != Place("hippo"):
        window.until(lambda: window.scene.board.offers, dt=1)
        if table.options[0] != Place("hippo"):
            window.scene.send(tower_move(table))
    hand = stacking_player.pick_up_a_piece(window)
    assert hand.piece.mass_g > 60
    window.pick("hint")
    window.until(lambda: hand.hinted)
    stacking_player.place_over_the_edge(window)
    window.pick("why")
    window.until(lambda: window.scene.marked, dt=0.3)
