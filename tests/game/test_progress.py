import json

import pytest

from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.progress import Progress, merged_text, read_progress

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
        write_whole(path, merged_text(Progress(solved=solved), path))
    both = {"fox": ("egg-cup", "seesaw"), "owl": ("egg-cup",)}
    assert read_progress(path) == (Progress(solved=both), False)


@pytest.mark.parametrize("content", DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_file_is_set_aside_on_reading_and_on_writing(path, content):
    path.write_bytes(content)
    assert read_progress(path) == (Progress(), True)
    path.write_bytes(content)
    assert json.loads(merged_text(Progress(player="owl"), path))["player"] == "owl"
    assert [kept.read_bytes() for kept in (path.parent / "damaged").iterdir()] == [content] * 2


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"format": 2, "solved": 7}')
    progress, damaged = read_progress(path)
    assert progress.is_newer
    assert not damaged
    with pytest.raises(OSError, match="newer"):
        merged_text(Progress(), path)
    assert path.read_text() == '{"format": 2, "solved": 7}'
