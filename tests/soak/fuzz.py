"""Damages the stored files in many ways: `python tests/soak/fuzz.py [ROUNDS [FIRST_SEED]]`."""

import faulthandler
import os
import sys
import tempfile
import traceback
from collections import Counter
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

STUCK_S = 30


def main(rounds=300, first_seed=0):
    from support.fuzzing import FILES, fuzz
    from support.window import Window

    window, tally = Window((960, 600)), Counter()
    for seed, name in product(range(first_seed, first_seed + rounds), FILES):
        faulthandler.dump_traceback_later(STUCK_S, exit=True)
        try:
            tally["played on" if fuzz(window, name, seed) else "refused"] += 1
        except Exception:
            tally["faults"] += 1
            print(f"{name}, seed {seed}: {traceback.format_exc(limit=-3)}", flush=True)
    window.close()
    print(", ".join(f"{tally[kind]} {kind}" for kind in ("refused", "played on", "faults")))
    return bool(tally["faults"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["CLOUDCASTLE_HOME"] = str(Path(folder, "home"))
        sys.exit(main(*map(int, sys.argv[1:])))
