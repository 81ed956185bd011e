import shutil

import numpy as np
import pytest

from cloudcastle.assets.voice import make
from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.text import TEXTS, Line, say
from cloudcastle.game.text.spoken import recording_name, spoken_texts

REMAKE = "run: python -m cloudcastle.assets.voice.make"


def test_no_recording_is_missing_stale_or_unused():
    assert make.outdated(make.FOLDER, spoken_texts()) == [], REMAKE
    assert make.unused(make.FOLDER, spoken_texts()) == [], REMAKE


def test_the_voice_is_small_and_each_recording_is_as_long_as_its_words():
    assert sum(path.stat().st_size for path in make.FOLDER.glob("*.ogg")) < 7_000_000
    for name, entry in make.read_manifest(make.FOLDER).items():
        letters = len(entry["said"])
        assert letters / 25 < entry["seconds"] < 1 + letters / 8, name


def test_recordings_name_every_character_but_no_typed_name():
    texts = spoken_texts()
    for character in CHARACTERS:
        line = say("stacking.roll", player=Line("Zoë", f"character.{character}"))
        assert texts[recording_name(line)] == f"Your turn to roll, {character.title()}!"


def test_no_line_begins_with_a_name_since_that_is_misheard():
    spoken = {name.partition("+")[0] for name in spoken_texts()}
    assert [text_id for text_id in spoken if TEXTS[text_id].startswith("{")] == []


def test_the_take_that_is_heard_best_is_kept():
    takes = iter(["I'll roll", "Owl, role", "Oh", "No", "Nor"])
    lengths = iter(range(4001, 4006))
    signal, heard = make.best_take(
        "Owl, roll", lambda _: np.ones(next(lengths)), lambda _: next(takes)
    )
    assert (len(signal), heard) == (4002, "Owl, role")


@pytest.mark.skipif(not shutil.which("oggenc"), reason="needs oggenc")
def test_only_what_changed_is_remade(tmp_path):
    def remake(**texts):
        return make.remake(
            tmp_path,
            texts,
            lambda: lambda words: np.sin(np.arange(4000) / 9),
            lambda: lambda signal: "",
        )

    assert remake(a="One", b="Two", c="Three", d="Four") == ["a", "b", "c", "d"]
    (tmp_path / "c.ogg").unlink()
    assert remake(a="One", b="Too", c="Three") == ["b", "c"]
    assert sorted(path.stem for path in tmp_path.glob("*.ogg")) == ["a", "b", "c"]
    assert list(make.read_manifest(tmp_path)) == ["a", "b", "c"]
