"""The stability tester beside pymunk's defaults and Box2D v3. Needs `pip install -e ".[bench]"`.

The methods take turns, and are timed by the processor. Box2D is tuned with pieces of 1 m, gravity
eased in, no sleeping, 16 substeps and a `contact_hertz` of 240: the most accurate on the columns of
the settings that `--search` tries.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parents[1]))

from peers import box2d, pymunk_defaults

from cloudcastle.physics import build_stack, check_stack
from cloudcastle.physics.engine.settle import Drop, settle
from cloudcastle.physics.tester.simulation.run import Simulation
from support.closed_forms import KINDS, box, closed_form
from support.columns import margin_mm, random_column, stack_of, tower, wall

BOX2D_TUNED = {"substeps": 16, "contact_hz": 240}  # from --search


def whole_report(stack):
    return check_stack(stack, trials=0).as_json()["verdict"]


METHODS = {
    "pymunk, defaults": pymunk_defaults,
    "Box2D v3, defaults": box2d,
    "Box2D v3, tuned, 480 Hz": partial(box2d, hz=480, **BOX2D_TUNED),
    "Box2D v3, tuned, 960 Hz": partial(box2d, hz=960, **BOX2D_TUNED),
    "Cloudcastle's simulation at 960 Hz, without statics": lambda stack: (
        "stands" if Simulation(stack.ground, stack.pieces, 960, 2.0).stays() else "falls"
    ),
    "Cloudcastle, the verdict by statics": lambda it: check_stack(it, method="statics").verdict,
    "Cloudcastle, the verdict": lambda stack: check_stack(stack).verdict,
    "Cloudcastle, the whole report": whole_report,
}


def score(methods, cases):
    """Each case is a maker of a fresh stack, and whether that stands. The methods take turns."""
    print("| method | wrong | neither stands nor falls | ms a stack |\n| --- | --- | --- | --- |")
    wrong, other, seconds = Counter(), Counter(), Counter()
    for make, stands in cases:
        for name, method in methods.items():
            stack, began = make(), time.process_time()
            verdict = method(stack)
            seconds[name] += time.process_time() - began
            wrong[name] += (verdict == "stands") != stands
            other[name] += verdict not in ("stands", "falls")
    for name in methods:
        each_ms = 1000 * seconds[name] / len(cases)
        print(f"| {name} | {wrong[name]} | {other[name]} | {each_ms:.1f} |", flush=True)


def pieces_on_a_cloud(count):
    """The verdicts on game pieces that are lowered onto a cloud and do not fall in the game."""
    chance, verdicts = Random(1), Counter()
    while verdicts.total() < count:
        under = {"piece": chance.choice(("white-cloud", "blue-cloud")), "drop_at": 0}
        kind = chance.choice(("white-cloud", "blue-cloud", "unicorn", "foal"))
        over = {"piece": kind, "drop_at": chance.uniform(-10, 10), "flip": chance.random() < 0.5}
        stack = build_stack([under, over])
        cloud, piece = stack.pieces
        if not settle(stack.ground, [cloud], Drop(piece, piece.pose), filmed=False).fallen:
            verdicts[check_stack(stack).verdict] += 1
    return dict(verdicts)


def least_ms(work, repeats=5, clock=time.process_time):
    times = []
    for _ in range(repeats):
        began = clock()
        work()
        times.append(clock() - began)
    return 1000 * min(times)


def batch_ms(folder, jobs):
    command = [sys.executable, "-m", "cloudcastle.game", "stability", folder, "--json"]
    command += ["--trials", "5", "--jobs", str(jobs)]
    return least_ms(
        partial(subprocess.run, command, stdout=subprocess.DEVNULL), 1, time.perf_counter
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", type=int, default=1000)
    parser.add_argument("--others", type=int, default=300)
    parser.add_argument("--search", action="store_true", help="try Box2D's settings instead")
    parser.add_argument("--jobs", action="store_true", help="also time one core against two")
    options = parser.parse_args()
    columns = [random_column(seed) for seed in range(options.columns)]
    cases = [(partial(stack_of, boxes), margin_mm(boxes) > 0) for boxes in columns]
    if options.search:
        every = product((240, 480, 960), (8, 16), (120, 240, 480))
        settings = (dict(zip(("hz", "substeps", "contact_hz"), it, strict=True)) for it in every)
        return score({str(it): partial(box2d, **it) for it in settings}, cases)
    print(f"{len(cases)} columns\n")
    score(METHODS, cases)
    others = [closed_form(seed) for seed in range(options.others)]
    print(f"\n{len(others)} of: {', '.join(kind.__name__ for kind in KINDS)}\n")
    score(METHODS, [(partial(build_stack, **file), stands) for file, stands in others])
    print(f"\n100 game pieces on a cloud: {pieces_on_a_cloud(100)}")

    print("\n| stack, with no trials | verdict, ms | whole report, ms |\n| --- | --- | --- |")
    pyramid = [
        box(50, 15, 52 * n + 26 * row, 15 * row) for row in range(44) for n in range(44 - row)
    ]
    for name, stack, repeats in [
        ("tower of 15", stack_of(tower(15)), 5),
        ("wall of 140", stack_of(wall(14, 10)), 3),
        ("pyramid of 990", build_stack(pyramid), 1),
    ]:
        ways = METHODS["Cloudcastle, the verdict"], whole_report
        verdict, whole = (least_ms(partial(way, stack), repeats) for way in ways)
        print(f"| {name} | {verdict:.0f} | {whole:.0f} |")
    if not options.jobs:
        return
    with tempfile.TemporaryDirectory() as folder:
        for number, boxes in enumerate(columns[:500]):
            pieces = [
                {"box": [b.width, b.height], "at": [b.x, b.y], "density": b.density} for b in boxes
            ]
            Path(folder, f"{number}.json").write_text(json.dumps({"pieces": pieces}))
        one, two = batch_ms(folder, 1), batch_ms(folder, 2)
    print(
        f"\n500 files, 5 trials: {one:.0f} ms on one core, {two:.0f} on two: {one / two:.2f} times"
    )


if __name__ == "__main__":
    main()
