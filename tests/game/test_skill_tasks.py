from functools import cache
from random import Random
from statistics import mean

import pytest

from cloudcastle.game.protocol import IllegalAction, Roll, Tasks
from cloudcastle.game.referee.tasks.flight import LONGEST_S
from cloudcastle.game.referee.tasks.skill import PATH_HZ, TICK_MS
from cloudcastle.game.referee.unicorn import skill_for
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task
from support.task_host import ruling

FOUNTAINS = [task for task in Task if task is not Task.VOLCANO]
SETTINGS = [Tasks.SKILL, Tasks.HARD_SKILL]


@cache
def every_attempt(task, tasks):
    skill = skill_for(task, tasks)
    return [skill.attempt(ms) for ms in range(0, skill.period_ms, TICK_MS)]


def odds(task, tasks):
    attempts, best_ms, errors = (
        every_attempt(task, tasks),
        skill_for(task, tasks).best_ms,
        Random(1),
    )
    ticks = (round(errors.gauss(best_ms, 200) / TICK_MS) for _ in range(4000))
    return mean(attempts[tick % len(attempts)].won for tick in ticks)


@pytest.mark.parametrize("task", FOUNTAINS)
def test_an_error_of_a_fifth_of_a_second_wins_half_the_time_and_less_when_hard(task):
    assert odds(task, Tasks.SKILL) == pytest.approx(0.5, abs=0.05)
    assert 0.15 < odds(task, Tasks.HARD_SKILL) < 0.35


def test_the_volcano_frees_the_unicorn_about_every_second_try_even_unaimed():
    assert odds(Task.VOLCANO, Tasks.SKILL) == pytest.approx(0.5, abs=0.1)
    assert 0.35 < mean(drop.won for drop in every_attempt(Task.VOLCANO, Tasks.SKILL)) < 0.6


@pytest.mark.parametrize("tasks", SETTINGS)
@pytest.mark.parametrize("task", FOUNTAINS)
def test_at_a_fountain_a_press_in_the_glow_wins_and_one_far_from_it_loses(task, tasks):
    skill = skill_for(task, tasks)
    won = {TICK_MS * tick: tried.won for tick, tried in enumerate(every_attempt(task, tasks))}
    assert {won[ms] for ms in won if skill.glows(ms)} == {True}
    assert {won[ms] for ms in won if abs(skill.lateness_ms(ms)) > 250} == {False}


@pytest.mark.parametrize(
    ("task", "tasks"),
    [(Task.GEM, Tasks.SKILL), (Task.GEM, Tasks.HARD_SKILL), (Task.VOLCANO, Tasks.SKILL)],
)
def test_nothing_that_is_let_go_sticks_or_leaves_the_card(task, tasks):
    for attempt in every_attempt(task, tasks):
        assert 1 < len(attempt.path) < LONGEST_S * PATH_HZ
        assert max(abs(pose.x) for pose in attempt.path) < 360


@pytest.mark.parametrize("task", Task)
def test_a_press_always_gives_the_same_steps_in_any_round(task):
    skill = skill_for(task, Tasks.SKILL)
    first = ruling(TrySkill(task, skill.best_ms))
    assert first.action == TrySkill(task, skill.best_ms, True)
    assert ruling(TrySkill(task, skill.best_ms, won=False)) == first
    assert ruling(TrySkill(task, skill.best_ms + 1000 * skill.period_ms)).show == first.show


def test_a_players_own_setting_replaces_the_levels():
    late = TrySkill(Task.WINGS, skill_for(Task.WINGS, Tasks.SKILL).best_ms + 100)
    assert not ruling(late, Tasks.HARD_SKILL).action.won
    assert ruling(late, Tasks.HARD_SKILL, own=Tasks.SKILL).action.won
    assert not ruling(late, Tasks.SKILL, own=Tasks.HARD_SKILL).action.won


@pytest.mark.parametrize(
    ("action", "cause"),
    [(TrySkill(Task.GEM), "needs the time"), (Roll(), "needs"), (TrySkill(Task.GEM, -1), "-1 ms")],
)
def test_a_missing_or_negative_time_is_refused(action, cause):
    with pytest.raises(IllegalAction, match=cause):
        ruling(action)
