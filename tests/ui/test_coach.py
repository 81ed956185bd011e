"""The helping hand."""

from random import Random

import pytest
from pygame import Vector2

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.ui.coach import MOST_SPOKEN_NUDGES, NUDGE_AFTER_S
from cloudcastle.game.ui.scene import Gesture
from support.stacking_player import PLACING, open_game, play_until


def test_the_hand_shows_a_thing_the_first_time_and_not_once_it_is_learned(window):
    open_game(window)
    play_until(window, Phase.ROLL)
    window.wait(1.5)
    assert window.app.coach.showing.press == window.targets["die"].area.center

    window.pick("die")
    play_until(window, Phase.ROLL)
    window.wait(3)
    assert window.app.coach.showing is None
    assert "stacking.roll" in window.stage.settings.learned


def test_the_hand_shows_a_piece_being_dragged_to_the_castle(window):
    open_game(window)
    play_until(window, *PLACING)
    window.until(lambda: window.scene.board.advice)
    window.frame()
    window.until(lambda: window.app.coach.showing)
    gesture = window.app.coach.showing
    assert window.app.canvas.target_at(gesture.press).cue
    assert window.scene.board.layout.site.collidepoint(gesture.drag_to)


def test_a_child_who_waits_is_nudged_but_not_nagged(window, monkeypatch):
    window.stage.settings.learned = ("stacking.first-tile",)
    open_game(window)
    repeats = []
    monkeypatch.setattr(window.stage.narrator, "repeat", lambda: repeats.append(1))
    window.wait(NUDGE_AFTER_S - 1, dt=0.5)
    assert (window.app.coach.showing, repeats) == (None, [])
    window.wait(2, dt=0.5)
    assert window.app.coach.showing
    assert len(repeats) == 1
    window.wait(200, dt=2)
    assert len(repeats) == MOST_SPOKEN_NUDGES


@pytest.mark.parametrize("game", GAMES)
def test_clicking_only_what_is_highlighted_finishes_the_game(window, game):
    window.stage.settings.speed = 4
    window.pick((game, "play"))
    whim = Random(2)

    def highlights():
        """The hand guesses no tile's partner, and then only the glow shows what may be picked."""
        glowing = [Gesture(Vector2(cue.area.center)) for cue in window.cues]
        return window.scene.gestures(window.app.canvas) or glowing

    def is_hinted():
        board = window.scene.board
        if game != "stacking":
            return board.hint
        return not board.holding or board.holding.hinted or board.remark  # or it was let go

    for _ in range(1500):
        window.until(highlights, dt=0.4)
        if "again" in window.targets:
            break
        place = whim.choice(highlights()).press
        window.click(place)
        if (hint := window.targets.get("hint")) and hint.area.collidepoint(place):
            window.until(is_hinted)
        window.wait(0.4, dt=0.2)
    assert window.scene.table.is_over
