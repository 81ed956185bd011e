"""The stability tester beside pymunk's defaults and Box2D v3. Needs `pip install -e ".[bench]"`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import product
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parents[1]))

from peers import box2d, pymunk_defaults

from cloudcastle.physics.tester.case import Case
from cloudcastle.physics.tester.stability import check_stack
from support.columns import margin_mm, random_column, stack_of, tower, wall

BOX2D_TUNED = {"substeps": 16, "contact_hz": 240}  # from --search


def verdict_alone(boxes):
    stack = stack_of(boxes)
    return Case(stack.ground, stack.pieces).stands()


def whole_report(boxes):
    return check_stack(stack_of(boxes), trials=0).stands


def statics_alone(boxes):
    stack = stack_of(boxes)
    return Case(stack.ground, stack.pieces).balance.holds


def statics_report(boxes):
    return check_stack(stack_of(boxes), method="statics").equilibrium


def score(name, stands, columns):
    began = time.process_time()
    wrong = [abs(margin_mm(c)) for c in columns if stands(c) != (margin_mm(c) > 0)]
    each_ms = 1000 * (time.process_time() - began) / len(columns)
    clear = sum(margin > 0.5 for margin in wrong)
    print(f"| {name} | {len(wrong)} | {clear} | {each_ms:.1f} |", flush=True)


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
    parser.add_argument("--search", action="store_true", help="try Box2D's settings instead")
    parser.add_argument("--jobs", action="store_true", help="also time one core against two")
    options = parser.parse_args()
    columns = [random_column(seed) for seed in range(options.columns)]
    print("| method | wrong | wrong, over 0.5 mm from the limit | ms a stack |")
    print("| --- | --- | --- | --- |")
    if options.search:
        for hz, substeps, contact_hz in product((240, 480, 960), (8, 16), (120, 240, 480)):
            settings = {"hz": hz, "substeps": substeps, "contact_hz": contact_hz}
            score(settings, partial(box2d, **settings), columns)
        return
    score("pymunk, defaults", pymunk_defaults, columns)
    score("Box2D v3, defaults", box2d, columns)
    for hz in (480, 960):
        score(f"Box2D v3, tuned, {hz} Hz", partial(box2d, hz=hz, **BOX2D_TUNED), columns)
    score("Cloudcastle, `equilibrium` alone", statics_alone, columns)
    score("Cloudcastle, `--method statics`", statics_report, columns)
    score("Cloudcastle, `stands` alone", verdict_alone, columns)
    score("Cloudcastle, the whole report", whole_report, columns)

    print("\n| stack, with no trials | ms |\n| --- | --- |")
    for name, boxes in [
        ("tower of 15", tower(15)),
        ("wall of 14", wall(7, 2)),
        ("wall of 140", wall(14, 10)),
    ]:
        print(f"| {name} | {least_ms(partial(whole_report, boxes)):.0f} |")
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
