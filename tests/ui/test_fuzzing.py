"""A damaged file is refused in clear words, or can be played on. soak/fuzz.py goes further."""

import pytest

from cloudcastle.physics import InputError, load_stack
from cloudcastle.physics.documents.schema import unknown
from support.fuzzing import FILES, fuzz

pytestmark = pytest.mark.painted


def test_damaged_files_are_refused_or_played_on(window):
    accepted = {fuzz(window, name, seed) for name in FILES for seed in range(10)}
    assert accepted == {True, False}


def test_a_refusal_is_short_however_long_the_key_or_many_the_choices(tmp_path):
    (path := tmp_path / "stack.yaml").write_text(f"{'x' * 900}: 1")
    with pytest.raises(InputError, match="unknown key") as refusal:
        load_stack(path)
    assert len(str(refusal.value)) < len(str(path)) + 250
    assert len(unknown("id", "roof", ["x" * 3000])) < 100
    assert unknown("space", "?", map(str, range(120))).endswith("18, 19 and 100 more")
