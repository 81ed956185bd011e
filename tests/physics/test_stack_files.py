"""Stack files as people type them, and the library's way in."""

import codecs
import json
import math
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cloudcastle import physics
from cloudcastle.physics import InputError, build_stack, check_stack, load_stack
from cloudcastle.physics.documents.document import parse_document, read_document
from cloudcastle.physics.documents.schema import validated
from cloudcastle.physics.files.stacks import (
    EXAMPLES,
    PieceEntry,
    StackFile,
    read_stack_file,
    resolve,
    stack_text,
)

PLAIN = "pieces:\n  - name: café\n    box: [100, 20]\n    at: [0, 10]\n"
BLOCK = "{box: [50, 20], at: [0, 10]}"


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "stack.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_stack(path)

    return load


def listing(*pieces):
    return "pieces:\n" + "".join(f"  - {piece}\n" for piece in pieces)


def extent(piece):
    return pytest.approx([*piece.points.min(axis=0), *piece.points.max(axis=0)], abs=1e-6)


def circle(corners):
    turns = np.arange(corners) * math.tau / corners
    return np.column_stack((np.cos(turns), np.sin(turns))) * 20


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.encode("cp1252"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("100", "1e2"),
        PLAIN.replace("20", "020"),
        PLAIN.replace("100, 20", "'100', \"20\""),
        PLAIN.replace("pieces", "Pieces").replace("box", "BOX"),
        PLAIN.replace("at: [0, 10]", "Drop-At: 0"),
        json.dumps({"pieces": [{"name": "café", "box": [100, 20], "at": [0, 10]}]}, indent="\t"),
    ],
)
def test_however_it_is_typed_it_is_the_same_block(load, typed):
    (piece,) = load(typed).pieces
    assert (piece.name, extent(piece)) == ("café", [-50, 0, 50, 20])


@pytest.mark.parametrize("name", ["no", "007", "null", "NULL", "1e3", "true", "2024-01-02"])
def test_a_name_stays_as_typed(load, name):
    assert load(PLAIN.replace("café", name)).pieces[0].name == name


def test_null_in_json_is_no_name(load):
    pieces = [{"name": None, "box": [5, 5], "drop_at": 0, "at": None}] * 2
    assert [piece.name for piece in load(json.dumps({"pieces": pieces})).pieces] == ["1", "2"]


@pytest.mark.parametrize(
    "corners",
    [
        [[0, 0], [30, 0], [0, 60]],
        [[0, 60], [30, 0], [0, 0]],
        [[0, 0], [15, 0], [30, 0], [30, 0], [0, 60], [0, 1e-9]],
    ],
)
def test_a_polygon_may_be_clockwise_or_closed(corners):
    (piece,) = build_stack([{"polygon": corners, "at": [5, 0]}]).pieces
    assert (piece.outline.area, *piece.pose[:2]) == pytest.approx((900, 15, 20))


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"at": [100, 50], "angle": 90}, [40, 50, 100, 80]),
        ({"at": [100, 50], "flip": True}, [70, 50, 100, 110]),
        ({"at": [100, 50], "flip": True, "angle": 450}, [40, 20, 100, 50]),
        ({"drop_at": 100, "angle": 180}, [70, 0, 100, 60]),
    ],
)
def test_a_polygon_is_mirrored_then_turned_about_its_point(change, expected):
    (piece,) = build_stack([{"polygon": [[0, 0], [30, 0], [0, 60]]} | change]).pieces
    assert extent(piece) == expected


def test_a_dropped_brick_passes_its_neighbour_and_lands_on_the_highest_below():
    bricks = [{"box": [50, h], "drop_at": x} for x, h in [(0, 10), (50, 30), (99.95, 5), (25, 10)]]
    assert [piece.bottom for piece in build_stack(bricks).pieces] == pytest.approx([0, 0, 0, 30])


def test_a_dropped_peg_reaches_the_floor_of_an_exact_slot():
    cup = [[0, 0], [30, 0], [30, 30], [20, 30], [20, 5], [10, 5], [10, 30], [0, 30]]
    stack = build_stack([{"polygon": cup, "at": [0, 0]}, {"box": [10, 10], "drop_at": 15}])
    assert stack.pieces[1].bottom == pytest.approx(5)


@pytest.mark.parametrize("off", [-0.1, -0.01, 0.01, 0.1])
def test_a_hair_above_or_inside_is_touching(load, off):
    stack = load(listing(BLOCK, f"{{box: [50, 20], at: [0, {30 + off}]}}"))
    assert check_stack(stack, trials=0).verdict == "stands"


