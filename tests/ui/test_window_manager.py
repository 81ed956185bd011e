"""The real window under a real window manager."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from cloudcastle.game.userdata.files import write_whole
from support.real_display import COMMAND, PATIENCE_S, SCREEN, xvfb


class Desktop:
    def __init__(self, environment):
        self.environment = environment

    def run(self, *words):
        options = {"capture_output": True, "text": True, "timeout": PATIENCE_S}
        return subprocess.run(list(map(str, words)), env=self.environment, **options).stdout

    @contextmanager
    def program(self):
        with subprocess.Popen([COMMAND], env=self.environment) as program:
            try:
                found = self.run(
                    "xdotool", "search", "--sync", "--onlyvisible", "--pid", program.pid
                )
                self.window = int(found.split()[0])
                yield
            finally:
                program.terminate()

    def ask(self, state):
        self.run("wmctrl", "-i", "-r", self.window, "-b", state)

    @property
    def size(self):
        lines = self.run("xdotool", "getwindowgeometry", "--shell", self.window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])


def until(happened):
    deadline = time.monotonic() + PATIENCE_S
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture
def desktop():
    if not all(map(shutil.which, ("openbox", "wmctrl"))):
        pytest.skip("needs openbox and wmctrl")
    with xvfb() as environment, subprocess.Popen(["openbox"], env=environment) as manager:
        try:
            desktop = Desktop(environment)
            until(lambda: "Openbox" in desktop.run("wmctrl", "-m"))
            yield desktop
        finally:
            manager.kill()


def test_its_size_and_whether_it_was_maximised_come_back(desktop, home):
    def has_kept(**wanted):
        path = home / "settings.json"
        return path.exists() and wanted.items() <= json.loads(path.read_bytes()).items()

    with desktop.program():
        desktop.run("xdotool", "windowsize", desktop.window, 700, 500)
        until(lambda: has_kept(window_size=[700, 500]))
        desktop.ask("add,maximized_vert,maximized_horz")
        until(lambda: has_kept(window_size=[700, 500], maximised=True))
    with desktop.program():
        until(lambda: desktop.size[0] == SCREEN[0])
        desktop.ask("remove,maximized_vert,maximized_horz")
        until(lambda: desktop.size == (700, 500))


def test_a_kiosk_goes_back_to_the_full_screen_that_the_window_manager_ends(desktop, home):
    write_whole(home / "settings.json", '{"format": 2, "kiosk": true, "window_size": [700, 500]}')
    with desktop.program():
        until(lambda: desktop.size == SCREEN)
        spy = ["xprop", "-spy", "-id", str(desktop.window), "_NET_WM_STATE"]
        with subprocess.Popen(spy, env=desktop.environment, stdout=subprocess.PIPE) as states:
            try:
                assert b"FULLSCREEN" in states.stdout.readline()
                desktop.ask("remove,fullscreen")
                assert any(b"FULLSCREEN" not in state for state in states.stdout)
            finally:
                states.kill()
        until(lambda: desktop.size == SCREEN)
