"""`simulate stacking --bot child`, start-up included."""

import subprocess
import sys

from timing import rig

GAME_COUNT = 30
COMMAND = [sys.executable, "-c", "from cloudcastle.game.cli import main; main()", "simulate"]


def measure():
    what = f"{GAME_COUNT} games of `stacking`"
    rig.heading(what, "seconds", "games a second", "speed-up", rig.YARDSTICK)
    runs = [(_seconds(jobs), rig.yardstick_ms()) for jobs in (1, 2)]
    for name, (seconds, yardstick) in zip(("baseline: one core", "two cores"), runs, strict=True):
        speed_up = runs[0][0] / seconds
        rig.row(name, seconds, f"{GAME_COUNT / seconds:.2f}", f"{speed_up:.2f}", yardstick)


def _seconds(jobs):
    options = ["stacking", "--bot", "child", "--games", str(GAME_COUNT), "--jobs", str(jobs)]
    return rig.timed(lambda: subprocess.run(COMMAND + options, check=True, capture_output=True))
