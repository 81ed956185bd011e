"""What a command writes replaces nothing of the user's, and a failure to write is told."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image

from cloudcastle.game.cli.commands import run

SAVE = Path(__file__).parents[1] / "stored" / "format-1" / "saves" / "smashy-unfinished.json"
SMALL = "--size", "320x200"
QUICK = "--trials", "0", "--jobs", "1"
DRAWERS = {
    "replay": ("replay", SAVE, *SMALL),
    "stability": ("stability", "tower", *QUICK, *SMALL),
    "plain": ("stability", "tower", *QUICK, *SMALL, "--plain"),
}
needs_a_full_disk = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")


@pytest.mark.parametrize("command", DRAWERS)
@pytest.mark.parametrize("name", ["a.json", "a.YAML", "a.png", "a.gif", "a.svg", "a"])
def test_a_picture_replaces_no_save_under_any_name(cloudcastle, command, name):
    shutil.copy(SAVE, name)
    result = cloudcastle(*DRAWERS[command], "--picture", name)
    assert (result.status, Path(name).read_bytes()) == (2, SAVE.read_bytes())
    assert name in result.err


def test_a_picture_replaces_an_earlier_one_but_not_the_drawing_of_a_piece(cloudcastle):
    for name in ("a.png", "a.gif", "a.svg") * 2:
        assert cloudcastle(*DRAWERS["plain"], "--picture", name).status == 0
    Path("a.svg").write_text(drawing := '<svg><rect width="9" height="9"/></svg>')
    assert cloudcastle(*DRAWERS["plain"], "--picture", "a.svg").status == 2
    assert Path("a.svg").read_text() == drawing


def test_a_folder_of_pictures_keeps_a_users_own_and_renews_the_others(cloudcastle):
    Path("out").mkdir()
    Image.new("RGB", (9, 9)).save("out/tower.png")
    own = Path("out/tower.png").read_bytes()
    for width in (320, 330):
        size = "--plain", "--size", f"{width}x200"
        result = cloudcastle("stability", "tower", "arch", *QUICK, *size, "--picture", "out")
        assert (result.status, Path("out/tower.png").read_bytes()) == (2, own)
        assert "will not replace" in result.err
        with Image.open("out/arch.png") as drawn:
            assert drawn.width == width


@pytest.mark.parametrize("command", DRAWERS)
def test_a_picture_replaces_no_photo_in_the_album(cloudcastle, home, command):
    photo = home / "photos" / "castle-20250301-174500-9f3a.png"
    photo.parent.mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(photo)
    before = photo.read_bytes()
    assert "album" in cloudcastle(*DRAWERS[command], "--picture", photo).complaint()
    assert photo.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "name"), [("replay", "a.png"), ("stability", "a.svg"), ("plain", "a.gif")]
)
def test_a_picture_that_does_not_fit_leaves_the_earlier_one_whole(cloudcastle, command, name):
    resource = pytest.importorskip("resource")
    cloudcastle(*DRAWERS[command], "--picture", name)
    before, limits = Path(name).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    try:
        results = [cloudcastle(*DRAWERS[command], "--picture", it) for it in (name, f"new-{name}")]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert all(result.status == 2 and f"{name}: File too large" in result.err for result in results)
    assert [path.name for path in Path().iterdir() if path.is_file()] == [name]
    assert Path(name).read_bytes() == before


def test_simulate_replaces_no_save(cloudcastle):
    shutil.copy(SAVE, "smashy-1.json")
    assert cloudcastle("simulate", "smashy", "--games", 1, "--save-dir", ".").status == 0
    assert Path("smashy-1.json").read_bytes() == SAVE.read_bytes()
    assert Path("smashy-1-2.json").exists()


@pytest.mark.parametrize(
    ("stacks", "status"), [(["falls"], 1), (["tower"], 0), (["tower", "falls", "--json"], 141)]
)
def test_a_reader_that_leaves_never_hides_a_fall(monkeypatch, stacks, status):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert run(["stability", *stacks, *QUICK]) == status


@pytest.mark.parametrize("command", ["--help", "levels list", "stability tower --trials 0"])
def test_a_closed_standard_output_gets_one_message(cloudcastle, monkeypatch, command):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        assert "standard output: it is closed" in cloudcastle(*command.split()).complaint()


def test_a_closed_standard_error_keeps_complaints_out_of_the_results(cloudcastle, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert cloudcastle("simulate", "chess") == (2, "", "")


@needs_a_full_disk
def test_a_full_disk_under_standard_output_is_named(cloudcastle, monkeypatch):
    with open("/dev/full", "w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        assert "standard output: No space" in cloudcastle("levels", "list").complaint()


@needs_a_full_disk
@pytest.mark.parametrize("command", DRAWERS)
def test_a_full_disk_under_a_picture_is_named(cloudcastle, command):
    Path("full.png").symlink_to("/dev/full")
    assert "full.png: No space" in cloudcastle(*DRAWERS[command], "--picture", "full.png").err


def test_a_full_disk_under_a_save_is_named(cloudcastle, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = cloudcastle("simulate", "smashy", "--games", 1, "--save-dir", ".")
    assert "smashy-1.json: No space" in result.complaint()
