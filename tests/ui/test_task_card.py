"""The White Unicorn's tasks, in the window."""

from pathlib import Path

import pygame
import pytest

from cloudcastle.game.protocol import Roll, Tasks
from cloudcastle.game.referee.tasks import gem
from cloudcastle.game.rules.unicorn.moves import Move, TaskTried, TryDice, TrySkill
from cloudcastle.game.rules.unicorn.state import Phase, Task
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.userdata.saves import open_save
from support.devices import Gamepad, Keyboard, Mouse, Touch
from support.unicorn_player import Hand, at_task, open_position, open_task

ON_THE_CARD = (800, 400)
FIRST_RELEASE = Path(__file__).parents[1] / "stored" / "format-1"


def results(window, table):
    window.until(lambda: table.session.steps)
    return [e.won for step in table.session.steps for e in step.events if isinstance(e, TaskTried)]


@pytest.mark.parametrize("driver", [Mouse, Touch, Keyboard, Gamepad])
def test_every_task_can_be_won_with_one_device_alone(window, driver):
    device = driver(window)
    for task in Task:
        table = open_task(window, task)
        Hand(window, device).play()
        assert results(window, table) == [True], task


def test_the_gem_is_thrown_on_letting_go_and_not_on_the_press(window):
    table = open_task(window, Task.GEM)
    window.press(ON_THE_CARD)
    window.wait(1, dt=0.5)
    assert window.scene.board.offers
    window.release((300, 400))
    assert results(window, table) == [False]


@pytest.mark.parametrize("task", [Task.WINGS, Task.FIREBALL])
def test_a_steered_task_waits_for_a_press_and_is_judged_as_it_was_seen(window, task):
    table = open_task(window, task)
    card = window.scene.board.task
    window.wait(60, dt=20)
    assert (card.now.frame.ms, table.session.steps) == (0, [])
    window.click(ON_THE_CARD)
    window.until(lambda: not window.scene.board.offers, dt=0.37)
    seen = card.now.frame
    assert results(window, table) == [False]
    assert card.skill.attempt(table.session.steps[0].action).film[-1] == seen


def test_a_steered_task_starts_when_she_steers_but_not_while_her_hand_is_arriving(window):
    open_task(window, Task.WINGS)
    card = window.scene.board.task
    for place in ((700, 300), (700, 600)):
        window.move(place)
    window.wait(3, dt=0.5)
    window.move((705, 590))
    assert card.now.frame.ms == 0
    window.move((700, 400))
    window.frame()
    assert card.now.frame.ms > 0


def test_a_task_opens_as_she_lands_and_a_hurrying_click_is_no_try(window):
    table = open_position(window, "northwest-star", phase=Phase.MOVE, steps=1, tasks=Tasks.SKILL)
    window.pick(Move("northwest-fountain"))
    window.until(lambda: window.scene.board.task)
    window.click(ON_THE_CARD)
    assert len(table.session.steps) == 1
    window.pick("task")
    window.until(lambda: len(table.session.steps) == 2)


@pytest.mark.parametrize(("tasks", "tries"), [(Tasks.SKILL, []), (Tasks.DICE, [TryDice(Task.GEM)])])
def test_at_a_fountain_a_click_on_the_die_throws_no_try_away(window, tasks, tries):
    table = open_position(window, at_task(Task.GEM, failures=1), tasks=tasks)
    for _ in range(3):
        window.click(window.scene.board.story.layout.die)
        window.wait(0.4)
    assert [step.action for step in table.session.steps][:1] == tries


def test_she_may_leave_the_card_and_walk_on(window):
    table = open_position(window, at_task(Task.GEM, failures=1), tasks=Tasks.SKILL)
    for key in ("no", TryDice(Task.GEM), "no", "die"):
        window.pick(key)
    assert table.session.steps[0].action == Roll()


def test_the_die_gets_its_tick_or_cross_only_when_the_flight_has_ended(window, monkeypatch):
    open_position(window, at_task(Task.GEM), bots=("child", None))
    board, canvas, marked_at = window.scene.board, window.app.canvas, []
    draw = canvas.picture

    def picture(name, centre, width, **how):
        if name in ("buttons/yes", "scenery/cross") and centre[1] > 200:  # not in the tally
            marked_at.append(board.task.now.ending)
        draw(name, centre, width, **how)

    monkeypatch.setattr(canvas, "picture", picture)
    window.until(lambda: marked_at, dt=0.3)
    assert marked_at[0] > 0


def test_a_click_on_the_gem_itself_throws_nothing(window):
    table = open_task(window, Task.GEM)
    window.click(window.scene.board.story.layout.middle + gem.START[:2])
    window.wait(1, dt=0.5)
    assert table.session.steps == []


def test_pausing_stops_a_task(window):
    open_task(window, Task.FIREBALL)
    window.click(ON_THE_CARD)
    window.key(pygame.K_ESCAPE)
    paused_at = window.scene.board.task.now.frame
    window.wait(2, dt=0.5)
    assert window.scene.board.task.now.frame == paused_at


def test_a_second_click_is_no_second_try(window):
    table = open_task(window, Task.COIN)
    for place in (ON_THE_CARD, (900, 500)):
        window.click(place)
    assert len(results(window, table)) == 1


def test_the_card_counts_the_tries(window):
    open_position(window, at_task(Task.COIN, failures=4), tasks=Tasks.SKILL)
    assert set(window.app.canvas.written) & set("123456") == set("345")


@pytest.mark.parametrize("task", Task)
def test_a_bot_with_dice_is_seen_at_its_task(window, task):
    table = open_position(window, at_task(task), bots=("child", None))
    board = window.scene.board
    window.until(lambda: board.task, dt=0.3)
    card, start = board.task, board.task.now.frame
    assert not window.cues
    window.until(lambda: card.now.ending, dt=0.3)
    assert (card.skill.task, [card.now.won]) == (task, results(window, table))
    assert card.now.frame.ms != start.ms


def test_a_press_of_the_first_release_is_replayed_with_its_logged_result(window):
    replay = Replay(open_save(FIRST_RELEASE / "saves" / "white-unicorn-unfinished.json"))
    while replay.upcoming.offer() != TrySkill(Task.WINGS) or not replay.upcoming.won:
        replay.advance()
    window.stage.go("replay", replay=replay)
    window.until(lambda: (card := window.scene.board.task) and card.now.ending, dt=0.5)
    card = window.scene.board.task
    assert card.now.won
    assert len(card.now.frame.caught) >= card.skill.needed