@pytest.mark.parametrize("kind", [{}, {"right": 0}, {"castle": "cloud-castle"}])
def test_every_ground_takes_the_files_friction_or_its_own(kind):
    pieces = [{"box": [5, 5], "drop_at": -50}, {"box": [5, 5], "drop_at": -50, "friction": 0}]
    for own, expected in [({}, 0.3), ({"friction": 0}, 0), ({"friction": 0.9}, 0.9)]:
        stack = build_stack(pieces, friction=0.3, ground=kind | own)
        assert {solid.body.friction for solid in stack.ground} == {expected}
        assert [piece.friction for piece in stack.pieces] == [0.3, 0]


def test_fixed_pieces_join_the_ground_and_may_overlap_it():
    post = {"name": "post", "box": [10, 100], "at": [0, 0], "fixed": True}
    stack = build_stack([post, {"box": [5, 5], "drop_at": 0}])
    assert [solid.body.name for solid in stack.ground] == ["ground", "post"]
    assert [(piece.name, piece.bottom) for piece in stack.pieces] == [("2", pytest.approx(50))]


def test_endless_ground_reaches_a_far_and_large_stack():
    stack = build_stack([{"box": [9000, 9000], "drop_at": 90_000}])
    assert check_stack(stack, trials=0).verdict == "stands"


