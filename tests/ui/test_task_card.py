import pygame
import pytest

from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task
from support.task_host import TaskHost

CORNER_OF_THE_CARD = (290, 170)


def opened(window, task):
    window.show(TaskHost(window.stage, task))
    window.wait(0.3)
    return window.scene


def run_until(host, happened):
    for _ in range(500):
        if happened():
            return
        host.update(0.02)
    raise AssertionError("it never happened")


@pytest.mark.parametrize("well_timed", [True, False])
@pytest.mark.parametrize("task", Task)
def test_one_click_anywhere_on_the_card_is_judged_by_its_moment(window, task, well_timed):
    host = opened(window, task)
    assert [cue.key for cue in window.cues] == ["task"]
    run_until(host, lambda: host.card.best_moment == well_timed)

    window.press(CORNER_OF_THE_CARD)
    window.release(CORNER_OF_THE_CARD)
    window.click(CORNER_OF_THE_CARD)
    window.wait(8, dt=0.4)

    assert [(action.task, action.won) for action in host.judged] == [(task, well_timed)]
    assert not host.timeline.playing
    assert not window.cues


def test_enter_presses_however_long_the_wait(window):
    host = opened(window, Task.WINGS)
    host.update(60)
    run_until(host, lambda: host.card.best_moment)
    window.key(pygame.K_RETURN)
    [action] = host.judged
    assert action.won
    assert action.pressed_ms > 60_000


def test_a_card_that_is_only_watched_takes_no_press(window):
    host = opened(window, Task.COIN)
    host.waiting = False
    window.click(CORNER_OF_THE_CARD)
    assert not host.judged


@pytest.mark.parametrize("task", Task)
def test_a_replay_cuts_a_long_wait_short_and_shows_a_bare_outcome(window, task):
    host = opened(window, task)
    host.timeline.add(host.card.act_out(TrySkill(task, 600_000, True)))
    host.timeline.add(host.card.show(None, True))
    window.frame()
    assert host.timeline.playing
    assert not window.cues
    window.wait(7, dt=0.5)
    assert not host.timeline.playing
