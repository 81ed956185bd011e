"""A full disk, a home that cannot be written to, and two copies of the program at once."""

import errno
import json
import os
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from cloudcastle.game.protocol import Seat
from cloudcastle.game.ui.routes import ROUTES, SCREENS
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.saves import all_saves, open_save
from cloudcastle.game.userdata.settings import Bedtime, SettingsStore
from support import artist
from support.kept import find_last_game, read_drawings, read_store


def fill_the_disk(patch):
    def cut_short(handle):
        os.ftruncate(handle, os.fstat(handle).st_size // 2)
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", cut_short)


def make_read_only(patch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    for name in ("rename", "replace", "unlink"):
        patch.setattr(os, name, refuse)
    patch.setattr(Path, "mkdir", refuse)  # with which every write begins


def act(scene, option=0):
    """Gives the length of the log afterwards."""
    scene.send(scene.table.options[option])
    while scene.timeline.playing:
        scene.update(5)
    scene.stage.keeper.flush()
    return len(scene.table.session.steps)


def continued(stage):
    table, path = find_last_game(stage.home, "smashy").unfinished
    return LiveScene(stage, table, SCREENS["smashy"], path)


def saved_logs(home):
    return sorted(len(open_save(path).session.steps) for path, _ in all_saves(home))


@pytest.fixture
def stage(window, monkeypatch):
    """With a game on, which is saved."""
    monkeypatch.setattr("cloudcastle.game.workers.Thinker.wake", lambda *_: None)
    window.stage.settings.muted = True
    window.open_game("smashy", "easy")
    act(window.scene)
    return window.stage


@pytest.fixture
def other(stage, home):
    second_copy = Stage(home, ROUTES)
    with closing(second_copy):
        second_copy.settings.muted = True
        yield second_copy


@pytest.mark.parametrize("trouble", [fill_the_disk, make_read_only])
def test_a_disk_that_takes_nothing_gets_one_notice_and_play_goes_on(window, stage, home, trouble):
    [saved] = saved_logs(home)
    with pytest.MonkeyPatch.context() as patch:
        trouble(patch)
        window.show(continued(stage))
        stage.settings_store.toggle("kiosk")
        assert saved < act(window.scene) < act(window.scene)
        window.frame()
        assert stage.notices == ["notice.cannot-save"]
        assert (saved_logs(home), list(home.rglob("*.part"))) == ([saved], [])
    stage.settings_store.toggle("hints")
    assert [act(window.scene)] == saved_logs(home)
    assert read_store(SettingsStore, home)[0].kiosk


def test_a_game_that_cannot_be_saved_goes_on_from_the_menu_in_its_one_file(window, stage, home):
    window.show(continued(stage))
    with pytest.MonkeyPatch.context() as patch:
        fill_the_disk(patch)
        played = act(window.scene)
        stage.go_home()
        window.pick(("smashy", "continue"))
        assert len(window.scene.table.session.steps) == played
    assert [act(window.scene)] == saved_logs(home)


def test_the_parents_corner_says_why_saving_fails_while_it_does(window, home):
    with pytest.MonkeyPatch.context() as patch:
        fill_the_disk(patch)
        window.stage.keeper.keep_now(partial(write_whole, home / "a.yaml", ""))
        window.show(ParentsScene(window.stage))
    assert window.stage.notices[0].endswith(f"{home / 'a.yaml'}: {os.strerror(errno.ENOSPC)}")
    window.stage.notices.clear()
    window.stage.keeper.keep_now(partial(write_whole, home / "a.yaml", ""))
    window.show(ParentsScene(window.stage))
    assert not window.stage.notices


def test_a_game_starts_in_a_home_that_cannot_be_made(window, home):
    with pytest.MonkeyPatch.context() as patch:
        make_read_only(patch)
        window.start_from_the_menu("smashy", "easy")
        assert act(window.scene) == 2
    assert (window.stage.notices, home.exists()) == (["notice.cannot-save"], False)


@pytest.mark.parametrize("trouble", [fill_the_disk, make_read_only])
def test_the_lab_never_says_saved_when_it_is_not(window, trouble):
    def says_saved():
        window.stage.notices.clear()
        window.pick("save-stack")
        return any(str(words).startswith("Saved as") for words in window.app.canvas.written)

    window.pick("lab")
    window.scene.open("tower")
    assert says_saved()
    with pytest.MonkeyPatch.context() as patch:
        trouble(patch)
        window.scene.sandbox.set_friction(1)
        for _ in range(2):
            assert not says_saved()
            assert window.stage.notices == ["notice.cannot-save"]


def test_a_drawing_that_cannot_be_saved_stays_on_the_shelf_until_it_can(window, home):
    window.pick("drawing")
    with pytest.MonkeyPatch.context() as patch:
        make_read_only(patch)
        artist.draw_and_keep(window, artist.LOOP)
        name = window.scene.shelf.drawings[0].path.name
        assert window.stage.notices == ["notice.cannot-save"]
        window.pick("home")
        window.pick("drawing")
        assert ("drawing", name) in window.targets
        for key in ("home", "album"):
            window.pick(key)
        assert ("drawing", name) in window.targets
        for key in ("back", "stacking", "friends"):
            window.pick(key)
        assert ("friends", name) in window.targets
        window.stage.go_home()
        window.pick("drawing")
    artist.draw_and_keep(window, artist.STAR)
    assert len(read_drawings(home)[0]) == 2


def test_a_slow_disk_is_never_two_actions_behind(stage, home, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: time.sleep(0.2))
    scene = stage.scene
    for _ in range(2):
        before = len(scene.table.session.steps)
        scene.send(scene.table.options[0])
        while scene.timeline.playing:
            scene.update(5)
    assert saved_logs(home)[0] >= before


def test_two_copies_playing_on_from_one_save_keep_a_game_each(stage, other, home):
    scenes = stage.scene, continued(other)
    for _ in range(3):
        act(scenes[1], option=-1), act(scenes[0])
    saved = [open_save(path).save().log for path, _ in all_saves(home)]
    assert sorted(saved, key=str) == sorted((scene.table.save().log for scene in scenes), key=str)


def test_two_copies_keep_each_others_settings(stage, other, home):
    stage.settings.players["fox"] = Seat("fox", name="Zoë")
    stage.settings.learned += ("one",)
    stage.settings_store.change("bedtime", Bedtime(1.7e9, 20))
    stage.keeper.flush()
    other.settings.players["owl"] = Seat("owl", name="Kit")
    other.settings.learned += ("two",)
    other.settings_store.change("speed", 2)
    other.keeper.flush()
    found, _ = read_store(SettingsStore, home)
    assert (found.bedtime, found.speed) == (Bedtime(1.7e9, 20), 2)
    assert (set(found.players), found.learned[-2:]) == ({"fox", "owl"}, ("one", "two"))

    other.settings_store.change("bedtime", Bedtime(1.7e9, 5))
    other.keeper.flush()
    stage.settings_store.change("learned", ())
    stage.keeper.flush()
    found, _ = read_store(SettingsStore, home)
    assert (found.bedtime.minutes, found.speed, found.learned) == (5, 2, ("two",))


def test_settings_that_a_newer_copy_writes_meanwhile_are_left_alone(stage, home):
    write_whole(home / "settings.json", '{"format": 99}')
    stage.settings_store.toggle("hints")
    stage.keeper.flush()
    assert (home / "settings.json").read_text() == '{"format": 99}'


def test_a_setting_that_a_later_release_added_is_kept(stage, home):
    write_whole(home / "settings.json", json.dumps({"format": 1, "snow": True}))
    stage.settings_store.toggle("hints")
    stage.keeper.flush()
    assert json.loads((home / "settings.json").read_bytes())["snow"] is True


def test_the_lab_leaves_a_newer_stack_alone(stage, home):
    write_whole(home / "lab.yaml", "format: 2\n")
    stage.lab.open().set_friction(0.1)
    stage.lab.save(even_moving=True)
    stage.keeper.flush()
    assert (home / "lab.yaml").read_text() == "format: 2\n"
    assert stage.notices == ["notice.cannot-save"]


def test_abandoned_drafts_are_swept_and_another_copys_fresh_one_is_not(stage, home):
    old, fresh = home / "saves" / ".old.part", home / "saves" / ".fresh.part"
    old.touch(), fresh.touch()
    os.utime(old, (10**9, 10**9))
    Stage(home, ROUTES).close()
    assert (old.exists(), fresh.exists()) == (False, True)
