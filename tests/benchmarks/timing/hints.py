"""How long a hint in Cloud Stacking takes."""

from random import Random

from timing import rig
from timing.window import TimedWindow, placements

HINTS = 12
SOONEST_HINT_S = 1.5  # the die and one hop take this long, while the search is already running


def measure():
    tables = [table for table, _ in Random(1).sample(list(placements(5)), HINTS)]
    rig.times_heading("hints")
    rig.times_row("baseline: the search alone", [rig.timed(t.hint_thought()) for t in tables])
    window = TimedWindow()
    window.speed = 1
    waits = []
    for table in tables:
        window.open_stacking(table)
        window.watch(SOONEST_HINT_S)
        while "hint" not in window.targets:  # a new hand, or a friend, is shown first
            window.frame()
        waits.append(rig.timed(lambda: _ask(window)))
    rig.times_row("a hint shows, after its button", waits)
    rig.times_row("a frame meanwhile", window.lap.frames)
    window.close()


def _ask(window):
    board = window.scene.board
    window.targets["hint"].pick()
    while not (board.holding or board.remark):
        window.frame()
