"""`simulate stacking --bot child`, start-up included."""

import subprocess
import sys

from timing import rig

GAME_COUNT = 30
COMMAND = [sys.executable, "-c", "from cloudcastle.game.cli import main; main()", "simulate"]


def measure():
    rig.heading(f"{GAME_COUNT} games of `stacking`", "seconds", "games a second", "speed-up")
    one, two = _seconds(jobs=1), _seconds(jobs=2)
    for name, seconds in (("baseline: one core", one), ("two cores", two)):
        rig.row(name, seconds, GAME_COUNT / seconds, f"{one / seconds:.2f}")


def _seconds(jobs):
    options = ["stacking", "--bot", "child", "--games", str(GAME_COUNT), "--jobs", str(jobs)]
    return rig.timed(lambda: subprocess.run(COMMAND + options, check=True, capture_output=True))
