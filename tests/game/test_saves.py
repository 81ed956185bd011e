"""Saves and settings on disk."""

import json
import os
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from cloudcastle.game.protocol import Hand, Seat
from cloudcastle.game.rules.stacking.state import Phase
from cloudcastle.game.session import log
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.userdata import files
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.saves import new_save_path, open_save
from cloudcastle.game.userdata.settings import Settings, SettingsStore
from cloudcastle.physics.engine import settle
from support.kept import find_last_game, opened, read_store
from support.stacking import GAME, table_at


def saved(home, text, age_s=0):
    path = new_save_path(home, "stacking")
    write_whole(path, text)
    os.utime(path, (10**9 - age_s,) * 2)
    return path


def edited(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


DAMAGE = {
    "empty": lambda text: "",
    "half": lambda text: text[: len(text) // 2],
    "zeros": lambda text: "\0" * len(text),
    "a list": lambda text: "[]",
    "no log": edited(log=[]),
    "no snapshot": edited(snapshot={}),
    "no players": edited(seats=[]),
    "no level": edited(level={}),
    "no format": edited(format=None),
    "unknown bot": edited(seats=[{"character": "fox", "bot": "genius"}] * 2),
    "unknown action": lambda text: text.replace('"do":"roll"', '"do":"cheat"'),
    "illegal action": lambda text: text.replace('"tile":0', '"tile":99'),
    "wrong type": lambda text: text.replace('"tile":0', '"tile":"first"'),
}


@pytest.fixture
def table():
    return table_at(Phase.ROSALIE)


def test_continue_opens_the_latest_game(home, table):
    saved(home, table_at(Phase.ROLL).save().text(), age_s=60)
    latest = saved(home, table.save().text())
    found, path = find_last_game(home, "stacking").unfinished
    assert (found.session.state, found.seats, path) == (table.session.state, table.seats, latest)


def test_there_is_nothing_to_continue_at_first_or_after_the_end(home):
    assert find_last_game(home, "stacking").unfinished is None
    saved(home, table_at(Phase.OVER).save().text())
    assert find_last_game(home, "stacking").unfinished is None


def test_a_save_opens_without_physics_or_random_numbers(home, table, monkeypatch):
    path = saved(home, table.save().text())
    monkeypatch.setattr(settle, "World", None)
    monkeypatch.setattr(log, "Random", None)
    assert open_save(path).session.state == table.session.state


def test_a_save_outlives_its_level_file(home, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(json.dumps({**GAME.level("first-game").content, "crystals": 3}))
    table = Table.new(GAME, GAME.level(str(file)), seats_for([None]))
    file.unlink()
    assert open_save(saved(home, table.save().text())).level.setup.crystals == 3


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_whole_and_the_one_before_opens(home, table, damage):
    earlier = saved(home, table.save().text(), age_s=60)
    text = DAMAGE[damage](table.save().text())
    path = saved(home, text)
    found = find_last_game(home, "stacking")
    assert (found.damaged, found.unfinished[1]) == ([path], earlier)
    assert (path.parent / "damaged" / path.name).read_text() == text
    assert find_last_game(home, "stacking").damaged == []


def test_a_damaged_save_never_replaces_another(home):
    path = saved(home, "first")
    find_last_game(home, "stacking")
    write_whole(path, "second")
    find_last_game(home, "stacking")
    kept = sorted(file.read_text() for file in (path.parent / "damaged").iterdir())
    assert kept == ["first", "second"]


def test_a_newer_save_is_left_alone(home):
    path = saved(home, '{"format": 99}')
    found = find_last_game(home, "stacking")
    assert (found.newer, found.damaged, found.unfinished) == ([path], [], None)
    assert path.read_text() == '{"format": 99}'


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_write_keeps_the_last_whole_file(home, monkeypatch, failing):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    path = saved(home, "whole")
    monkeypatch.setattr(os, failing, disk_full)
    with pytest.raises(OSError, match="No space"):
        write_whole(path, "newer")
    assert [file.read_text() for file in path.parent.iterdir()] == ["whole"]


def test_a_folder_with_any_letters_in_its_name_works(tmp_path, monkeypatch, table):
    monkeypatch.setenv("CLOUDCASTLE_HOME", str(tmp_path / "Zoë [Облака] 雲"))
    path = saved(files.home(), table.save().text())
    assert tmp_path / "Zoë [Облака] 雲" in path.parents
    assert find_last_game(files.home(), "stacking").unfinished[1] == path


class TestSettings:
    @pytest.fixture
    def path(self, home) -> Path:
        return home / "settings.json"

    def test_at_first_sound_is_on_and_second_chances_are_off(self, path):
        settings, damaged = read_store(SettingsStore, path.parent)
        assert (settings.muted, settings.second_chances, damaged) == (False, False, False)

    @pytest.mark.parametrize("mark", ["", "\N{BYTE ORDER MARK}"])
    def test_they_come_back_as_written(self, path, mark):
        seats = (Seat("fox", hand=Hand.GENTLE), Seat("owl", "child"))
        settings = Settings(muted=True, seats=seats, levels={"stacking": "hard"})
        write_whole(path, mark + TypeAdapter(Settings).dump_json(settings).decode())
        assert read_store(SettingsStore, path.parent) == (settings, False)

    @pytest.mark.parametrize("text", ["", "{", "[]", "{}", '{"format": 1, "muted": "loud"}'])
    def test_damaged_ones_are_set_aside(self, path, text):
        write_whole(path, text)
        assert read_store(SettingsStore, path.parent) == (Settings(), True)
        assert (path.parent / "damaged" / path.name).read_text() == text

    def test_newer_ones_are_left_alone(self, path):
        write_whole(path, '{"format": 99, "muted": "sometimes"}')
        with opened(SettingsStore, path.parent, told := []) as store:
            assert (store.is_newer, told, path.exists()) == (True, [], True)
