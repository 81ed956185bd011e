"""An X server, a fresh process and home for each section, clocks and tables."""

import multiprocessing
import os
import subprocess
import tempfile
import time
import traceback
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

SIZE = (1920, 1080)
LONGEST_SECTION_S = 300
YARDSTICK = "yardstick after it, ms"

frame_clock = time.perf_counter


@contextmanager
def x_server():
    options = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with (
        subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, text=True) as server,
        tempfile.TemporaryDirectory() as bytecode,
    ):
        os.environ.pop("WAYLAND_DISPLAY", None)
        if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):  # an installed copy is compiled
            os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        os.environ.update(
            DISPLAY=f":{server.stdout.readline().strip()}",
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
            OPENBLAS_NUM_THREADS="1",
        )
        try:
            yield
        finally:
            server.terminate()


def ran_apart(work, *arguments):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLOUDCASTLE_HOME"] = home
        process = multiprocessing.get_context("spawn").Process(target=_run, args=(work, arguments))
        process.start()
        process.join(LONGEST_SECTION_S)
        process.kill()
        process.join()
    return process.exitcode == 0


def _run(work, arguments):
    """A failed section leaves its window open, and an ordinary exit would wait for its workers."""
    try:
        work(*arguments)
    except Exception:
        traceback.print_exc()
        os._exit(1)


def choose_clock(by_cpu):
    global frame_clock
    frame_clock = time.thread_time if by_cpu else time.perf_counter


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def yardstick_ms():
    """A fixed piece of work, which shows how fast a shared machine is just now."""

    def sums():
        return {number % 997: round(number / 3) for number in range(20_000)}

    return 1000 * median(timed(sums) for _ in range(5))


def row(*cells):
    shown = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def heading(*columns):
    print()
    row(*columns)
    row(*["---"] * len(columns))


def times_heading(what, *more):
    heading(what, "samples", "median, ms", "99th percentile", "worst", *more)


def times_row(name, seconds, *more):
    rare = quantiles(seconds, n=100, method="inclusive")[98]
    row(name, len(seconds), 1000 * median(seconds), 1000 * rare, 1000 * max(seconds), *more)


def workers():
    return [child.pid for child in multiprocessing.active_children()]


def cpu_s(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def resident_mb(pid, kind="Rss"):
    """`Pss` divides each shared page among the processes that use it."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{kind}:")) * 1024 / 1e6
