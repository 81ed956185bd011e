"""The ways in which Windows differs, acted out on any system."""

import errno
import json
import os
import re
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from cloudcastle.game.cli import windows
from cloudcastle.game.cli.commands import run
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.saves import new_save_path

REFUSED_NAME = re.compile(r'[<>:"|?*\\]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(windows, "ON_WINDOWS", True)


def test_wildcards_are_expanded_and_brackets_are_plain(on_windows, cloudcastle):
    for name in ("[1] b.yaml", "[1] a.yaml", "1 c.yaml"):
        Path(name).write_bytes(b"pieces: [{box: [9, 9], drop_at: 0}]")
    result = cloudcastle("stability", "[1]*.yaml", "none-*.yaml", "--json", "--jobs", 1)
    tested = [json.loads(line)["file"] for line in result.out.splitlines()]
    assert tested == ["[1] a.yaml", "[1] b.yaml", "none-*.yaml"]


def test_a_reader_that_leaves_early_is_no_failure(on_windows, monkeypatch):
    def closed(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    with open(os.devnull, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(pipe, "write", closed)
        patch.setattr(sys, "stdout", pipe)
        assert run(["levels", "list"]) == 0


def test_a_file_that_is_briefly_held_open_is_still_replaced(home, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def held_open(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(os, "replace", held_open)
    write_whole(home / "save.json", "whole")
    assert [path.read_bytes() for path in home.iterdir()] == [b"whole"]


def test_file_names_suit_every_system(home):
    paths = [new_save_path(home, "stacking")]
    for package in ("assets", "levels"):
        paths += Path(files(f"cloudcastle.{package}")).rglob("*")
    assert [path for path in paths if REFUSED_NAME.search(path.name)] == []
    assert len({str(path).casefold() for path in paths}) == len(paths)
