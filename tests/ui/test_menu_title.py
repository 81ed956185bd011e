"""The foal and the sun beside the menu's title."""

import pytest

pytestmark = pytest.mark.painted


@pytest.mark.parametrize(("name", "sound"), [("foal", "giggle"), ("sun", "sun")])
def test_a_poke_gets_one_sound_and_a_hop_and_opens_nothing(window, monkeypatch, name, sound):
    menu, heard = window.scene, []
    monkeypatch.setattr(window.stage.sounds, "play", lambda name, *_: heard.append(name))
    place = menu.title.places[name]
    x, y = window.pixel(place)
    around = slice(x - 20, x + 20), slice(y - 20, y + 20)
    still = window.picture()[around]
    window.press(place)
    window.press(place)
    assert (window.picture()[around] != still).mean() > 0.2
    window.wait(1)
    assert heard == [sound]
    assert window.scene is menu
    assert not menu.moving
