"""What The White Unicorn's map shows, and how a move is picked on it."""

from dataclasses import replace

import pygame
import pytest
from shapely import Point

from cloudcastle.game.rules.unicorn.goals import goal
from cloudcastle.game.rules.unicorn.moves import ChooseRival, DieRolled, Move, MoveTroll, TrollMoved
from cloudcastle.game.rules.unicorn.state import Card, Phase, Princess, Task, TrollCard
from cloudcastle.game.ui import coach
from cloudcastle.game.ui.render.canvas import box
from cloudcastle.game.ui.scenes.unicorn import finale, tray, ways
from cloudcastle.game.ui.scenes.unicorn.board import UnicornBoard
from cloudcastle.game.ui.scenes.unicorn.layout import SPACE, layout_for
from cloudcastle.game.ui.scenes.unicorn.scenery import props
from cloudcastle.game.ui.scenes.unicorn.sites import Sites, sites_for
from cloudcastle.game.ui.scenes.unicorn.terrain import Terrain
from support.devices import Keyboard
from support.unicorn import COIN, FIREBALL, GEM, STANDARD, UNICORN, WINGS, Race
from support.unicorn_player import next_pick, open_position, open_task

LAYOUT = layout_for(1280, 800)
PLACES = sites_for(LAYOUT, STANDARD.kingdom).places
TROLL_ROLL = {"phase": Phase.TROLLS, "steps": 10}


def walking(window, steps, *players):
    return open_position(window, *players, phase=Phase.MOVE, steps=steps)


def advised(window):
    canvas = window.app.canvas
    return {canvas.target_at(gesture.press).key for gesture in window.scene.gestures(canvas)}


def test_every_reachable_space_can_be_hit(window):
    for option in walking(window, 5, "northwest-start").options:
        assert window.app.canvas.target_at(PLACES[option.to]).key == option


@pytest.mark.parametrize("pointer", [None, "southeast-fountain"])
def test_space_takes_the_way_that_the_footprints_show(window, pointer):
    table = walking(window, 5, Princess("northwest-start", (COIN, WINGS, GEM)))
    shown = Move("southwest-fountain")
    if pointer:
        shown = Move(pointer)
        window.move(PLACES[pointer])
    window.move((640, 20))
    window.key(pygame.K_SPACE)
    assert table.session.steps[0].action == shown


def test_a_press_on_a_bubble_takes_its_move(window):
    changes = {"level": "first-game", "phase": Phase.MOVE, "steps": 3}
    table = open_position(window, "northeast-start", "toll", **changes)
    [way] = ways.ways(table.view, [Move("coin-fountain")])
    sites = sites_for(LAYOUT, table.view.setup.kingdom)
    window.click(ways.bubble_place(table.view, sites, way) - (0, 20))
    assert table.view.princess.space == "coin-fountain"


def test_a_tied_opening_throw_is_shown_and_said_and_then_thrown_again(window):
    window.open_game("white-unicorn", "first-game", bots=(None, None), die=(4,))
    story = window.scene.board.story
    for _ in range(2):
        window.pick("die")
    window.until(lambda: story.duel.leaders)
    assert (story.duel.throws, story.duel.leaders) == ([4, 4], [0, 1])
    assert window.scene.words().text_id == "unicorn.tie"
    window.until(lambda: window.cues)
    assert story.duel.throws == []


def test_the_idle_hand_and_the_bubbles_show_only_the_treasures_that_she_lacks(window):
    table = walking(window, 5, Princess("northwest-start", (COIN, WINGS)))
    assert advised(window) <= {Move("southeast-fountain"), Move("southwest-fountain")}
    prizes = {way.action.to: way.prize for way in ways.ways(table.view, table.options)}
    assert (prizes["southeast-fountain"], prizes["northwest-fountain"]) == (GEM, None)


@pytest.mark.parametrize("treasures", [(), (COIN,), (COIN, WINGS), (COIN, WINGS, GEM)])
def test_of_equal_moves_the_idle_hand_shows_the_one_to_the_wish_on_her_panel(window, treasures):
    table = walking(window, 5, Princess("northwest-start", treasures))
    assert advised(window) == {Move(STANDARD.kingdom.fountains[goal(table.view, 0)])}


@pytest.mark.parametrize("space", [*STANDARD.kingdom.fountains.values(), "volcano"])
def test_a_try_is_offered_beside_her_pawn(space):
    area = tray.clear_area(LAYOUT, Race(space).state, 140, 158, by_her_pawn=True)
    pawn = box(PLACES[space] - (0, 24), 56, 78)
    assert not area.colliderect(pawn)
    assert area.colliderect(pawn.inflate(80, 80))


def test_footprints_count_a_tunnels_two_mouths_as_one_step():
    race = Race("northwest-inner-bend")
    race.roll(2)
    [way] = ways.ways(race.state, [Move("southeast-outer-bend")])
    counts = {"west-tunnel": 1, "east-tunnel": 1, "southeast-outer-bend": 2}
    assert ways.counted(race.state, way.route) == counts


