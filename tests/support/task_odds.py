"""How often two made-up players win each of The White Unicorn's tasks."""

from functools import cache
from random import Random
from statistics import NormalDist, mean

from cloudcastle.game.referee.tasks.gem import PERIOD_MS
from cloudcastle.game.referee.tasks.steered import HAND_HZ, Steered
from cloudcastle.game.referee.unicorn import SKILLS
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task

REACTION_MS = 400  # the see-saw cannot be foreseen, so there her error is added to this


def timing_odds(task, ease, tries=24):
    """She knows what to do, and her timing has a normal error of 200 ms."""
    skill = SKILLS[task](ease)
    errors = (round(NormalDist(0, 200).inv_cdf((n + 0.5) / tries)) for n in range(tries))
    if task is Task.FIREBALL:
        errors = (max(0, REACTION_MS + error) for error in errors)
    return mean(skill.attempt(skill.played(error)).won for error in errors)


def at_random(skill, whim):
    """She presses at any moment, and puts her hand anywhere, anew each second."""
    places = [whim.randint(-skill.reach, skill.reach) for _ in range(8)]
    if isinstance(skill, Steered):
        return TrySkill(skill.task, hand=tuple(x for x in 3 * places for _ in range(HAND_HZ)))
    return TrySkill(skill.task, whim.randrange(13 * PERIOD_MS), hand=(places[0],))


@cache
def random_odds(task, ease, tries=24):
    skill, whim = SKILLS[task](ease), Random(1)
    return mean(skill.attempt(at_random(skill, whim)).won for _ in range(tries))
