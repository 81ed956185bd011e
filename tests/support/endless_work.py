"""Opens the window as a kiosk, gives each kind of worker an hour's work, and gets SIGTERM."""

import os
import signal
import time
from functools import partial

from cloudcastle.game.cli import main


def open_busy_menu():
    from cloudcastle.game.ui.app import App
    from cloudcastle.game.userdata.files import write_whole

    def opening(stage):
        jobs, stage.settings.kiosk = stage.jobs, True
        for start in (jobs.compute, jobs.slow_file, jobs.examine, jobs.thinker.think):
            start(partial(time.sleep, 3600))
        stage.photos.keep(stage.home / "photo", lambda: b"whole")
        stage.keeper.keep("save", partial(write_whole, stage.home / "save", b"whole"))
        os.kill(os.getpid(), signal.SIGTERM)
        stage.visit("menu")

    App((320, 200)).run(opening)


if __name__ == "__main__":
    from cloudcastle.game.ui import launch

    launch.open_menu = open_busy_menu
    main()
