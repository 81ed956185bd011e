"""Smashy through pointer events alone."""

import pygame
import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.smashy.moves import Matched, Thundered, TileShown
from cloudcastle.game.rules.smashy.state import Face, Kind, Phase
from cloudcastle.game.ui.render.canvas import box
from cloudcastle.game.ui.scenes.smashy.board import SmashyBoard
from cloudcastle.game.ui.scenes.smashy.cards import symbols
from support.devices import Keyboard
from support.smashy_player import next_pick, play_until


def events(table, kind):
    return [e for step in table.session.steps for e in step.events if isinstance(e, kind)]


def at_a_flip(state):
    return state.phase is Phase.FLIP and state.flipped is None


def test_matching_every_turn_wins(window):
    table = window.start_from_the_menu("smashy", "medium")
    play_until(window)
    assert table.summary()["won"]
    assert window.scene.board.story.monster.pose == "asleep"


def test_never_matching_loses(window):
    table = window.start_from_the_menu("smashy", "hard")
    play_until(window, matching=False)
    assert table.summary()["won"] is False
    assert "again" in window.targets


def test_the_animations_of_every_pair_end_where_the_rules_do(window, monkeypatch):
    table = window.open_game(
        "smashy", "easy", hp=99, die=(Face.STEP_1, Face.THUNDER, Face.ROCK, Face.STEP_2)
    )
    story = window.scene.board.story
    snap_to = story.match

    def compare(view):
        assert story.tiles.spaces == {tile: n for n, tile in enumerate(view.path) if tile}
        assert (story.monster.space, sorted(story.tiles.rocks)) == (view.smashy, sorted(view.rocks))
        assert story.defences.counts == {"shield": view.shields, "wall": view.walls}
        assert story.tower.hp == view.hp
        assert len(story.tiles.shelf.won) == len(view.matched)
        snap_to(view)

    monkeypatch.setattr(story, "match", compare)
    play_until(window, lambda state: state.turns > 22)
    assert len({match.kind for match in events(table, Matched)}) >= 10
    assert any(thunder.moved for thunder in events(table, Thundered))


def test_the_same_tile_a_rocked_tile_or_a_third_tile_does_nothing(window):
    table = window.open_game("smashy", "easy", die=(Face.ROCK,))
    play_until(window, at_a_flip)
    layout, tiles = window.scene.board.layout(window.app.canvas), window.scene.board.story.tiles
    window.pick(("tile", 5))
    window.wait(1)
    steps = len(table.session.steps)
    for tile in (5, table.view.rocks[0]):
        window.click(tiles.place(layout, tile))
        window.wait(1)
    assert len(table.session.steps) == steps

    window.pick(next_pick(window, matching=False))
    window.click(tiles.place(layout, 30))
    window.until(lambda: window.cues)
    assert len(table.session.steps) == steps + 1


@pytest.mark.parametrize("look_s", [2.5, 6])
def test_a_missed_pair_stays_up_for_the_set_time_however_one_clicks(window, look_s):
    window.open_game("smashy", "easy")
    window.stage.settings_store.change("look_s", look_s)
    play_until(window, lambda state: state.flipped is not None)
    window.pick(next_pick(window, matching=False))
    for _ in range(int(look_s / 0.3)):
        window.click((640, 10))
    assert list(window.scene.board.story.tiles.turned.values()) == [1, 1]
    window.wait(1.5)
    assert not window.scene.board.story.tiles.turned


def test_the_hint_points_at_nothing_until_a_pair_has_been_seen(window):
    window.open_game("smashy", "easy")
    play_until(window, at_a_flip)
    window.pick("hint")
    window.until(lambda: window.scene.board.hint)
    assert "not seen" in window.scene.words()


def test_a_tile_shows_its_damage_and_pushback_as_symbols():
    assert symbols(Kind.UNICORN_HORN) == ["smashy/cube-dark"] * 2 + ["smashy/symbol-pushback"] * 2


@pytest.mark.painted
def test_the_sky_darkens_as_he_nears_and_clears_as_he_is_pushed_back(window):
    window.open_game("smashy", "easy")
    brightness = []
    for window.scene.board.story.monster.space in (2, 20, 38, 20):
        window.frame()
        brightness.append(int(window.picture()[2, 2].sum()))
    assert brightness[0] > brightness[1] == brightness[3] > brightness[2]


