"""Times the reading of drawings with more and more curves: in one outline, in holes, in parts."""

import cmath
import math
import tempfile
import time
from pathlib import Path

from cloudcastle.physics import InputError, load_stack

LIMIT_S = 3  # for 4,000 curves


def outline(curves):
    """A flower of twelve petals."""
    angles = (math.tau * step / (3 * curves) for step in range(3 * curves + 1))
    points = [cmath.rect(200 + 30 * math.sin(12 * angle), angle) + 250 + 250j for angle in angles]
    first, *rest = (f"{point.real:.3f},{point.imag:.3f}" for point in points)
    return f'<path d="M{first}C{" ".join(rest)}Z"/>'


def disc(x, y, r):
    k = 0.55 * r
    return (
        f"M{x + r},{y}c0,{k:g} {k - r:g},{r} {-r},{r}s{-r},{k - r:g} {-r},{-r} "
        f"{r - k:g},{-r} {r},{-r} {r},{r - k:g} {r},{r}z"
    )


def holes(curves):
    cuts = "".join(disc(10 + n % 100 * 4, 10 + n // 100 * 4, 1) for n in range(curves // 4))
    return f'<path fill-rule="evenodd" d="M0,0H500V500H0Z{cuts}"/>'


def parts(curves):
    return "".join(f'<path d="{disc(2 + 4 * n, 9, 1)}"/>' for n in range(curves // 4))


def seconds(body):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "drawing.svg")
        path.write_text(f'<svg width="5000cm" viewBox="0 0 50000 500">{body}</svg>')
        start = time.process_time()
        try:
            result = f"{len(load_stack(path).pieces):,} pieces"
        except InputError as error:
            result = str(error).removeprefix(f"{path}: ")
        return time.process_time() - start, result


def main():
    seconds(outline(40))  # loads the libraries
    slow = False
    for kind in (outline, holes, parts):
        for curves in (400, 4000, 40_000):
            taken, result = seconds(kind(curves))
            slow |= curves == 4000 and taken > LIMIT_S
            print(f"{kind.__name__:8}{curves:7,} curves {taken:6.2f} s  {result}")
    return slow


if __name__ == "__main__":
    raise SystemExit(main())
