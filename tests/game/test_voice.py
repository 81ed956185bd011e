import numpy as np
import pytest

from cloudcastle.assets.voice import kokoro, make
from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.text import Line, say
from cloudcastle.game.text.catalogue import Catalogue
from cloudcastle.game.text.spoken import VOICED, recording_name, spoken_texts

REMAKE = "run: python -m cloudcastle.assets.voice.make VOICES (see docs/languages.md)"


@pytest.mark.parametrize("code", VOICED)
def test_no_recording_is_missing_stale_or_unused(code):
    assert make.outdated(make.FOLDER / code, spoken_texts(code), code) == [], REMAKE
    assert make.unused(make.FOLDER / code, spoken_texts(code)) == [], REMAKE


@pytest.mark.parametrize("code", VOICED)
def test_the_voice_is_small_and_each_recording_is_as_long_as_its_words(code):
    assert sum(path.stat().st_size for path in (make.FOLDER / code).glob("*.ogg")) < 3_500_000
    for name, entry in make.read_manifest(make.FOLDER / code).items():
        letters = len(entry["said"])
        assert letters / 30 < entry["seconds"] < 1 + letters / 8, name


def test_recordings_name_every_character_but_no_typed_name():
    texts = spoken_texts()
    for character in CHARACTERS:
        line = say("stacking.roll", player=Line("Zoë", f"character.{character}"))
        assert texts[recording_name(line)] == f"Your turn to roll, {character.title()}!"


def test_a_translated_line_has_the_same_name_and_a_translated_character():
    assert spoken_texts("fr").keys() == spoken_texts().keys()
    assert "Renard" in spoken_texts("fr")["stacking.roll+fox"]


@pytest.mark.parametrize("code", VOICED)
def test_no_line_begins_with_a_name_since_that_is_misheard(code):
    spoken, pattern = {name.partition("+")[0] for name in spoken_texts()}, Catalogue(code).pattern
    assert [text_id for text_id in spoken if pattern(text_id).lstrip("¡¿").startswith("{")] == []


@pytest.mark.parametrize("loudness", [0.05, 1.5])
def test_a_take_is_trimmed_and_levelled(loudness):
    second = loudness * np.sin(np.arange(kokoro.RATE) / 9)
    signal = make.mastered(np.pad(second, kokoro.RATE))
    assert len(signal) / kokoro.RATE == pytest.approx(1.1, abs=0.01)
    assert signal.std() == pytest.approx(make.LEVEL)


def test_a_take_with_a_sharp_peak_is_left_quiet_and_not_clipped():
    take = np.sin(np.arange(kokoro.RATE) / 9) / 50
    take[1000] = 1
    assert make.mastered(take).max() == pytest.approx(make.PEAK)


def test_only_what_changed_is_remade(tmp_path):
    def remake(**texts):
        return make.remake(tmp_path, texts, lambda words, path: path.write_text(words))

    assert remake(a="One", b="Two", c="Three", d="Four") == ["a", "b", "c", "d"]
    (tmp_path / "c.ogg").unlink()
    assert remake(a="One", b="Too", c="Three") == ["b", "c"]
    assert sorted(path.stem for path in tmp_path.glob("*.ogg")) == ["a", "b", "c"]
    assert list(make.read_manifest(tmp_path)) == ["a", "b", "c"]
