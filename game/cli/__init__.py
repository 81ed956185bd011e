"""The command line."""

import os
import sys

INTERRUPTED = 130  # as shells report Ctrl-C


def main() -> None:
    # Spawned workers import this module too, and need neither the commands nor their libraries.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are tiny
    try:
        from cloudcastle.game.cli.commands import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
