import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from cloudcastle.game.userdata.progress import Progress, ProgressStore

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


def test_two_copies_keep_each_others_stars(path):
    for solved in ({"fox": ("seesaw",), "owl": ("egg-cup",)}, {"fox": ("egg-cup",)}):
        ProgressStore(path.parent).write(Progress(solved=solved))
    both = {"fox": ("egg-cup", "seesaw"), "owl": ("egg-cup",)}
    assert ProgressStore(path.parent).read() == (Progress(solved=both), False)


@pytest.mark.parametrize("content", DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_file_is_set_aside_on_reading_and_on_writing(path, content):
    path.write_bytes(content)
    assert ProgressStore(path.parent).read() == (Progress(), True)
    path.write_bytes(content)
    ProgressStore(path.parent).write(Progress(player="owl"))
    assert json.loads(path.read_bytes())["player"] == "owl"
    assert [kept.read_bytes() for kept in (path.parent / "damaged").iterdir()] == [content] * 2


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"format": 2, "solved": 7}')
    progress, damaged = ProgressStore(path.parent).read()
    assert progress.is_newer
    assert not damaged
    with pytest.raises(OSError, match="newer"):
        ProgressStore(path.parent).write(Progress())
    assert path.read_text() == '{"format": 2, "solved": 7}'


def test_copies_that_write_at_the_same_moment_lose_no_star(path):
    def solve(number):
        ProgressStore(path.parent).write(Progress(solved={"fox": (f"puzzle-{number}",)}))

    with ThreadPoolExecutor(4) as copies:
        list(copies.map(solve, range(12)))
    assert len(ProgressStore(path.parent).read()[0].solved["fox"]) == 12
