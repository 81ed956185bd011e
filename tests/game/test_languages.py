import io
import json
from contextlib import closing
from gettext import GNUTranslations

import pytest

from cloudcastle.assets.locales import make
from cloudcastle.game import text
from cloudcastle.game.text import TEXTS, say
from cloudcastle.game.userdata.files import write_whole
from support.window import Window

each_language = pytest.mark.parametrize("code", make.TRANSLATED)
REMEDY = "run python -m cloudcastle.assets.locales.make"


@each_language
def test_every_text_has_a_sound_translation_of_todays_english(code):
    catalog = make.read(code)
    make.merge(catalog)
    assert list(make.problems(catalog)) == [], REMEDY


@each_language
def test_the_shipped_file_is_compiled_from_the_po_file(code):
    def entries(content):
        found = GNUTranslations(io.BytesIO(content))
        return {**found._catalog, "": [found.plural(n) for n in range(130)]}

    shipped = (make.LOCALES / f"{code}.mo").read_bytes()
    assert entries(shipped) == entries(make.compiled(make.read(code))), REMEDY


@pytest.mark.parametrize(
    ("english", "german", "problem"),
    [
        ("Hello, {player}", "Hallo, {player}", None),
        ("Hello, {player}", "", "untranslated"),
        ("Goodbye, {player}", "Hallo, {player}", "the English changed"),
        ("Hello, {player}", "Hallo, {spieler}", "the placeholders differ"),
        ("Hello, {player}", "Hallo, {player", "the placeholders differ"),
        ("Hello, {player}", "Hallo", "the placeholders differ"),
    ],
)
def test_a_faulty_translation_is_kept_and_listed_but_not_shown(tmp_path, english, german, problem):
    catalog = make.read("de", tmp_path)
    catalog.add("Hello, {player}", german, context="greeting")
    for _ in range(2):
        make.merge(catalog, {"greeting": english})
        make.write(catalog, "de", tmp_path)
        catalog = make.read("de", tmp_path)
    assert catalog.get(english, "greeting").string == german
    listed = [f"greeting: {problem}: {english}"] if problem else []
    assert list(make.problems(catalog)) == listed
    shown = GNUTranslations(io.BytesIO((tmp_path / "de.mo").read_bytes()))
    assert shown.pgettext("greeting", english) == (english if problem else german)


def test_a_broken_po_file_is_named_and_left_alone(tmp_path, capsys):
    (tmp_path / "de.po").write_text("not gettext\n")
    assert make.main(tmp_path) == 1
    assert "de.po cannot be read" in capsys.readouterr().out
    assert (tmp_path / "de.po").read_text() == "not gettext\n"


def test_a_text_that_is_new_or_changed_is_shown_in_english(monkeypatch):
    monkeypatch.setitem(TEXTS, "button.play", "Off we go")
    monkeypatch.setitem(TEXTS, "new", ("{n} cloud", "{n} clouds"))
    text.set_language("uk")
    assert (say("button.play"), say("new", n=21)) == ("Off we go", "21 clouds")


@pytest.mark.parametrize(
    ("code", "count", "words"),
    [
        ("en", 1, "1 second"),
        ("en", 1.5, "1.5 seconds"),
        ("de", 1, "1 Sekunde"),
        ("de", 4.0, "4 Sekunden"),
        ("es", 1.5, "1,5 segundos"),
        ("fr", 1.5, "1,5 seconde"),
        ("fr", 2.5, "2,5 secondes"),
        ("uk", 21, "21 секунда"),
        ("uk", 4, "4 секунди"),
        ("uk", 11, "11 секунд"),
        ("uk", 5.5, "5,5 секунди"),
    ],
)
def test_plurals_and_decimal_marks(code, count, words):
    text.set_language(code)
    assert say("setting.seconds", n=count) == words


def test_a_name_stays_as_it_was_typed():
    text.set_language("de")
    assert say("play.bot", player="{n} 1.5") == "Jetzt ist {n} 1.5 dran"


def test_the_stability_figure_stays_english():
    text.set_language("de")
    assert say("figure.seconds", time=0.5) == "0.50 s"
    assert say("figure.mm", length=2.5) == "2.5 mm"


@pytest.mark.parametrize("choice", [None, "tlh"])
@pytest.mark.parametrize(
    ("environment", "desktop", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, [], "de"),
        ({"LANG": "de_DE", "LC_ALL": "es_MX"}, ["de"], "es"),
        ({"LANG": "de_DE", "LANGUAGE": "pl:uk:en"}, [], "uk"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, ["de"], "en"),
        ({"LANG": ""}, ["ja", "fr-CA"], "fr"),
        ({}, [], "en"),
    ],
)
def test_it_follows_the_system(monkeypatch, choice, environment, desktop, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    text.set_desktop_languages(desktop)
    text.set_language(choice)
    assert text.language() == expected


@pytest.mark.parametrize(("chosen", "expected"), [(None, "Jouer"), ("de", "Spielen")])
def test_the_window_starts_in_the_chosen_language(home, monkeypatch, chosen, expected):
    monkeypatch.setenv("LANGUAGE", "fr")
    write_whole(home / "settings.json", json.dumps({"format": 1, "language": chosen}))
    with closing(Window((960, 600))):
        assert say("button.play") == expected