def test_a_pawn_may_be_dragged_to_its_space(window):
    table = walking(window, 2, "northwest-start")
    window.press(PLACES["northwest-start"] - (0, 24))
    window.release(PLACES["north-inner-middle"] + (10, 10))
    assert table.view.princesses[0].space == "north-inner-middle"


def test_she_points_at_a_rival_and_the_trolls_share_out_the_steps(window):
    table = open_position(window, "northwest-start", "northeast-star", **TROLL_ROLL, rolls=0)
    assert [cue.key for cue in window.cues] == [MoveTroll(0, "northeast-star")]
    window.click(PLACES["northeast-star"] - (0, 50))  # on her body
    window.until(lambda: window.cues)
    events = (event for step in table.session.steps for event in step.events)
    assert [len(event.spaces) for event in events if isinstance(event, TrollMoved)] == [2, 8]
    assert table.view.seat == 1


def test_with_nobody_to_catch_the_trolls_go_by_themselves(window):
    table = open_position(window, "northwest-start", "volcano", **TROLL_ROLL, rolls=0)
    window.until(lambda: window.cues)
    assert (table.view.seat, table.view.princesses[0].space) == (1, "northwest-start")


def test_a_run_of_hurrying_clicks_picks_no_quiet_space_but_a_fresh_click_does(window):
    table = open_position(window, "northwest-start", "volcano", phase=Phase.MOVE, steps=3)
    quiet = next(one for one in table.options if not window.targets[one].cue)
    window.scene.board.offers = ()
    window.scene.timeline.add(window.scene.timeline.wait(3))
    window.frame()
    for _ in range(5):
        window.click(PLACES[quiet.to])
        window.wait(0.6)
    assert (quiet in window.targets, table.session.steps) == (True, [])
    window.wait(1)
    window.click(PLACES[quiet.to])
    assert table.session.steps[0].action == quiet


def test_a_win_by_the_computer_is_no_party(window):
    winner = Princess("volcano", (FIREBALL,))
    open_position(window, winner, "northwest-start", bots=("child", None))
    story = window.scene.board.story
    while "again" not in window.targets:
        window.until(lambda: window.cues or story.finale_s, dt=0.5)
        assert not story.finale_s
        if "again" not in window.targets:
            window.pick(next_pick(window))
    assert window.scene.words().text_id == "unicorn.lost"


def test_undo_takes_the_trolls_back_one_after_the_other(window):
    table = open_position(window, "northwest-start", "northeast-star", **TROLL_ROLL, rolls=0)
    for key in (MoveTroll(0, "northwest-star"), "undo", "undo"):
        window.pick(key)
    assert table.session.steps == []


@pytest.mark.parametrize("roll", [TROLL_ROLL, {"phase": Phase.MOVE, "steps": 5}])
def test_a_hint_takes_the_keys_to_its_move(window, roll):
    open_position(window, "northwest-start", "northeast-star", **roll)
    keys = Keyboard(window)
    keys.press(pygame.K_TAB)
    keys.press(pygame.K_h)
    window.until(lambda: window.scene.board.hint)
    window.frame()
    assert keys.focused.key == window.scene.board.hint


def test_a_challenge_shows_both_throws_and_its_winner(window):
    players = "northwest-start", Princess("northwest-toll", (GEM,))
    table = open_position(window, *players, level="all-options", phase=Phase.CHALLENGE, rolls=0)
    story = window.scene.board.story
    window.pick(ChooseRival(1))
    window.until(lambda: story.duel and story.duel.leaders)
    events = (event for step in table.session.steps for event in step.events)
    assert story.duel.throws == [event.face for event in events if isinstance(event, DieRolled)]
    assert (story.duel.leaders == [0]) == (table.view.phase is Phase.PRIZE)


def test_pawns_on_the_volcano_stand_side_by_side_below_its_mouth(window):
    open_position(window, "volcano", "volcano")
    figures = window.scene.board.story.figures
    one, other = (box(figures.centres(LAYOUT)[pawn], 40, 78) for pawn in figures.pawns)
    assert not one.colliderect(other)
    assert one.top > sites_for(LAYOUT, STANDARD.kingdom).mouth.y + 20


@pytest.mark.parametrize("width", [140, 630])
def test_the_tray_covers_no_troll_and_not_the_volcanos_mouth(width):
    view = Race(Princess("northwest-start", cards=(Card.SAFE,))).state
    for trolls in zip(*STANDARD.kingdom.loops, strict=True):
        area = tray.clear_area(LAYOUT, replace(view, trolls=trolls), width, 158)
        assert area.collidelist([box(PLACES[name] - (0, 24), 60, 75) for name in trolls]) < 0
        assert not area.collidepoint(sites_for(LAYOUT, STANDARD.kingdom).mouth)


