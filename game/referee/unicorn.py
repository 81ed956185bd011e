"""Judges a try at a fountain or the volcano."""

from cloudcastle.game.protocol import Action, IllegalAction, Seat
from cloudcastle.game.referee import Ruling
from cloudcastle.game.referee.tasks.coin import CoinFlip
from cloudcastle.game.referee.tasks.fireball import FireballBalance
from cloudcastle.game.referee.tasks.gem import GemThrow
from cloudcastle.game.referee.tasks.skill import Ease, Skill
from cloudcastle.game.referee.tasks.steered import Steered
from cloudcastle.game.referee.tasks.volcano import VolcanoDrop
from cloudcastle.game.referee.tasks.wings import WingFlight
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task, WhiteUnicorn

SKILLS: dict[Task, type[Skill]] = {
    skill.task: skill for skill in (CoinFlip, WingFlight, GemThrow, FireballBalance, VolcanoDrop)
}


def skill_for(state: WhiteUnicorn, seat: Seat, task: Task) -> Skill:
    return SKILLS[task](Ease.of(seat.tasks or state.setup.tasks, state.princess.failures))


def judge(state: WhiteUnicorn, seat: Seat, action: Action, watched: bool = True) -> Ruling:
    if not isinstance(action, TrySkill):
        raise IllegalAction("only a skill task needs a referee")
    skill, pressed_ms = skill_for(state, seat, action.task), action.pressed_ms
    if pressed_ms is None and not isinstance(skill, Steered):
        raise IllegalAction("this task needs the time of the press")
    if skill.reach and not action.hand:
        raise IllegalAction("this task needs what the hand did")
    if pressed_ms is not None and pressed_ms < 0:
        raise IllegalAction(f"a press at {pressed_ms} ms comes before its task began")
    attempt = skill.attempt(action)
    return Ruling(TrySkill(action.task, pressed_ms, attempt.won, action.hand), attempt)
