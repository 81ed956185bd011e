"""`simulate stacking --bot child`, start-up included."""

import subprocess
import sys
from statistics import mean

from timing import rig

GAME_COUNT = 30
ROUNDS = 3  # one core and two take turns, as a shared machine's speed drifts
COMMAND = [sys.executable, "-c", "from cloudcastle.game.cli import main; main()", "simulate"]


def measure():
    what = f"{GAME_COUNT} games of `stacking`, mean of {ROUNDS}"
    rig.heading(what, "seconds", "games a second", "speed-up", rig.YARDSTICK)
    rounds = [(_seconds(jobs=1), _seconds(jobs=2)) for _ in range(ROUNDS)]
    one, two = map(mean, zip(*rounds, strict=True))
    yardstick = rig.yardstick_ms()
    for name, seconds in (("baseline: one core", one), ("two cores", two)):
        rig.row(name, seconds, f"{GAME_COUNT / seconds:.2f}", f"{one / seconds:.2f}", yardstick)


def _seconds(jobs):
    options = ["stacking", "--bot", "child", "--games", str(GAME_COUNT), "--jobs", str(jobs)]
    return rig.timed(lambda: subprocess.run(COMMAND + options, check=True, capture_output=True))