def test_meta_keeps_the_types_that_its_writer_meant(load):
    meta = 'meta: {id: "007", n: 3, x: 1e2, ok: true, country: no, none: null, all: [1.5, a, "1"]}'
    expected = {"id": "007", "n": 3, "x": 100.0, "ok": True, "country": "no", "none": None}
    found = load(f"{PLAIN}{meta}").meta
    assert json.dumps(found) == json.dumps(expected | {"all": [1.5, "a", "1"]})


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        ("{box: [5, 5], drop_at: 0, densty: 1}", "densty: unknown key 'densty'; did you mean 'den"),
        ("{box: [5, 5], box: [6, 6], drop_at: 0}", "'box' is already on line 3"),
        ("{box: [5, 5], Box: [6, 6], drop_at: 0}", "'box' is given twice"),
        ("{box: [5, 5], drop_at: 0, name: 1}", "name: '1' is already the name of piece 1"),
        ("{box: [5, 5], drop_at: 0, name: ground}", "name: 'ground' names the ground"),
        ("{box: [5, 5], drop_at: 0, name: ' '}", "name: is empty"),
        ("{box: [5, .nan], drop_at: 0}", "box[2]: must be a finite number"),
        ("{box: [5, 5], drop_at: 0, angle: 1e999}", "angle: must be a finite number"),
        ("{box: [5, 5], drop_at: 1e300}", "drop_at: must be from -100,000 to 100,000 mm"),
        ("{box: [0.05, 0.015], drop_at: 0}", "box[1]: must be from 0.25"),
        ("{box: [5, 5], drop_at: 0, density: 0}", "density: must be from"),
        ("{box: [5, 5], drop_at: 0, friction: -1}", "friction: must be from 0"),
        ("{box: [5, 5], at: [0, 22,5]}", "at: needs 2 numbers and has 3; a decimal comma"),
        ("{box: [5, 5], drop_at: 0,5, angle: 1,5}", "a decimal comma"),
        ("{box: [5, 5], drop_at: '0,5'}", "has a comma"),
        ("{box: 5 x 5, drop_at: 0}", "box: must be two numbers in brackets"),
        ("{box: [5, 5]}", "needs one of `at`, `drop_at`"),
        ("{box: [5, 5], piece: foal, drop_at: 0}", "already has `box`"),
        ("{piece: blue-clod, drop_at: 0}", "did you mean 'blue-cloud'?"),
        ("{polygon: [[0, 0], [8, 8], [8, 0], [0, 8]], drop_at: 0}", "itself at [4, 4]"),
        ("{polygon: [[0, 0], [1, 1], [3, 3]], drop_at: 0}", "polygon: has no area"),
        ("{polygon: [[0, 0], [9, 0], [5, 0.01]], drop_at: 0}", "nowhere 0.25 mm thick"),
        ("{polygon: [], drop_at: 0}", "polygon: has no area"),
        ("{box: [50, 20], at: [0, 27.5]}", "'2' overlaps '1' by about 2.5 mm"),
        ("{box: [5, 5], at: [0, 10], fixed: true}", "'2' overlaps '1'"),
        ("{box: [5, 5], at: [99, 0]}", "overlaps the ground by about 2.5 mm"),
        ("{box: [5, 5], at: [99, -900]}", "overlaps the ground"),
    ],
)
def test_a_bad_piece_gets_its_line_and_the_cause(load, piece, message):
    with pytest.raises(InputError, match=r"stack\.yaml, line 3\b") as refusal:
        load(listing(BLOCK, piece))
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        (f"```yaml\n{PLAIN}```", "line 1: is not valid YAML: remove the line that starts with ```"),
        ('{\n// mine\n"pieces": []}', "line 2: is not valid YAML: remove the line"),
        ("pieces: []", "at least one piece"),
        (f"format: 2\nshapes: 1\n{PLAIN}", "reads format 1"),
        (f"ground: cloud-castel\n{PLAIN}", "did you mean 'cloud-castle'?"),
        (f"ground: {{left: 5, right: 0}}\n{PLAIN}", "must be less than `right`"),
        (f"ground: {{castle: cloud-castle, left: 0}}\n{PLAIN}", "not both"),
        ("ground: {right: 0}\n" + listing("{box: [5, 5], drop_at: 9}"), "nothing is under '1'"),
        (f"meta: {{score: NaN}}\n{PLAIN}", "line 1, meta.score: must be a finite number"),
        (listing(*[BLOCK] * 1001), "at most 1,000"),
        (listing({"polygon": circle(257).tolist(), "drop_at": 0}), "at most 256"),
        (listing({"polygon": circle(999).tolist(), "drop_at": 0}), "at most 256"),
        ("meta: " + "[" * 50 + "]" * 50, "nested more than"),
        ("meta: [&a0 1" + "".join(f", &a{n + 1} [*a{n}, *a{n}]" for n in range(18)), "values"),
        (
            f"meta: [&a0 1{''.join(f', &a{n + 1} [*a{n}]' for n in range(800))}]\n{PLAIN}",
            "nested more than",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_the_cause(load, text, message):
    with pytest.raises(InputError, match=r"stack\.yaml") as refusal:
        load(text)
    assert message in str(refusal.value)


def test_the_largest_counts_are_accepted():
    closed = {"polygon": [*circle(256), circle(256)[0]], "drop_at": 0}
    stack = build_stack([closed] + [{"box": [50, 10], "drop_at": 0}] * 999)
    assert stack.pieces[-1].top == pytest.approx(40 + 9990)


numbers = st.floats(-1e5, 1e5)
plain_data = st.recursive(
    st.none() | st.booleans() | st.integers() | numbers | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
names = st.text(min_size=1, max_size=20).filter(str.strip) | st.sampled_from(
    ["null", "007", "a: b"]
)
grounds = st.sampled_from([{}, "cloud-castle", {"right": 0}, {"friction": 0}])


@settings(max_examples=40)
@given(names, numbers, plain_data, grounds)
def test_a_written_file_reads_back_the_same(name, x, meta, ground):
    entry = PieceEntry(name=name, polygon=[[0, 0], [9, 0], [0, 9]], drop_at=x, angle=x, flip=True)
    file = StackFile(pieces=[entry], meta=meta, ground=ground)
    again = validated(parse_document(stack_text(file), "saved"), StackFile)
    assert (again, json.dumps(again.meta)) == (file, json.dumps(meta))


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_does_what_its_name_says(name):
    report = check_stack(load_stack(name), trials=0)
    assert (report.verdict, report.warnings) == ("falls" if name == "falls" else "stands", ())


def test_every_shipped_example_is_listed():
    shipped = (files("cloudcastle.levels") / "stacks").iterdir()
    assert {path.name for path in shipped} == {f"{name}.yaml" for name in EXAMPLES}


def test_the_arch_needs_friction():
    slippery = read_stack_file("arch")[0].model_copy(update={"friction": 0})
    assert check_stack(resolve(slippery), trials=0).verdict == "falls"


def test_the_library_takes_numpy_values_and_generators():
    block = {"box": np.array([50, 20]), "at": (np.float32(0), np.int64(10)), "flip": np.True_}
    stack = build_stack(iter([block]), meta={"n": np.int64(1), "id": "7", "xs": np.ones(1)})
    assert extent(stack.pieces[0]) == [-25, 0, 25, 20]
    assert json.dumps(stack.meta) == '{"n": 1, "id": "7", "xs": [1.0]}'


@pytest.mark.parametrize("box", [(5, math.nan), (5, True), {5, 6}, (5, 10**400), (5, 1j), 5])
def test_the_library_refuses_what_a_file_could_not_say(box):
    with pytest.raises(InputError, match=r"^pieces\[1\]\.box"):
        build_stack([{"box": box, "drop_at": 0}])


def test_the_library_loads_its_solver_late_and_pygame_never():
    script = (
        "import sys, cloudcastle.physics; assert 'highspy' not in sys.modules;"
        "from cloudcastle.physics import *; check_stack(load_stack('tower'), trials=0);"
        "assert 'pygame' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert not hasattr(physics, "no_such_name")


@pytest.mark.parametrize("mark", [codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
def test_a_file_that_is_not_what_its_byte_order_mark_says_is_refused(load, mark):
    with pytest.raises(InputError):
        load(mark + "pieces: [{name: café, box: [9, 9], drop_at: 0}]".encode("cp1252"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_short_file_keeps_its_one_unusual_letter(tmp_path, encoding):
    for name in ("€", "Zoë", "“a”", "½", "Größe"):
        (tmp_path / "a.yaml").write_text(f"# {name}\nformat: 1\nname: {name}\n", encoding)
        assert read_document(tmp_path / "a.yaml").content["name"] == name
