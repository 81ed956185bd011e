"""A palm, a change of window and an input method."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, Event

from support.devices import Touch

PALM, START, END = (900, 560), (400, 250), (600, 250)


@pytest.fixture
def sheet(window):
    window.pick("drawing")
    return window.scene.sheet


@pytest.mark.parametrize("rest_s", [0.2, 3])
def test_a_resting_palm_leaves_no_mark_beside_her_line(window, sheet, rest_s):
    touch, (x, y) = Touch(window), PALM
    window.frame(touch.finger(FINGERDOWN, PALM, finger_id=2))
    for step in range(round(rest_s * 10)):
        window.frame(touch.finger(FINGERMOTION, (x - 1.5 * step, y), finger_id=2))
    for kind, at in ((FINGERDOWN, START), (FINGERMOTION, END), (FINGERUP, END)):
        window.frame(touch.finger(kind, at))
        window.frame(touch.finger(FINGERMOTION, (x - 15 * rest_s, y), finger_id=2))
    window.frame(touch.finger(FINGERUP, PALM, finger_id=2))
    (line,) = sheet.strokes
    points = [window.scene.middle + point for point in line.points]
    assert (points[0], points[-1]) == (START, END)
    assert {round(point.y) for point in points} == {START[1]}


@pytest.mark.parametrize("interruption", ["focus", "size"])
def test_the_crayon_lifts_when_its_release_cannot_be_seen(window, sheet, interruption):
    window.press(START)
    window.move(END)
    if interruption == "focus":
        window.frame(Event(pygame.WINDOWFOCUSLOST))
    else:
        window.resize((1000, 625))
    drawn = sheet.strokes
    window.move(PALM)
    assert len(drawn) == 1 and sheet.strokes == drawn


def test_the_music_stops_while_another_program_has_the_focus(window):
    for change, plays in ((pygame.WINDOWFOCUSLOST, False), (pygame.WINDOWFOCUSGAINED, True)):
        window.frame(Event(change))
        window.until(lambda: not window.stage.narrator.decoding)
        window.frame()
        assert pygame.mixer.music.get_busy() is plays


def test_what_an_input_method_holds_is_seen_and_then_typed_once(window):
    for key in ("stacking", ("name", 0)):
        window.pick(key)
    window.frame(Event(pygame.TEXTEDITING, text="Zoe", start=0, length=3))
    assert ("Zoe_" in window.app.canvas.written, window.scene.name) == (True, "")
    window.frame(Event(pygame.TEXTINPUT, text="Zoë"))
    assert ("Zoë_" in window.app.canvas.written, window.scene.name) == (True, "Zoë")
