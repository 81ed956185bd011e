"""An X server of a test's own, for the installed command."""

import os
import shutil
import subprocess
import sysconfig
from contextlib import contextmanager

import pytest

COMMAND = shutil.which("cloudcastle", path=sysconfig.get_path("scripts"))
PATIENCE_S = 60
SCREEN = 1280, 800


@contextmanager
def xvfb():
    """Gives the environment in which a program uses it."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    options = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            yield {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()
