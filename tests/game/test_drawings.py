"""Drawings on disk, in levels and in the lab."""

import pytest

from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.lab.stack_files import build_text, read_build
from cloudcastle.game.lab.supplies import ToyBox, drawn_ground
from cloudcastle.game.referee.stacking import Site
from cloudcastle.game.runs.replay import turns_that_differ
from cloudcastle.game.session.savefile import parse_save
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.userdata.drawings import Drawing, DrawingStore
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.drawn import from_strokes
from cloudcastle.physics.model import Pose
from support import artist
from support.kept import opened, read_drawings
from support.stacking import GAME


def kept(home, strokes, castle=False):
    with opened(DrawingStore, home) as store:
        store.all()
        shape = from_strokes(artist.in_pink(strokes), castle, 1)
        store.keep(drawing := Drawing.of(store.new_path(), shape, "fox"))
    return drawing


def box(left, bottom, right, top):
    return {"outline": [[left, bottom], [right, bottom], [right, top], [left, top]]}


def test_they_read_back_newest_first(tmp_path):
    drawings = [kept(tmp_path, artist.TOWERS, castle=bool(n % 2)) for n in range(11)]
    assert read_drawings(tmp_path) == (drawings[::-1], [])
    assert [one.shape for one in read_drawings(tmp_path)[0]] == [d.shape for d in drawings[::-1]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "is empty"), ("format: 3", "reads format 2"), ("format: 1", "either"), ("[", "YAML")],
)
def test_a_broken_one_is_reported_and_left_alone(tmp_path, text, cause):
    write_whole(broken := tmp_path / "drawings" / "drawing-1.yaml", text)
    sound = kept(tmp_path, artist.FISH)
    drawings, (complaint,) = read_drawings(tmp_path)
    assert drawings == [sound]
    assert broken.name in complaint
    assert cause in complaint
    assert broken.read_text() == text


@pytest.mark.parametrize(
    ("key", "shape", "cause"),
    [
        ("blue_cloud", box(0, 0, 500, 20), "20 to 120 mm long"),
        ("white_cloud", box(0, 0, 80, 1), "3 mm thick"),
        ("blue_cloud", {"outline": [[0, 0], [50, 50], [50, 0], [0, 50]]}, "crosses"),
        ("blue_cloud", box(0, 0, 50, 20) | {"colour": "pinc"}, "did you mean 'pink'"),
        ("blue_cloud", box(0, 0, 50, 20) | {"ink": ["pink 20 0,0 9,1001"]}, "from 0 to 1000"),
        ("blue_cloud", box(0, 0, 50, 20) | {"ink": ["gold 20 0,0"]}, "choose from pink"),
        ("blue_cloud", box(0, 0, 50, 20) | {"ink": ["red 20 0,0"] * 501}, "at most 500"),
        ("castle", box(-50, 0, 50, 900), "mm high"),
        ("castle", box(100, 0, 200, 50), "stay in the recess"),
        ("castle", box(-50, 5, 50, 50), "flat foot"),
        ("castle", {"outline": [[0, 0], [50, 50], [-50, 50]]}, "flat foot"),
        ("castle", {"colour": "pink"}, "is missing"),
    ],
)
def test_a_level_refuses_a_shape_that_would_break_the_game(key, shape, cause):
    with pytest.raises(InputError, match=rf"{key}.*{cause}"):
        GAME.amended(GAME.level(), {key: shape})


def test_a_whole_game_outlives_its_drawings(tmp_path):
    castle, piece = kept(tmp_path, artist.TOWERS, castle=True), kept(tmp_path, artist.FISH)
    level = GAME.amended(GAME.level("first-game"), castle.level_changes() | piece.level_changes())
    table = Table.new(GAME, level, seats_for(["child"]), seed=3)
    table.play_out()
    for drawing in (castle, piece):
        drawing.path.unlink()

    opened = Table.from_save(parse_save(table.save().text().encode()))
    site = Site(opened.view)
    assert opened.is_over
    assert site.castle.corners == castle.shape.outline
    assert len(piece.shape.outline) in [len(p.outline.corners) for p in site.standing]
    assert turns_that_differ(opened) == []


def test_a_stack_file_holds_them_whole(tmp_path):
    drawings = [kept(tmp_path, artist.TOWERS, castle=True), kept(tmp_path, artist.FISH)]
    sandbox = Sandbox()
    sandbox.toys = ToyBox(drawings, {})
    sandbox.set_ground(drawn_ground(drawings[0]))
    sandbox.take_new(*sandbox.toys)
    assert sandbox.let_go(Pose(0, 200))
    write_whole(path := tmp_path / "stack.yaml", build_text(sandbox.build))

    stack = read_build(path).stack
    assert stack.ground == sandbox.build.stack.ground
    assert [(p.outline, p.ink) for p in stack.pieces] == [
        (sandbox.build.stack.pieces[0].outline, drawings[1].shape.ink)
    ]


def test_a_drawing_that_is_edited_or_deleted_is_not_remembered(tmp_path):
    path = tmp_path / "drawings" / "drawing-1.yaml"
    path.parent.mkdir()
    for colour in ("pink", "green"):
        outline = "[[0, 0], [60, 0], [60, 30], [0, 30]]"
        path.write_text(f"piece: {{colour: {colour}, outline: {outline}}}", encoding="utf-8")
        (drawing,), complaints = read_drawings(tmp_path)
        assert (drawing.shape.colour, complaints) == (colour, [])
    path.unlink()
    assert read_drawings(tmp_path) == ([], [])
