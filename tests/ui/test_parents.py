"""The gate, the settings behind it, the kiosk and the saved games."""

from contextlib import closing
from random import Random

import pygame
import pytest
from pygame import Event

from cloudcastle.game import text
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.parents import gate
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.game.ui.scenes.play.watch import WatchScene
from cloudcastle.game.userdata.files import home, write_whole
from cloudcastle.game.userdata.saves import new_save_path
from cloudcastle.game.userdata.settings import SettingsStore
from support.devices import Gamepad, Keyboard, Mouse, Touch
from support.kept import read_store
from support.parent import answer, open_page, pass_the_gate, type_text
from support.stacking import table_at
from support.window import Window

CHANGES = {
    "sound": {"voice_volume": 0.2, "effects_volume": 0.0, "music_volume": 1.0},
    "language": {"english_voice": True, "language": "uk"},
    "screen": {"speed": 2.0, "reduced_motion": True, "high_contrast": True, "large_pointer": True},
    "play": {"hints": False, "second_chances": True, "look_s": 6.0},
}


def on_disk(window):
    window.stage.keeper.flush()
    return read_store(SettingsStore, home())[0]


def saved(content):
    path = new_save_path(home(), "stacking")
    write_whole(path, content)
    return path


def test_three_hundred_guesses_at_the_gate_do_not_open_it(window, monkeypatch):
    whim, opened = Random(1), []
    monkeypatch.setattr(gate, "Random", lambda: whim)
    for _ in range(300):
        window.stage.show(gate.GateScene(window.stage, lambda: opened.append(True)))
        for digit in whim.choices("0123456789", k=4):
            window.scene.handle(gate.Typed(digit))
        assert isinstance(window.scene, MenuScene)
    assert not opened


def test_the_gate_takes_typed_digits_and_corrections(window):
    window.pick("parents")
    right = answer(window.scene)
    type_text(window, "0")
    window.key(pygame.K_BACKSPACE)
    for char in "x" + right:
        type_text(window, char)
    assert isinstance(window.scene, ParentsScene)


@pytest.mark.parametrize("kind", [Mouse, Touch, Keyboard, Gamepad])
def test_each_device_alone_gives_a_name_and_passes_the_gate(window, kind):
    device = kind(window)
    for key in (
        "stacking",
        ("name", 0),
        ("letter", "A"),
        ("letter", "L"),
        "yes",
        "back",
        "parents",
    ):
        device.pick(key)
    for digit in answer(window.scene):
        device.pick(("digit", digit))
    assert isinstance(window.scene, ParentsScene)
    assert window.stage.settings.player("bunny").name == "Al"


def test_a_child_who_strays_to_the_gate_is_taken_back(window):
    window.pick("parents")
    window.wait(gate.PATIENCE_S + 1, dt=1)
    assert isinstance(window.scene, MenuScene)


@pytest.mark.parametrize("page", CHANGES)
def test_a_setting_is_changed_behind_the_gate_and_kept(window, page):
    open_page(window, page)
    for choice in CHANGES[page].items():
        window.pick(choice)
    assert {name: getattr(on_disk(window), name) for name in CHANGES[page]} == CHANGES[page]
    assert text.language() == CHANGES[page].get("language", "en")


def test_a_childs_full_screen_lasts_one_run_and_a_parents_stays(window):
    window.pick("full_screen")
    assert window.stage.settings.full_screen
    assert not on_disk(window).full_screen
    open_page(window, "screen")
    window.pick(("start_full_screen", True))
    assert on_disk(window).full_screen


def test_the_kiosk_is_left_only_through_the_gate(window):
    open_page(window, "play")
    window.pick(("kiosk", True))
    window.pick("back")
    assert not {"quit", "full_screen"} & set(window.targets)
    window.open_game("smashy", "easy")
    game = window.scene
    window.pick("pause")
    assert "full_screen" not in window.targets

    window.frame(Event(pygame.QUIT), Event(pygame.QUIT))
    type_text(window, "0000")
    assert window.stage.running
    assert window.scene is game
    window.frame(Event(pygame.QUIT))
    pass_the_gate(window)
    assert not window.stage.running


def test_a_save_is_deleted_only_after_a_confirmation(window):
    path = saved(table_at(Phase.ROLL).save().text())
    open_page(window, "saves")
    for key in (("delete", 0), "keep", ("delete", 0)):
        window.pick(key)
    assert path.exists()
    window.pick("delete")
    assert not path.exists()
    window.pick("back")
    assert ("stacking", "continue") not in window.targets


def test_saves_are_paged_and_those_that_do_not_open_say_why(window):
    for content in ("{", '{"format": 99}', *[table_at(Phase.ROLL).save().text()] * 3):
        saved(content)
    open_page(window, "saves")
    first = window.scene.page.listed
    window.pick("next-page")
    faults = [str(save.fault) for save in first + window.scene.page.listed]
    assert sorted(faults) == ["None", "None", "None", "damaged", "newer"]


@pytest.mark.parametrize("action", ["watch", "continue"])
def test_a_save_is_watched_or_continued(window, action):
    table = table_at(Phase.ROSALIE)
    saved(table.save().text())
    open_page(window, "saves")
    window.pick((action, 0))
    assert isinstance(window.scene, WatchScene) == (action == "watch")
    window.until(lambda: window.scene.table.session.state == table.session.state, dt=0.5)


def test_a_character_keeps_its_name_and_hand_between_runs():
    with closing(Window((960, 600))) as first:
        for key in ("stacking", ("level", "hard"), ("choice", 0), ("name", 0)):
            first.pick(key)
        for key in (("letter", "Z"), ("letter", "O"), ("letter", "X"), "erase"):
            first.pick(key)
        type_text(first, "e\u0308")
        first.pick("yes")
    with closing(Window((960, 600))) as second:
        second.pick("smashy")
        for _ in range(5):  # round the other animals
            second.pick(("character", 0))
        second.pick("play")
        bunny, fox = second.scene.table.seats
    assert (bunny.character, bunny.name, bunny.hand, fox.name) == ("bunny", "Zoë", "free", "")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("A雲😀\0\nb", "A雲😀b"), ("  Їжак ", "Їжак"), ("../{n}%s", "../{n}%s"), ("W" * 99, "W" * 12)],
)
def test_a_name_is_short_text_in_any_script(window, typed, name):
    window.pick("stacking")
    window.pick(("name", 0))
    type_text(window, typed)
    window.pick("yes")
    window.pick("play")
    window.wait(1)
    assert window.scene.table.seats[0].name == name


def test_the_list_names_the_winner_of_a_race_whoever_moved_first(window):
    game = GAMES["white-unicorn"]
    tables = (
        Table.new(game, game.level("first-game"), seats_for(["child"] * 2), s) for s in range(20)
    )
    table = next(table for table in tables if table.play_out() or table.view.first == 1)
    write_whole(new_save_path(home(), game.name), table.save().text())
    open_page(window, "saves")
    at_the_volcano = [princess.space for princess in table.view.princesses].index("volcano")
    name = table.seats[at_the_volcano].character.title()
    assert any(
        text.say("parents.saves.winner", player=name) in words
        for words in window.app.canvas.written
    )
