"""The command line."""

import gc
import os
import signal
import sys
import threading

INTERRUPTED = 130  # as shells report Ctrl-C


def main() -> None:
    # Spawned workers import this module too, and need neither the commands nor their libraries.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are tiny
    # Some libraries turn a Ctrl-C in their import into another error.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    gc.disable()  # imports make many objects and no rubbish
    from cloudcastle.game.cli.commands import run

    gc.freeze()
    gc.enable()
    try:
        signal.signal(signal.SIGINT, usual)
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    if sum(not thread.daemon for thread in threading.enumerate()) > 1:
        os._exit(status)  # Python would wait for work that a closed window left behind
    sys.exit(status)
