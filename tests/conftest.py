"""Keeps every test away from the user's files, screen and speakers."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from cloudcastle.game import text

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["LANGUAGE"] = "en"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The folder for saves, settings and the user's levels. It does not exist yet."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CLOUDCASTLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    text.set_language("en")
