import pygame
import pytest

from cloudcastle.game.text.english import rules
from cloudcastle.game.ui.scenes.games import SCREENS
from cloudcastle.game.ui.scenes.rules import RulesScene

each_game = pytest.mark.parametrize("game", SCREENS)


def test_each_sentence_has_one_panel():
    shown = [panel.text_id for board in SCREENS.values() for panel in board.comic]
    assert sorted(shown) == sorted(name for name in rules.TEXTS if name.startswith("rules."))


@each_game
def test_what_glows_leads_through_every_panel_and_back_to_the_set_up(window, game):
    window.pick(game)
    setup = window.scene
    window.pick("rules")
    assert not window.scene.in_play
    heard = []
    for _ in SCREENS[game].comic:
        heard.append(window.scene.words().text_id)
        (cue,) = window.cues
        window.pick(cue.key)
    assert heard == [panel.text_id for panel in SCREENS[game].comic]
    assert window.scene is setup


@each_game
def test_the_game_waits_behind_the_page(window, game):
    table = window.open_game(game, "first-game", bots=("child", "child"))
    playing = window.scene
    window.key(pygame.K_ESCAPE)
    steps = len(table.session.steps)
    window.pick("rules")
    assert isinstance(window.scene, RulesScene) and window.scene.in_play
    window.pick(("panel", 3))
    assert window.scene.words().text_id == SCREENS[game].comic[3].text_id
    window.wait(3)
    window.key(pygame.K_ESCAPE)
    assert window.scene is playing and playing.paused
    assert len(table.session.steps) == steps
    window.pick("play")
    window.until(lambda: len(table.session.steps) > steps)