@pytest.mark.parametrize(("across", "down"), [(1, 1), (-1, 1), (1, -1), (-0.8, -0.9)])
def test_a_familys_own_board_is_painted_round_its_spaces(across, down):
    spaces = (replace(s, at=(s.at[0] * across, s.at[1] * down)) for s in STANDARD.kingdom.spaces)
    kingdom = replace(STANDARD.kingdom, spaces=tuple(spaces))
    sites = Sites(LAYOUT, kingdom)
    terrain = Terrain(LAYOUT, kingdom, sites)
    for treasure, cave in sites.caves.items():
        assert terrain.lands[treasure].intersects(Point(*cave))
    for prop in props(LAYOUT, sites, terrain):
        nearest = min(map(prop.centre.distance_to, sites.places.values()))
        assert nearest > (SPACE + prop.width) / 2 or prop.centre.y < LAYOUT.horizon


def test_the_picture_rules_leave_out_what_the_first_game_lacks():
    first, standard = (
        {panel.text_id.removeprefix("rules.unicorn.") for panel in UnicornBoard.comic_for(level)}
        for level in map(UNICORN.level, ("first-game", "standard"))
    )
    assert standard - first == {"tunnels", "exchange-card", "safe-card"}


def test_the_crystals_shards_fly_over_the_whole_window_and_come_down_in_it():
    poses = [pose for shard in finale.shards() for pose in shard.path]
    assert min(pose.x for pose in poses) < -640 < 640 < max(pose.x for pose in poses)
    assert min(pose.y for pose in poses) < -400
    assert all(0 < shard.path[-1].y < 400 for shard in finale.shards())


def said_after(window, key):
    said = []
    window.pick(key)
    window.until(lambda: said.append(window.scene.words()) or window.cues)
    return [line.text_id for line in said if line]


@pytest.mark.parametrize("has_wings", [True, False])
def test_a_troll_who_finds_nothing_to_take_is_said_to(window, has_wings):
    rival = Princess("northeast-unicorn", (WINGS,) * has_wings)
    changes = {"level": "first-game", "troll_deck": (TrollCard.LOSE_WINGS,), **TROLL_ROLL}
    open_position(window, "toll", rival, **changes)
    said = said_after(window, MoveTroll(0, rival.space))
    assert "troll-card.lose-wings" in said
    assert ("unicorn.nothing-to-take" in said) != has_wings


def test_she_is_told_why_an_open_gate_is_free(window):
    changes = {"level": "first-game", "phase": Phase.MOVE, "steps": 3, "disc": "toll"}
    her = Princess("west-unicorn", (WINGS, GEM, FIREBALL))
    table = open_position(window, her, "shore", **changes)
    said = said_after(window, Move("moat"))
    assert "unicorn.toll-open" in said and "unicorn.toll" not in said
    assert table.view.princesses[0].space == "moat"


@pytest.mark.parametrize("level", ["first-game", "standard"])
def test_the_dragon_steps_aside_to_where_the_wizard_is_not(level):
    sites = sites_for(LAYOUT, UNICORN.level(level).setup.kingdom)
    assert not box(sites.dragon_aside, 110).colliderect(box(sites.wizard, 56, 90))


@pytest.mark.parametrize("space", ["southeast-start", "southeast-unicorn"])
def test_the_caught_player_is_named_and_a_way_home_from_home_is_said_to_be_none(window, space):
    changes = {"level": "first-game", "troll_deck": (TrollCard.BACK_TO_START,), **TROLL_ROLL}
    open_position(window, "toll", space, **changes)
    said = said_after(window, MoveTroll(0, space))
    assert "unicorn.caught" in said
    assert ("unicorn.already-there" in said) == (space == "southeast-start")


def test_a_press_on_the_cave_that_she_wants_takes_her_to_its_fountain(window):
    changes = {"level": "first-game", "phase": Phase.MOVE, "steps": 2}
    table = open_position(window, "southeast-start", "toll", **changes)
    window.click(sites_for(LAYOUT, table.view.setup.kingdom).caves[GEM] + (0, 20))
    assert table.view.princess.space == "gem-fountain"


def test_the_quest_is_told_before_the_first_throw(window):
    window.open_game("white-unicorn", "first-game", bots=(None, None))
    window.wait(1)
    assert (window.scene.words().text_id, window.cues) == ("unicorn.quest", [])
    window.until(lambda: window.cues)
    assert window.scene.words().text_id == "unicorn.opening"


@pytest.mark.parametrize("task", [Task.COIN, Task.VOLCANO])
def test_the_helping_hand_presses_at_the_right_moment(window, monkeypatch, task):
    open_task(window, task)
    card, errors_ms = window.scene.board.task, []

    def glove(canvas, fingertip, turn, scale, alpha):
        if scale < 0.9:
            errors_ms.append(abs(card.skill.lateness_ms(card.now.frame.ms)))

    monkeypatch.setattr(coach, "glove", glove)
    window.wait(8, dt=0.05)
    assert errors_ms and min(errors_ms) < 60 and max(errors_ms) < 250


def test_a_blank_opening_throw_is_named(window):
    window.open_game("white-unicorn", "first-game", bots=(None, None), die=(0,))
    assert "unicorn.blank" in said_after(window, "die")
