"""From starting Python to the menu's first picture."""

import subprocess
import sys

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.userdata.files import home, write_whole
from cloudcastle.game.userdata.saves import SaveSlot
from timing import rig

STARTS = 5
SAVES_OF_EACH_GAME = 100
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
    _fill_home()
    _report(
        f"the menu is up, with {SAVES_OF_EACH_GAME * len(GAMES)} finished games saved", FIRST_FRAME
    )


def _report(name, code):
    def start():
        subprocess.run([sys.executable, "-c", code], check=True, cwd=home())

    start()  # fills the caches
    rig.times_row(name, [rig.timed(start) for _ in range(STARTS)], rig.yardstick_ms())


def _fill_home():
    """Finished games are the worst case: the menu looks through them all for one to continue."""
    for game in GAMES.values():
        table = Table.new(game, game.level(), seats_for(["child", "child"]), 1)
        table.play_out()
        path, text = SaveSlot(home(), table, None).path, table.save().text()
        for number in range(SAVES_OF_EACH_GAME):
            write_whole(path.with_stem(f"{path.stem}{number}"), text)
