"""Whole games through pointer events alone."""

from cloudcastle.game.rules.stacking.state import ROSALIE, Phase
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.play.watch import WatchScene
from cloudcastle.game.ui.scenes.stacking.board import StackingBoard
from support.stacking_player import open_game, place_over_the_edge, play_until


def test_a_family_that_follows_the_hints_wins(window):
    table = window.start_from_the_menu("stacking", "standard")
    play_until(window)

    summary = table.summary()
    assert summary["won"]
    assert (summary["stats"]["crystals"], summary["stats"]["unicorns"]) == (10, 4)
    assert ROSALIE in window.scene.board.pieces.poses
    window.pick("again")
    assert window.scene.table is not table
    invited = {"friends": window.scene.table.level.content["friends"]}  # those that they reached
    assert window.scene.table.level == table.game.amended(table.level, invited)


def test_a_family_that_drops_everything_loses_on_the_third_storm(window):
    table = window.start_from_the_menu("stacking", "standard")
    play_until(window, place=place_over_the_edge)

    summary = table.summary()
    assert summary["won"] is False
    assert summary["stats"]["storms"] == 3
    window.pick("home")
    assert isinstance(window.scene, MenuScene)
    assert ("stacking", "continue") not in window.targets


def test_bots_play_on_screen_as_they_do_in_simulate_and_the_replay_ends_alike(window):
    table = open_game(window, "hard", bots=("random", "random"))
    window.until(lambda: "again" in window.targets)
    unseen = type(table).new(table.game, table.level, table.seats, 1)
    unseen.play_out()
    assert table.session.state == unseen.session.state

    window.show(WatchScene(window.stage, Replay(table), StackingBoard))
    window.until(lambda: "again" in window.targets)
    assert window.scene.board.shown == table.view
    assert window.scene.board.shown.phase is Phase.OVER
