"""Work for other processes, which must be able to import it."""

import time

from cloudcastle.game.workers import stop_if_cancelled


def search_until_cancelled(started):
    started.touch()
    for _ in range(6000):
        stop_if_cancelled()
        time.sleep(0.01)
