import pygame
import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.text.english import rules
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.game.ui.scenes.rules import RulesScene

each_game = pytest.mark.parametrize("game", SCREENS)


def comic(game, level="first-game"):
    return [panel.text_id for panel in SCREENS[game].comic_for(GAMES[game].level(level))]


def test_each_sentence_has_a_panel():
    shown = {name for game in GAMES for level in GAMES[game].levels for name in comic(game, level)}
    assert shown == {name for name in rules.TEXTS if name.startswith("rules.")}


@pytest.mark.parametrize(
    ("level", "panels"),
    [
        ("first-game", {"retry", "win-on-top", "skip"}),
        ("easy", {"fall", "win", "lose"}),
        ("hard", {"fall", "win-on-top", "lose"}),
    ],
)
def test_cloud_stackings_pictures_follow_the_level(level, panels):
    shown = {name.removeprefix("rules.stacking.") for name in comic("stacking", level)}
    assert shown == {"roll", "star", "stack", "crystal", *panels}


@each_game
def test_what_glows_leads_through_every_panel_and_back_to_the_set_up(window, game):
    window.pick(game)
    setup = window.scene
    window.pick("rules")
    assert not window.scene.in_play
    heard = []
    for _ in comic(game):
        heard.append(window.scene.words().text_id)
        (cue,) = window.cues
        window.pick(cue.key)
    assert heard == comic(game)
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
    assert window.scene.words().text_id == comic(game)[3]
    window.wait(3)
    window.key(pygame.K_ESCAPE)
    assert window.scene is playing and playing.paused
    assert len(table.session.steps) == steps
    window.pick("play")
    window.until(lambda: len(table.session.steps) > steps)
