"""The command line."""

import os
import sys


def main() -> None:
    # Spawned workers import this module too, and need neither the commands nor their libraries.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are tiny
    from cloudcastle.game.cli.commands import run

    sys.exit(run(sys.argv[1:]))
