"""Winning a treasure, at a fountain or from a rival, and winning the game."""

from dataclasses import replace

from cloudcastle.game.protocol import Event, Outcome
from cloudcastle.game.rules.unicorn.cards import give_up
from cloudcastle.game.rules.unicorn.choices import task_here
from cloudcastle.game.rules.unicorn.kingdom import Treasure
from cloudcastle.game.rules.unicorn.moves import TaskTried, TreasureWon
from cloudcastle.game.rules.unicorn.state import FAILURES_TO_TAKE, Phase, Task, WhiteUnicorn
from cloudcastle.game.rules.unicorn.turns import carry_on
from cloudcastle.game.rules.unicorn.walking import use_space


def settle_task(
    state: WhiteUnicorn, won: bool, events: list[Event], *, by_skill: bool = False
) -> WhiteUnicorn:
    task = task_here(state)
    assert task
    events.append(TaskTried(state.seat, task, won, by_skill))
    if won and task is Task.VOLCANO:
        return _free_the_unicorn(state)
    if won:
        return carry_on(_gain(state, Treasure(task), None, events), events)
    state = replace(state, rolls=0)
    if task is not Task.VOLCANO:
        state = state.changing(state.seat, failures=state.princess.failures + 1)
    if state.princess.failures >= FAILURES_TO_TAKE:
        return replace(state, phase=Phase.TASK)
    return carry_on(state, events)


def take_from_fountain(
    state: WhiteUnicorn, treasure: Treasure, events: list[Event]
) -> WhiteUnicorn:
    for card in state.princess.cards:
        state = give_up(state, state.seat, card, events)
    return carry_on(_gain(state, treasure, None, events), events)


def take_prize(state: WhiteUnicorn, treasure: Treasure, events: list[Event]) -> WhiteUnicorn:
    state = _gain(state.losing(state.rival, treasure), treasure, state.rival, events)
    return use_space(state, events)


def _gain(
    state: WhiteUnicorn, treasure: Treasure, from_seat: int | None, events: list[Event]
) -> WhiteUnicorn:
    events.append(TreasureWon(state.seat, treasure, from_seat))
    return state.changing(state.seat, treasures=(*state.princess.treasures, treasure), failures=0)


def _free_the_unicorn(state: WhiteUnicorn) -> WhiteUnicorn:
    assert state.first is not None
    outcome = Outcome(True, "unicorn-freed", winner=(state.seat - state.first) % state.players)
    return replace(state, phase=Phase.OVER, turns=state.turns + 1, outcome=outcome)
