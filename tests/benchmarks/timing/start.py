"""From starting Python to the menu's first picture."""

import subprocess
import sys

from cloudcastle.game.userdata.files import home
from timing import rig

STARTS = 5
BARE_WINDOW = "import pygame; pygame.display.set_mode((1536, 864)); pygame.display.flip()"
FIRST_FRAME = """
import os
from cloudcastle.game.cli import main
from cloudcastle.game.ui.window import Window
show = Window.show
Window.show = lambda *arguments: show(*arguments) or os._exit(0)
main()
"""


def measure():
    rig.times_heading("start", rig.YARDSTICK)
    _report("baseline: a bare pygame window opens", BARE_WINDOW)
    _report("the menu is up", FIRST_FRAME)


def _report(name, code):
    def start():
        subprocess.run([sys.executable, "-c", code], check=True, cwd=home())

    start()  # fills the caches
    rig.times_row(name, [rig.timed(start) for _ in range(STARTS)], rig.yardstick_ms())
