"""Every text can be read, in every language, in the smallest window."""

from string import Formatter

import pytest
from pygame import FRect

from cloudcastle.game import text
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.text import LANGUAGES, TEXTS, say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import fonts, palette
from cloudcastle.game.ui.render.canvas import Target, box
from cloudcastle.game.ui.render.fonts import is_own
from cloudcastle.game.userdata.settings import LONGEST_NAME
from support.proofreader import Proofreader, contrast
from support.tour import LEGS, tour

pytestmark = pytest.mark.painted

CAPTIONS = {
    "stacking": ("stacking.", "play."),
    "smashy": ("smashy.", "play."),
    "white-unicorn": ("unicorn.", "task.", "troll-card.", "card.", "play."),
}
CAPTION_SIZE = 24


def in_every_language(*prefixes):
    """The texts whose ids start so, with a long name in each gap."""
    for code in LANGUAGES:
        text.set_language(code)
        for text_id, english in TEXTS.items():
            if text_id.startswith(prefixes) and text.is_translated(text_id):
                gaps = Formatter().parse("".join(english))
                values = {
                    gap: 88.8 if form else "M" * LONGEST_NAME for _, gap, form, _ in gaps if gap
                }
                for count in (1, 2, 25) if "n" in values else (1,):
                    yield say(text_id, **values | {"n": count})


@pytest.fixture
def reader(window):
    return Proofreader(window.app.canvas)


def blank_page(canvas):
    canvas.begin(0, None)
    canvas.flood(palette.SKY_TOP)


def contrasts(window, reader, high):
    window.stage.settings.high_contrast = high
    window.frame(dt=0)
    return {written.words: reader.least_contrast(written) for written in reader.texts}


@pytest.mark.parametrize("leg", LEGS)
def test_no_text_on_any_screen_is_cut_off_covered_or_faint(window, reader, leg):
    faults = []
    for stop in tour(window, [leg]):
        for code in reversed(LANGUAGES):
            text.set_language(code)
            window.frame(dt=0)
            assert reader.texts, stop
            faults += [f"{stop}, {code}: {fault}" for fault in reader.faults()]
        usual, high = (contrasts(window, reader, high) for high in (False, True))
        window.stage.settings.high_contrast = False
        paler = [words for words in usual.keys() & high if high[words] < 0.97 * usual[words]]
        faults += [f"{stop}: high contrast makes {words!r} fainter" for words in paler]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", GAMES)
def test_every_caption_fits_its_place_in_letters_of_a_good_size(window, reader, game):
    window.open_game(game, GAMES[game].levels[0], bots=(None, None))
    canvas = window.app.canvas
    place = window.scene.board.places(canvas).caption
    room = FRect(place.topleft, (place.width, 3 * CAPTION_SIZE))
    room_px = FRect([part * canvas.unit for part in room])
    for words in in_every_language(*CAPTIONS[game]):
        blank_page(canvas)
        widgets.caption(canvas, words, place.midtop, place.width)
        assert not list(reader.faults())
        assert room_px.contains(reader.texts[0].ink), words
        size_px = canvas.px(CAPTION_SIZE)
        assert fonts.fitted_size(words, size_px, canvas.px(place.width - 44), 2) >= 0.8 * size_px


def test_a_name_tag_keeps_off_the_name_of_a_game(window, reader):
    window.move(window.targets["stacking", "play"].area.center)
    window.wait(1)
    assert "Play" in window.app.canvas.written
    assert not list(reader.faults())


def test_every_name_tag_stays_in_the_window_from_its_corner(window, reader):
    canvas = window.app.canvas
    corner = box(canvas.area.topright, 64).clamp(canvas.area)
    for words in in_every_language("button.", "card.", "game.", "level.", "rules."):
        blank_page(canvas)
        widgets.name_tag(canvas, Target("key", corner, print, words.text_id))
        assert reader.texts
        assert not list(reader.faults())


def test_every_notice_fits(window, reader):
    for words in in_every_language("notice."):
        blank_page(window.app.canvas)
        widgets.notice(window.app.canvas, words)
        assert reader.texts
        assert not list(reader.faults())


def test_the_font_has_every_letter(window):
    letters = set("".join([*in_every_language(""), *LANGUAGES.values()]))
    assert {"ß", "ç", "ñ", "ї"} <= letters
    assert not is_own("\N{HIRAGANA LETTER A}")
    assert [letter for letter in letters - {"\N{NO-BREAK SPACE}"} if not is_own(letter)] == []
    assert fonts.font(40).render("\N{NO-BREAK SPACE}", True, "black").get_bounding_rect().width == 0


def test_a_text_shrinks_rather_than_break_a_word_or_take_more_lines(window):
    measure = window.app.canvas.text_size
    line = measure("Wolkenschloss", 30)
    word = measure("Wolkenschloss", 30, 0.7 * line.x)
    assert word.x <= 0.7 * line.x and word.y < line.y
    sentence = "Das Schloss ist in den Wolken sicher"
    assert measure(sentence, 30, 200).y > 2.5 * line.y
    assert line.y < measure(sentence, 30, 200, lines=2).y < 2 * line.y
    assert measure("Wolkenschloss", 30, 400, lines=1) == line


def test_the_proofreader_finds_each_kind_of_fault(window, reader):
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    canvas = window.app.canvas
    blank_page(canvas)
    canvas.text("edge", (0, 100), 30)
    canvas.panel(box((300, 100), 40))
    canvas.text("too wide", (300, 100), 30)
    canvas.text("one", (600, 100), 30)
    canvas.text("two", (610, 100), 30)
    canvas.text("under", (900, 100), 30)
    canvas.panel(box((900, 100), 40))
    canvas.text("pale", (300, 400), 30, colour=palette.SKY_TOP)
    assert list(reader.faults()) == [
        "'edge' leaves the window",
        "'too wide' leaves its panel",
        "'two' has a contrast of 1.0",
        "'under' is covered by a panel",
        "'pale' has a contrast of 1.0",
        "'one' overlaps 'two'",
    ]


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize("words", ["Wolkenschloss-Baumeister", "illicit little lilies", "W W W W"])
def test_a_line_gets_the_largest_size_at_which_it_fits(words):
    for wrap_px in range(90, 520, 13):
        fitting = (px for px in range(40, 20, -1) if fonts.font(px).size(words)[0] <= wrap_px)
        assert fonts.fitted_size(words, 40, wrap_px, 1) == next(fitting, 20)
