"""Judges a press at a fountain or the volcano."""

from cloudcastle.game.protocol import Action, IllegalAction, Seat, Tasks
from cloudcastle.game.referee import Ruling
from cloudcastle.game.referee.tasks.fountains import CoinFlip, FireballHop, GemToss, WingChase
from cloudcastle.game.referee.tasks.skill import Skill
from cloudcastle.game.referee.tasks.volcano import VolcanoDrop
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task, WhiteUnicorn

_SKILLS: dict[Task, type[Skill]] = {
    Task.COIN: CoinFlip,
    Task.WINGS: WingChase,
    Task.GEM: GemToss,
    Task.FIREBALL: FireballHop,
    Task.VOLCANO: VolcanoDrop,
}


def skill_for(task: Task, tasks: Tasks) -> Skill:
    return _SKILLS[task](hard=tasks is Tasks.HARD_SKILL)


def judge(state: WhiteUnicorn, seat: Seat, action: Action, watched: bool = True) -> Ruling:
    if not isinstance(action, TrySkill) or action.pressed_ms is None:
        raise IllegalAction("a skill task needs the time of the press")
    if action.pressed_ms < 0:
        raise IllegalAction(f"a press at {action.pressed_ms} ms comes before its task began")
    attempt = skill_for(action.task, seat.tasks or state.setup.tasks).attempt(action.pressed_ms)
    return Ruling(TrySkill(action.task, action.pressed_ms, attempt.won), attempt)
