"""Times the shaping of scribbles of up to a full sheet, and counts what becomes of them."""

import statistics
import sys
import time
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from cloudcastle.physics.files.drawn import from_strokes
from support import artist

LIMIT_S = 0.3


def main():
    worst = 0.0
    for kind in artist.SCRIBBLES:
        times, made = [], 0
        for seed, points, castle in product(range(3), (10, 140, 1000, 5000), (False, True)):
            strokes = artist.scribble(kind, seed, points)[:300]
            start = time.process_time()
            made += bool(from_strokes(artist.in_pink(strokes), castle, 1, 12))
            times.append(time.process_time() - start)
        worst = max(worst, *times)
        median_ms, worst_ms = 1000 * statistics.median(times), 1000 * max(times)
        print(f"{kind:8} {made:2} of {len(times)} usable {median_ms:4.0f} ms, worst {worst_ms:.0f}")
    return worst > LIMIT_S


if __name__ == "__main__":
    sys.exit(main())
