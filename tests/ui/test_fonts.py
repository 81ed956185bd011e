"""Names in scripts that our font lacks. A test is skipped where the system lacks them too."""

import pygame
import pytest

from cloudcastle.game.ui.render import fonts, system_fonts
from cloudcastle.game.ui.render.fonts import Setting, lettered
from cloudcastle.game.ui.widgets.labels import legible

pytestmark = pytest.mark.usefixtures("window")


def picture(words, wrap_px=2000, lines=1):
    if not all(map(fonts.can_draw, words)):
        pytest.skip("no font here has these letters")
    return lettered(words, Setting(40, wrap_px, lines, "black", True))


def ink(words):
    return pygame.image.tobytes(picture(words), "RGBA")


@pytest.mark.parametrize(
    ("name", "other"), [("小雲", "李明"), ("نور", "هدى"), ("Ζωή", "Ξέψ"), ("नमन", "कमल")]
)
def test_two_names_of_one_length_look_different_as_boxes_would_not(name, other):
    assert ink(f"Go, {name}!") != ink(f"Go, {other}!")
    assert legible(name) == name


def test_arabic_letters_join():
    assert picture("سسسس").width < 0.9 * 4 * picture("س").width


def test_a_long_line_without_spaces_is_wrapped():
    assert picture("雲" * 40, 300, None).width <= 300


def test_a_letter_that_no_font_has_is_a_question_mark(monkeypatch):
    monkeypatch.setattr(system_fonts, "_file_of", lambda _: None)
    assert legible("A\N{OGHAM LETTER BEITH}b") == "A?b"
