"""Times the window in a real X server (Xvfb, so on Linux) and prints Markdown tables.

It takes about twelve minutes; name sections to run only those. The start is timed with compiled
bytecode. Memory counts shared pages once, and its 50 games play their middle unseen. Bots, skill
tasks and building in the lab run at four times the speed, and the puzzle at twice.
"""

import argparse
import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from timing import rig

SECTIONS = ("start", "old_home", "stops", "play", "hints", "waiting", "memory", "simulate")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument(
        "--cpu", action="store_true", help="time frames by their thread's CPU, on a busy machine"
    )
    asked = parser.parse_args()
    if unknown := set(asked.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    failed = []
    with rig.x_server():
        for name in asked.sections or SECTIONS:
            if not rig.ran_apart(measure, name, asked.cpu):
                failed.append(name)
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)


def measure(section, by_cpu):
    rig.choose_clock(by_cpu)
    import_module(f"timing.{section}").measure()


if __name__ == "__main__":
    main()
