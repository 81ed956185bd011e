from pathlib import Path
from random import Random

import pytest

from cloudcastle.game.protocol import IllegalAction, Roll, Seat, Tasks
from cloudcastle.game.referee.tasks.flight import LONGEST_S
from cloudcastle.game.referee.tasks.skill import FILM_HZ, Ease
from cloudcastle.game.referee.tasks.timed import TICK_MS
from cloudcastle.game.referee.unicorn import SKILLS, judge
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Princess, Task
from cloudcastle.game.runs.replay import turns_that_differ
from cloudcastle.game.userdata.saves import open_save
from support.task_odds import at_random, random_odds, timing_odds
from support.unicorn import UNICORN, Race

FOUNTAINS = [task for task in Task if task is not Task.VOLCANO]
STORED = Path(__file__).parents[1] / "stored"


def ruling(action, level=Tasks.SKILL, own=None, failures=0):
    race = Race(Princess("northwest-fountain", failures=failures), tasks=level)
    return judge(race.state, Seat("fox", tasks=own), action)


@pytest.mark.parametrize("task", FOUNTAINS)
def test_an_error_of_a_fifth_of_a_second_wins_half_the_time_and_less_when_hard(task):
    assert timing_odds(task, Ease.USUAL) == pytest.approx(0.5, abs=0.1)
    assert 0.15 < timing_odds(task, Ease.HARD) < 0.4


@pytest.mark.parametrize("task", [Task.COIN, Task.WINGS, Task.GEM])
def test_on_the_gentle_setting_a_hand_at_random_wins_most_fountains_within_two_tries(task):
    first, second, third = (random_odds(task, Ease.of(Tasks.GENTLE_SKILL, n)) for n in range(3))
    assert random_odds(task, Ease.USUAL) < first < second <= third
    assert (1 - first) * (1 - second) < 0.2
    assert third > 0.95


@pytest.mark.parametrize("ease", Ease)
def test_a_still_hand_never_wins_the_see_saw(ease):
    see_saw = SKILLS[Task.FIREBALL](ease)
    for place in (-240, -45, -5, 0, 20):
        assert not see_saw.attempt(TrySkill(Task.FIREBALL, hand=(place,))).won


def test_a_hand_that_is_a_whole_second_late_balances_the_gentle_see_saw():
    see_saw = SKILLS[Task.FIREBALL](Ease.GENTLE)
    assert see_saw.attempt(see_saw.played(1000)).won


def test_the_volcano_frees_the_unicorn_about_every_second_try_even_unaimed():
    assert timing_odds(Task.VOLCANO, Ease.USUAL, 100) == pytest.approx(0.5, abs=0.12)
    assert 0.35 < random_odds(Task.VOLCANO, Ease.USUAL, 100) < 0.6


@pytest.mark.parametrize("ease", Ease)
def test_the_coin_is_won_by_a_press_in_the_glow(ease):
    coin = SKILLS[Task.COIN](ease)
    for ms in range(0, coin.period_ms, TICK_MS):
        assert coin.attempt(TrySkill(Task.COIN, ms)).won == coin.glows(ms)


@pytest.mark.parametrize("ease", Ease)
def test_a_gem_that_is_aimed_at_the_ring_goes_in_whenever_it_is_thrown(ease):
    gem = SKILLS[Task.GEM](ease)
    for ms in range(0, 4000, 200):
        assert gem.attempt(TrySkill(Task.GEM, ms, hand=(round(gem.best_aim(ms)),))).won


@pytest.mark.parametrize("task", [Task.GEM, Task.VOLCANO])
def test_nothing_that_is_let_go_sticks_or_leaves_the_card(task):
    skill, whim = SKILLS[task](Ease.USUAL), Random(2)
    for _ in range(60):
        film = skill.attempt(at_random(skill, whim)).film
        assert 1 < len(film) < LONGEST_S * FILM_HZ
        assert max(abs(frame.pose.x) for frame in film) < 360


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("task", Task)
def test_the_dice_have_a_real_try_to_show_for_either_result(task, won):
    example = SKILLS[task](Ease.USUAL).example(won)
    assert example.won == won
    assert example.film


def test_the_referee_goes_by_the_players_own_setting_and_her_misses():
    late = TrySkill(Task.COIN, SKILLS[Task.COIN].best_ms + 100)
    assert not ruling(late, Tasks.HARD_SKILL).action.won
    assert ruling(late, Tasks.HARD_SKILL, own=Tasks.SKILL).action.won
    far_too_late = TrySkill(Task.COIN, late.pressed_ms + 700)
    assert not ruling(far_too_late, own=Tasks.GENTLE_SKILL).action.won
    assert ruling(far_too_late, own=Tasks.GENTLE_SKILL, failures=1).action.won
    assert not ruling(far_too_late, failures=2).action.won


@pytest.mark.parametrize("task", [Task.WINGS, Task.GEM, Task.FIREBALL])
def test_a_hand_far_out_of_reach_counts_as_at_the_edge(task):
    far, edge = (TrySkill(task, 0, hand=(place,)) for place in (10**400, SKILLS[task].reach))
    assert ruling(far).show == ruling(edge).show


def test_a_stored_game_of_steered_and_gentle_tasks_opens_and_all_but_its_see_saws_verify():
    table = open_save(STORED / "format-2" / "saves" / "white-unicorn.json")
    steered = {step.action.task for step in table.session.steps if getattr(step.action, "hand", ())}
    assert steered == {Task.WINGS, Task.GEM, Task.FIREBALL}
    assert (table.is_over, table.seats[0].tasks) == (True, Tasks.GENTLE_SKILL)
    steps = table.session.steps
    see_saws = {s.before.turns + 1 for s in steps if s.action.offer() == TrySkill(Task.FIREBALL)}
    assert set(turns_that_differ(table)) <= see_saws


def test_stored_levels_keep_their_own_rule_for_the_volcano():
    old, new = (
        UNICORN.level(str(STORED / folder / "levels" / "white-unicorn.yaml")).setup
        for folder in ("format-1", "format-2")
    )
    assert (old.shared_volcano, new.shared_volcano, new.tasks) == (False, False, "gentle-skill")


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (TrySkill(Task.GEM), "needs the time"),
        (TrySkill(Task.GEM, 0), "needs what the hand did"),
        (Roll(), "needs"),
        (TrySkill(Task.COIN, -1), "-1 ms"),
    ],
)
def test_a_missing_or_negative_time_is_refused(action, cause):
    with pytest.raises(IllegalAction, match=cause):
        ruling(action)
