"""A whole drawing as a stack."""

import math
from pathlib import Path

import pytest

from cloudcastle.physics import InputError, check_stack, load_stack

PAGE = 'width="300mm" height="200mm" viewBox="0 0 300 200"'


def block(x, y, width=60, height=20, more=""):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" {more}/>'


@pytest.fixture
def load(tmp_path):
    def load(*shapes, page=PAGE, **options):
        inkscape = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        (tmp_path / "toy.SVG").write_text(f"<svg {inkscape} {page}>{''.join(shapes)}</svg>")
        return load_stack(tmp_path / "toy.SVG", **options)

    return load


@pytest.mark.parametrize(("top_x", "stands"), [(68, True), (82, False)])
def test_a_stack_with_gaps_and_overlaps_of_a_hair_is_tested_as_it_settles(load, top_x, stands):
    stack = load(block(40, 150), block(45, 129.6), block(top_x, 109.9))
    assert stack.pieces[0].bottom == pytest.approx(0, abs=1e-6)
    assert check_stack(stack, trials=0).stands == stands


def test_each_piece_has_its_name_its_colour_and_its_holes(load):
    stack = load(
        '<g inkscape:groupmode="layer" inkscape:label="Layer 1">',
        block(0, 100, more='id="rect1" inkscape:label="pig" fill="pink"'),
        block(5, 105, 4, 4, 'id="eye"'),
        '<g id="hen"><path id="Vector_2" fill="#C84" d="M0 80H60V100H0Zm9 5v9h9v-9z"/></g>',
        block(0, 60, more='id="pig" fill="none" stroke="red"'),
        block(0, 40, more='fill="url(#rainbow)"'),
        "</g>",
    )
    found = [(piece.name, piece.colour, len(piece.outline.holes)) for piece in stack.pieces]
    assert found == [
        ("pig", "#ffc0cb", 0),
        ("hen", "#cc8844", 1),
        ("pig-2", None, 0),
        ("4", None, 0),
    ]
    assert stack.notes == ()


def test_a_width_scales_the_whole_drawing_and_makes_its_size_known(load):
    shapes, page = (block(0, 20, 96), block(48, 0, 144)), 'viewBox="0 0 300 200"'
    assert "96 pixels to the inch, and is 50.8 mm wide" in load(*shapes, page=page).notes[0]
    stack = load(*shapes, page=page, width_mm=96)
    assert stack.notes == ()
    assert [piece.centre_mm for piece in stack.pieces] == [
        pytest.approx((24, 5), abs=1e-4),
        pytest.approx((60, 15), abs=1e-4),
    ]
    with pytest.raises(InputError, match="its width must be from"):
        load(*shapes, width_mm=float("nan"))
    with pytest.raises(InputError, match="is no SVG drawing"):
        load_stack("tower", width_mm=96)


def test_whatever_is_left_out_is_told(load):
    stack = load(
        block(0, 0, 300, 200, 'fill="white"'),
        '<path d="M0 80H60V120H0Zm10 10v20h20v-20zm5 5h5v5h-5z"/>',
        '<text y="20">My tower</text><line y1="130" x2="300" y2="130" stroke="black"/>',
        block(-100, 0),
        block(-5, 70, 99, 99, 'fill="none" stroke="red" stroke-dasharray="2"'),
        block(200, 0, 50, 0.1),
    )
    assert [piece.outline.area for piece in stack.pieces] == [pytest.approx(2000)]
    assert stack.notes == (
        "Left out of the drawing: the background (1), text and bitmaps (1), lines that enclose "
        "nothing (1), dashed lines (1), shapes beside the page (1), loose shapes inside holes (1), "
        "shapes that are nowhere 0.25 mm thick (1).",
    )


def test_a_piece_that_a_viewer_would_crop_is_read_whole_and_says_so(load):
    stack = load(block(270, 100))
    assert stack.pieces[0].outline.area == pytest.approx(1200)
    assert stack.notes == ("Piece '1' reaches past the page, and is read whole.",)


@pytest.mark.parametrize("clear", ['style="stop-opacity:0"', 'stop-color="transparent"'])
def test_a_shape_that_fades_to_nothing_is_refused_where_it_would_make_an_edge(load, clear):
    fade = f'<linearGradient id="s"><stop/><stop offset="1" {clear}/></linearGradient>'
    fade, faded = f'{fade}<radialGradient id="f" href="#s"/>', 'id="shadow" fill="url(#f)"'
    for shadow in (block(0, 120, more=faded), block(9, 112, 40, 10, faded)):
        with pytest.raises(InputError, match="'shadow' fades to nothing"):
            load(fade, shadow, block(0, 100))
    gloss, outlined = block(0, 100, 40, 10, faded), block(0, 80, more=f'{faded} stroke="red"')
    pieces = load(fade, block(0, 100), gloss, outlined).pieces
    assert [piece.outline.area for piece in pieces] == pytest.approx([1200, 1200])


def test_a_hole_whose_line_does_not_close_is_told(load):
    cuts = '<g fill="none" stroke="red">', block(0, 0, 60, 50), '<path d="M9 9H30V30H9V10"/></g>'
    assert "lines that enclose nothing (1)" in load(*cuts).notes[0]


def test_a_cut_line_right_across_an_outline_makes_two_pieces(load):
    cuts = '<g fill="none" stroke="red">', block(0, 0, 60, 50), '<path d="M0.05 20H61"/></g>'
    assert [piece.outline.area for piece in load(*cuts).pieces] == pytest.approx([1800, 1200])


@pytest.mark.parametrize(
    ("shapes", "message"),
    [
        ((block(0, 100), block(70, 100), block(0, 70)), "is a sheet of parts.*1 of its 3.*lab"),
        ((block(0, 100), block(0, 80), block(0, 50), block(0, 30)), "is a sheet of parts"),
        ((block(0, 100), block(0, 85)), "'2' overlaps '1' by about 5 mm.*Union"),
        ((block(0, 100), block(9, 95)), "'2' overlaps '1'"),
        (("<text>Pig</text>",), "holds no closed shape: one is text"),
        ((), "holds no shape"),
    ],
)
def test_what_is_no_stack_says_so(load, shapes, message):
    with pytest.raises(InputError, match=f"toy.SVG: {message}"):
        load(*shapes)


def test_the_stored_drawing_and_its_holes_open_whole():
    folder = Path(__file__).parents[1] / "stored" / "format-3" / "stacks"
    stacks = (load_stack(folder / name) for name in ("farm.svg", "holes.yaml"))
    areas = {piece.name: piece.outline.area for stack in stacks for piece in stack.pieces}
    pig = 60 * 29.8 - 2 * 100 / 6 - 25  # a parabola rounds off a sixth of its corner's square
    drawn = {"barn": 2800, "pig": pig, "hay": 112.5 * math.pi, "bale-1": 200}
    written = {"frame": 2800, "roly": 400 * math.pi, "tile": 150}
    assert areas == pytest.approx(drawn | written, rel=1e-3)


def test_a_dxf_is_told_how_to_become_an_svg(tmp_path):
    (tmp_path / "toy.dxf").write_text("0\nSECTION\n2\nENTITIES\n0\nENDSEC\n0\nEOF\n")
    (tmp_path / "toy.yaml").write_text("pieces: [{svg: toy.dxf, drop_at: 0}]")
    for name in ("toy.dxf", "toy.yaml"):
        with pytest.raises(InputError, match=r"is a DXF file.*export it as SVG"):
            load_stack(tmp_path / name)
