import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from cloudcastle.game.userdata.progress import Progress, ProgressStore
from support.kept import opened, read_store

DAMAGED = [
    b"",
    b"\xff\xfe\x00",
    b"[]",
    b'{"format": "1"}',
    b'{"format": 1, "solved": {"fox": 3}}',
    b'{"format": 1, "player": "\\ud800"}',
    b"[" * 100_000,
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.json"


def solve(home, player, puzzle, told=None):
    with opened(ProgressStore, home, told) as progress:
        progress.add_solved(player, puzzle)


def test_two_copies_keep_each_others_stars(path):
    with opened(ProgressStore, path.parent) as first:
        solve(path.parent, "fox", "seesaw")
        solve(path.parent, "owl", "egg-cup")
        first.add_solved("fox", "egg-cup")
    both = {"fox": ("egg-cup", "seesaw"), "owl": ("egg-cup",)}
    assert read_store(ProgressStore, path.parent) == (Progress(solved=both), False)


@pytest.mark.parametrize("content", DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_file_is_set_aside_on_reading_and_on_writing(path, content):
    path.write_bytes(content)
    assert read_store(ProgressStore, path.parent) == (Progress(), True)
    with opened(ProgressStore, path.parent) as progress:
        path.write_bytes(content)
        progress.set_player("owl")
    assert json.loads(path.read_bytes())["player"] == "owl"
    assert [kept.read_bytes() for kept in (path.parent / "damaged").iterdir()] == [content] * 2


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"format": 99, "solved": 7}')
    with opened(ProgressStore, path.parent, told := []) as progress:
        progress.add_solved("fox", "seesaw")
        progress.refresh()
        assert progress.has_solved("fox", "seesaw")
    assert told == ["notice.newer-progress"]
    assert path.read_text() == '{"format": 99, "solved": 7}'


def test_copies_that_write_at_the_same_moment_lose_no_star(path):
    with ThreadPoolExecutor(4) as copies:
        list(copies.map(lambda number: solve(path.parent, "fox", f"puzzle-{number}"), range(12)))
    assert len(read_store(ProgressStore, path.parent)[0].solved["fox"]) == 12