def test_he_stands_on_his_tile_and_on_its_corner_while_it_is_face_up(window):
    table = window.open_game("smashy", "first-game", die=(Face.STEP_2,))
    play_until(window, at_a_flip)
    board = window.scene.board
    layout = board.layout(window.app.canvas)
    tile = box(layout.space(table.view.smashy), layout.tile)

    def feet(below_his_middle):
        window.wait(1)
        return board.story.monster.centre(layout) + (0, below_his_middle * layout.tile)

    assert feet(0.6).distance_to(tile.center) < layout.tile / 8
    window.pick(("tile", table.view.smashy))
    assert feet(0.42).distance_to(tile.topright) < layout.tile / 8


def miss_until_a_pair_is_known(window):
    table = window.open_game("smashy", "first-game", die=(Face.TAUNT,))
    kinds = table.session.state.kinds
    first, partner = (tile for tile, kind in enumerate(kinds) if kind is Kind.RAIN_BOW)
    for pair in ((first, kinds.index(Kind.CLOUDY)), (partner, kinds.index(Kind.UNICORN_HORN))):
        for key in ("die", *(("tile", tile) for tile in pair)):
            window.pick(key)
    play_until(window, at_a_flip)
    return {("tile", first), ("tile", partner)}


def shown_by_the_idle_hand(window):
    canvas = window.app.canvas
    return {canvas.target_at(gesture.press).key for gesture in window.scene.gestures(canvas)}


def test_the_idle_hand_tries_only_new_tiles_and_never_guesses_a_partner(window):
    table = window.open_game("smashy", "first-game", die=(Face.TAUNT,))
    play_until(window, lambda state: state.flipped)
    assert not shown_by_the_idle_hand(window)  # not even the bulb, which knows nothing yet
    play_until(window, lambda state: state.turns == 1 and at_a_flip(state), matching=False)
    seen = {event.tile for event in events(table, TileShown)}
    assert shown_by_the_idle_hand(window) == {("tile", n) for n in set(range(1, 15)) - seen}
    play_until(window, lambda state: state.flipped)
    assert shown_by_the_idle_hand(window) == {"hint"}
    window.stage.settings.hints = False
    assert not shown_by_the_idle_hand(window)


def test_with_a_pair_seen_the_hand_shows_the_bulb_and_the_hint_takes_the_focus(window):
    pair, keys = miss_until_a_pair_is_known(window), Keyboard(window)
    assert shown_by_the_idle_hand(window) == {"hint"}
    focus = window.app.controls.focus
    for _ in range(2):  # and again, after she has moved away
        keys.pick("hint")
        window.until(lambda: window.scene.board.hint)
        window.frame()
        assert focus.key in pair
    for _ in pair:
        window.until(lambda: "hint" in window.targets)
        window.key(pygame.K_h)
        window.until(lambda: window.scene.board.hint)
        window.key(pygame.K_RETURN)
    window.until(lambda: window.scene.table.view.matched)


def test_a_poke_makes_smashy_pull_a_face_and_costs_nothing(window):
    table = window.open_game("smashy", "easy")
    window.until(lambda: window.cues)
    board, steps = window.scene.board, len(table.session.steps)
    window.click(board.story.monster.centre(board.layout(window.app.canvas)))
    assert board.story.monster.picture == "smashy/smashy-taunt"
    window.wait(1.2)
    assert board.story.monster.picture == "smashy/smashy-grumpy"
    assert len(table.session.steps) == steps


@pytest.mark.parametrize(
    ("level", "special"), [("first-game", "wall"), ("easy", "rock thunder wall guard wands royals")]
)
def test_the_picture_rules_explain_what_the_level_has(level, special):
    panels = SmashyBoard.comic_for(GAMES["smashy"].level(level))
    assert [panel.text_id.removeprefix("rules.smashy.") for panel in panels[6:]] == special.split()


def test_she_is_told_why_he_drops_back_when_his_own_tile_is_matched(window):
    table = window.open_game("smashy", "first-game", die=(Face.STEP_2,), hp=99)
    play_until(window, at_a_flip)
    state, said = table.session.state, set()
    under = state.path[state.smashy]
    partners = (t for t in state.path if t and state.kinds[t] is state.kinds[under].partner)
    for tile in (under, next(tile for tile in partners if tile != under)):
        window.pick(("tile", tile))
    window.until(lambda: said.add(window.scene.words()) or window.cues)
    assert "His tile is gone, so back he goes!" in said


def test_the_aim_is_told_before_the_first_roll(window):
    window.open_game("smashy", "first-game")
    window.wait(1)
    assert (window.scene.words().text_id, window.cues) == ("smashy.aim", [])
    window.until(lambda: window.cues)
    assert window.scene.words().text_id == "smashy.roll"
