"""The parts of the bundle's scripts that need neither PyInstaller nor Windows."""

import json
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / ".ci")
    return import_module


def folder_of(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def test_the_uninstaller_names_each_file_before_its_folder(script, tmp_path):
    assert list(script("installer").removals(folder_of(tmp_path, "a.exe", "lib/$b.dll"))) == [
        r'Delete "$INSTDIR\lib\$$b.dll"',
        r'RMDir "$INSTDIR\lib"',
        r'Delete "$INSTDIR\a.exe"',
    ]


def test_a_failed_copy_leaves_the_old_bundle_and_nothing_else(script, tmp_path, monkeypatch):
    def half(_made, place, **_):
        folder_of(place, "half")
        raise OSError("full")

    dist, made = folder_of(tmp_path / "dist", "game/old"), folder_of(tmp_path / "made", "new")
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(shutil, "copytree", half)
        script("bundle").publish(made, dist / "game")
    assert [path.name for path in dist.rglob("*")] == ["game", "old"]
    script("bundle").publish(made, dist / "game")
    assert [path.name for path in dist.rglob("*")] == ["game", "new"]


def test_a_bundled_conda_library_brings_its_notice(script, tmp_path, monkeypatch):
    folder_of(tmp_path, "conda-meta/zlib.json", "cache/info/licenses/COPYING")
    record = {"name": "zlib", "version": "1", "files": ["z.dll"], "extracted_package_dir": "cache"}
    (tmp_path / "conda-meta/zlib.json").write_text(json.dumps(record))
    notices = script("notices")._conda_packages
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    assert list(notices({tmp_path / "z.dll"})) == [("zlib 1", "cache/info/licenses/COPYING")]
    shutil.rmtree(tmp_path / "cache")
    assert list(notices(set())) == []
    with pytest.raises(SystemExit, match="zlib 1 is in the bundle"):
        list(notices({tmp_path / "z.dll"}))


def missing_library():
    raise ImportError("no SDL")


def complaint():
    print("cloudcastle: no SDL", file=sys.stderr)
    sys.exit(2)


@pytest.mark.parametrize("failure", [missing_library, complaint])
def test_a_failure_with_no_console_is_shown_and_logged(script, home, monkeypatch, failure):
    start, shown = script("start"), []
    monkeypatch.setattr(start, "play", failure)
    monkeypatch.setattr(start, "show", shown.append)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit, match="2"):
        start.play_without_a_console()
    log = home / "logs" / "start.log"
    assert "no SDL" in log.read_text()
    assert "no SDL" in shown[0] and str(log) in shown[0]


def test_a_mac_that_starts_it_from_the_dock_is_told_of_a_failure(script, monkeypatch):
    start, ran = script("start"), []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(start.subprocess, "run", lambda words, **_: ran.append(words))
    for parent, from_the_dock in ((1, True), (4321, False)):
        monkeypatch.setattr(start.os, "getppid", lambda parent=parent: parent)
        assert start.has_no_console() is from_the_dock
    start.show('no "SDL"')
    assert [(words[0], words[-1]) for words in ran] == [("/usr/bin/osascript", 'no "SDL"')]
