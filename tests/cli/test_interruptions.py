"""Ctrl-C and kills, on real processes."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

PATIENCE_S = 60

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")

BATCHES = {  # each would take hours
    "simulate": ["simulate", "stacking", "--games", "100000"],
    "stability": ["stability", *["arch"] * 2000, "--trials", "10000"],
}


def workers_of(program):
    children = Path(f"/proc/{program.pid}/task/{program.pid}/children").read_text().split()
    folders = (Path("/proc", child) for child in children)
    return [folder for folder in folders if b"spawn_main" in (folder / "cmdline").read_bytes()]


def has_loaded(library, process):
    return library in (process / "maps").read_text()


MOMENTS = {
    "importing": lambda program: has_loaded("numpy", Path(f"/proc/{program.pid}")),
    "starting workers": lambda program: any(has_loaded("_socket", w) for w in workers_of(program)),
    "working": lambda program: sum(has_loaded("pymunk", w) for w in workers_of(program)) == 2,
}


@pytest.mark.parametrize(
    ("batch", "moment"),
    [
        ("simulate", "importing"),
        ("simulate", "starting workers"),
        ("simulate", "working"),
        ("stability", "working"),
    ],
)
def test_ctrl_c_stops_a_batch_and_its_workers_without_a_traceback(batch, moment):
    assert interrupted(batch, moment, lambda it: os.killpg(it.pid, signal.SIGINT)) == (130, "")


@pytest.mark.parametrize(
    ("batch", "moment"), [("simulate", "starting workers"), ("stability", "working")]
)
def test_a_batch_whose_worker_is_killed_ends_with_one_message(batch, moment):
    def kill_a_worker(program):
        os.kill(int(workers_of(program)[0].name), signal.SIGKILL)

    status, errors = interrupted(batch, moment, kill_a_worker)
    assert (status, len(errors.splitlines())) == (2, 1), errors
    assert "a worker process was killed" in errors


def interrupted(batch, moment, interrupt):
    program = subprocess.Popen(
        [sys.executable, "-m", "cloudcastle.game", *BATCHES[batch], "--jobs", "2"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    )
    try:
        deadline = time.monotonic() + PATIENCE_S
        while not MOMENTS[moment](program):
            assert time.monotonic() < deadline
            time.sleep(0.002)
        interrupt(program)
        _, errors = program.communicate(timeout=PATIENCE_S)  # a living worker holds the pipe open
    finally:
        with suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGKILL)
    return program.returncode, errors.decode().strip()


def test_the_window_ends_on_sigterm_whatever_is_running_and_saves_first(home):
    script = Path(__file__).parents[1] / "support" / "endless_work.py"
    run = subprocess.run([sys.executable, script], capture_output=True, timeout=PATIENCE_S)
    assert (run.returncode, run.stderr.decode()) == (0, "")
    assert [(home / name).read_bytes() for name in ("save", "photo")] == [b"whole"] * 2
    assert not (home / "logs").exists()


def test_a_killed_game_continues_with_at_most_its_last_action_missing():
    script = Path(__file__).parents[1] / "soak" / "kill.py"
    run = subprocess.run([sys.executable, script, "3"], capture_output=True, text=True)
    assert run.stdout.startswith("3 kills"), run.stderr
