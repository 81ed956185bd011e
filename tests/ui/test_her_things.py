"""What a child makes or wins outlives Escape, a kill, a full disk and a second copy."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from cloudcastle.game.lab.stack_files import build_text, read_build
from cloudcastle.game.puzzles import load_puzzle
from cloudcastle.game.puzzles.journey import journey
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.photos import read_photos
from cloudcastle.game.userdata.progress import ProgressStore
from cloudcastle.game.userdata.saves import SaveSlot, all_saves, open_save
from cloudcastle.game.userdata.settings import SettingsStore
from cloudcastle.game.userdata.wins import WinsStore
from cloudcastle.physics.files.drawn import DrawnPiece
from cloudcastle.physics.model import Pose
from support import artist, family_copy
from support.kept import find_last_game, left_behind, read_drawings, read_store
from support.window import Window

TESTS = Path(__file__).parents[1]
COPY = [sys.executable, family_copy.__file__]


@pytest.fixture(autouse=True)
def copies_find_the_support(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TESTS), prepend=os.pathsep)


def assert_the_win_is_kept(home):
    (photo,), (wins, _) = read_photos(home), read_store(WinsStore, home)
    assert photo.height_mm == wins.record_mm > 106
    assert "stacking" in wins.stickers["bunny"]
    colours = pygame.surfarray.array3d(pygame.image.load(photo.path)).reshape(-1, 3)[::97]
    assert len({tuple(colour) for colour in colours}) > 100
    assert [path.name for path in (home / "photos").iterdir()] == [photo.path.name]


@pytest.mark.parametrize("way_out", ["menu", "close"])
def test_leaving_at_the_winning_move_keeps_the_photo_and_the_record(home, way_out):
    with closing(Window((640, 400))) as window:
        family_copy.make_the_winning_move(window)
        if way_out == "menu":
            window.key(pygame.K_ESCAPE)
            window.pick("home")
            window.stage.keeper.flush()
            assert_the_win_is_kept(home)
    assert_the_win_is_kept(home)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_before_the_party_keeps_the_photo_and_the_record(home):
    assert subprocess.run([*COPY, "win_and_die"]).returncode == -signal.SIGKILL
    for _ in range(2):
        Window((640, 400)).close()
        assert_the_win_is_kept(home)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_keeps_the_sheet_to_her_last_stroke(home):
    assert subprocess.run([*COPY, "draw_and_die"]).returncode == -signal.SIGKILL
    (drawing,), _ = read_drawings(home)
    assert sum(mark.startswith("green") for mark in drawing.shape.ink) >= 4


def test_what_a_full_disk_refused_is_written_once_there_is_room(tmp_path):
    disk, mount = tmp_path / "disk", 'mount -t tmpfs -o size=4m none "$0" && exec "$@"'
    disk.mkdir()
    on_a_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, disk]
    if not shutil.which("unshare") or subprocess.run([*on_a_small_disk, "true"]).returncode:
        pytest.skip("needs to mount a small disk")
    subprocess.run(
        [*on_a_small_disk, *COPY, "win_and_draw_on_a_full_disk", tmp_path / "after"],
        env=os.environ | {"CLOUDCASTLE_HOME": str(disk / "home")},
        check=True,
    )
    assert_the_win_is_kept(home := tmp_path / "after")
    assert len(read_drawings(home)[0]) == 1
    assert [open_save(path).is_over for path, _ in all_saves(home)] == [True]


def test_two_copies_keep_all_of_each_others_things(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([*COPY, "draw_and_build", "fox"], **pipes) as fox,
        subprocess.Popen([*COPY, "draw_and_build", "owl"], **pipes) as owl,
    ):
        assert fox.stdout.readline() == owl.stdout.readline() != b""
        fox.stdin.close(), owl.stdin.close()
    assert fox.returncode == owl.returncode == 0
    each = family_copy.EACH
    assert sorted(one.artist for one in read_drawings(home)[0]) == ["fox"] * each + ["owl"] * each
    assert [len(hers) for hers in read_store(ProgressStore, home)[0].solved.values()] == [each] * 2
    assert len(list(home.glob("stacks/stack-*.yaml"))) == 2 * each
    left = [read_build(path) for path in (home / "lab.yaml", *home.glob("stacks/lab-*.yaml"))]
    assert sorted(build.file.pieces[0].box for build in left) == [(30, 30), (60, 30)]


def test_a_home_with_no_file_locks_keeps_the_settings(window, home, monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    lock = fcntl.flock

    def lock_except_in_the_home(file, how):
        if any(os.path.samestat(os.fstat(file), path.stat()) for path in home.rglob("*")):
            raise OSError(errno.ENOLCK, "No locks available")
        lock(file, how)

    monkeypatch.setattr(fcntl, "flock", lock_except_in_the_home)
    window.stage.settings_store.toggle("muted")
    window.stage.keeper.flush()
    assert read_store(SettingsStore, home)[0].muted


def test_a_clean_sheet_puts_the_last_drawing_on_the_shelf(window, home):
    window.pick("drawing")
    for thing in (artist.LOOP, artist.STAR):
        artist.draw(window, thing)
        window.pick("new-sheet")
    assert len(window.scene.shelf.drawings) == 2
    window.pick("undo")
    window.pick("home")
    assert len(read_drawings(home)[0]) == 2


def test_a_sheet_that_is_undone_to_nothing_leaves_no_drawing(window, home):
    window.pick("drawing")
    artist.draw(window, artist.LOOP)
    while "undo" in window.targets:
        window.pick("undo")
    window.pick("home")
    assert read_drawings(home) == ([], [])


def open_puzzle(window, name):
    window.pick("puzzles")
    window.pick(("stone", name))
    return window.scene.bench


def place_next(window, bench):
    """Returns as soon as the physics has decided, before the piece is seen to land."""
    before, hint = window.stage.progress.value, bench.attempt.next_hint()
    bench.pick_up(hint.piece).follow_hint(hint.pose)
    window.click(bench.pieces.camera.sight(hint.pose).centre)
    window.until(lambda: window.stage.progress.value != before, dt=0.02)


def test_a_half_built_puzzle_waits_for_her_and_the_star_is_hers_at_once(home):
    name = next(name for name in journey()[0].puzzles if len(load_puzzle(name).solution) > 1)
    for placed in range(len(load_puzzle(name).solution)):
        with closing(Window((640, 400))) as window:
            bench = open_puzzle(window, name)
            assert len(bench.attempt.supply) == len(bench.attempt.puzzle.supply) - placed
            place_next(window, bench)
            window.key(pygame.K_ESCAPE)
    progress, _ = read_store(ProgressStore, home)
    assert (progress.solved, progress.half_built) == ({"bunny": (name,)}, {})


@pytest.fixture
def hers(home):
    write_whole(home / "lab.yaml", text := build_text(read_build("tower")))
    return text


def test_a_stack_that_is_only_looked_at_leaves_hers_in_the_lab_and_the_book(hers, window, home):
    window.stage.go("lab", build=read_build("arch"))
    window.wait(0.5)
    assert [path.read_text() for path in window.stage.lab.stacks.saved()] == [hers]
    window.stage.go_home()
    assert (home / "lab.yaml").read_text() == hers


@pytest.mark.parametrize("replaced_by", ["arch", "broom"])
def test_her_stack_goes_into_the_book_when_another_takes_its_place(hers, window, home, replaced_by):
    window.stage.go("lab", build=read_build("arch") if replaced_by == "arch" else None)
    if replaced_by == "broom":
        window.pick("clear")
    for friction in (0.2, 1):
        window.scene.sandbox.set_friction(friction)
        window.frame()
    window.stage.go_home()
    assert [path.read_text() for path in window.stage.lab.stacks.saved()] == [hers]


def test_saving_a_stack_twice_makes_one_file(hers, window, home):
    for key in ("lab", "save-stack", "save-stack"):
        window.pick(key)
    assert [path.name for path in (home / "stacks").iterdir()] == ["stack-1.yaml"]


def test_the_lab_takes_no_more_inked_drawings_than_its_file_can_hold(window, home):
    ink = tuple("red 30 " + " ".join(["100,100 900,400"] * 250) for _ in range(10))
    shape = DrawnPiece(outline=[(0, 0), (30, 0), (30, 20), (0, 20)], ink=ink)
    window.stage.drawings.keep(Drawing.of(window.stage.drawings.new_path(), shape))
    window.pick("lab")
    sandbox, placed = window.scene.sandbox, 0
    sandbox.paused = True
    while sandbox.build.has_room_for(sandbox.toys["drawing-1"]):
        sandbox.take_new("drawing-1")
        assert sandbox.let_go(Pose(40 * placed, 50))
        placed += 1
    window.targets["toy", "drawing-1"].pick()
    assert (window.scene.hand, window.stage.notices) == (None, ["notice.lab-full"])
    window.stage.go_home()
    assert len(left_behind(home)[0].file.pieces) == placed > 2_000_000 // len(" ".join(ink)) * 0.8


def test_no_stack_is_saved_that_could_not_be_opened(window, home):
    assert window.stage.lab.stacks.save(lambda: "pieces: []\n" + "#" * 2_000_000) is None
    assert "larger than 2 MB" in str(window.stage.keeper.error)
    assert not (home / "stacks").exists()


@pytest.mark.parametrize("game", ["stacking", "smashy", "white-unicorn"])
def test_a_save_of_the_first_release_does_not_stay_behind_once_it_is_continued(home, game):
    name = f"saves/{game}-unfinished.json"
    write_whole(home / name, (TESTS / "stored" / "format-1" / name).read_bytes())
    table, path = find_last_game(home, game).unfinished
    SaveSlot(home, table, path).write(table.save())
    assert len(all_saves(home)) == 1
