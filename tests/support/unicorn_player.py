"""Plays The White Unicorn in a window with the pointer, choosing as the child bot would."""

from random import Random

from cloudcastle.game.protocol import Roll


def next_pick(window):
    table = window.scene.table
    choice = table.game.bots["child"]("").choose(
        table.view, table.options, Random(len(table.session.steps))
    )
    return "die" if choice == Roll() else choice


def play_until(window, happened=lambda view: False, dt=0.3):
    while True:
        window.until(lambda: window.cues, dt=dt)
        table, task = window.scene.table, window.scene.board.task
        if table.is_over or happened(table.view):
            return
        if task:
            window.wait(0.4)
            window.until(lambda task=task: task.best_moment, dt=0.04)
            window.press(window.targets["task"].area.center, dt=0)
            window.release((0, 0))
        else:
            window.pick(next_pick(window))
