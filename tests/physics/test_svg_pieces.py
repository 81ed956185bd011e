"""One piece from an SVG drawing."""

import math
import random
from pathlib import Path

import pytest
import shapely

from cloudcastle.game.catalog import GAMES
from cloudcastle.physics import InputError, load_stack

PAGE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="20cm" height="10cm" viewBox="0 0 400 200" xmlns="http://www.w3.org/2000/svg"
 xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
<g id="layer1" inkscape:groupmode="layer" transform="translate(7,9)">{}</g></svg>"""
SQUARE = '<rect id="a" width="40" height="40"/>'


def outline(folder, body, reference="toys.svg#a", page=PAGE):
    (folder / "toys.svg").write_text(page.format(body))
    (piece,) = stack_of(folder, reference).pieces
    return shapely.Polygon(piece.outline_mm, piece.holes_mm)


def stack_of(folder, reference):
    (folder / "s.yaml").write_text(f"units: cm\npieces:\n  - {{svg: {reference}, at: [0, 20]}}")
    return load_stack(folder / "s.yaml")


def test_a_shape_has_its_real_size_with_y_up_and_its_centre_at_its_point(tmp_path):
    body = '<g transform="scale(2)"><path id="a" d="m 0,60 h 30 L 0,0 z"/></g><text>note</text>'
    for reference in ("toys.svg#a", "toys.svg", "toys.svg#layer1"):
        shape = outline(tmp_path, body, reference)
        assert shape.bounds == pytest.approx((-10, 180, 20, 240), abs=1e-3)


@pytest.mark.parametrize(
    "body",
    [
        '<circle id="a" r="40" transform="matrix(2 0 1 0.5 0 0)"/>',
        '<path id="a" d="M0 0A40 40 0 0 1 80 0A40 40 0 0 1 0 0" transform="rotate(30)"/>',
        '<defs><circle id="c" r="20"/></defs><use id="a" xlink:href="#c" transform="scale(2)"/>',
    ],
)
def test_curves_keep_their_area(tmp_path, body):
    assert outline(tmp_path, body).area == pytest.approx(math.pi * 20**2, rel=1e-3)


@pytest.mark.parametrize(
    ("body", "reference", "message"),
    [
        (
            '<path id="a" d="M0 0H50V50" fill="none" stroke="red"/>',
            "toys.svg#a",
            "'a' is an open path",
        ),
        ('<path id="a" d="M0 0H9V9ZM20 0H29V9Z"/>', "toys.svg#a", "'a' has 2 separate parts"),
        ('<path id="a" d="M0 0H9V"/>', "toys.svg#a", "'a' has a coordinate"),
        ('<path id="a" d="M0 0H9V1e999Z"/>', "toys.svg#a", "'a' has a coordinate"),
        ('<rect id="a" width="9ft" height="9"/>', "toys.svg#a", "'9ft' where a length"),
        ('<rect id="a" width="0.1" height="9"/>', "toys.svg#a", "nowhere 0.25 mm thick"),
        (f'<g display="none">{SQUARE}</g>', "toys.svg#a", "'a' is hidden"),
        (f'<g transform="turn(3)">{SQUARE}</g>', "toys.svg#a", "transform that is not valid"),
        (f'<g clip-path="circle(9px)">{SQUARE}</g>', "toys.svg#a", "clip-path 'circle"),
        (
            f'<mask id="m"><circle r="30" fill="grey"/></mask><g mask="url(#m)">{SQUARE}</g>',
            "toys.svg#a",
            "'a' has a mask",
        ),
        ('<path id="a" d="M0 0L90 90V0L0 70Z"/>', "toys.svg#a", "crosses"),
        ('<text id="a">Pig</text>', "toys.svg#a", "'a' is text"),
        (SQUARE, "toys.svg#cow", "unknown id 'cow'"),
        (SQUARE + '<circle id="b" r="9"/>', "toys.svg", "holds 2 shapes"),
        (f'<g inkscape:label="Pig">{SQUARE}</g><circle id="b" r="9"/>', "toys.svg", "Pig, b"),
        (SQUARE, "farm.svg#a", "farm.svg: there is no such file"),
        (SQUARE, "../toys.svg#a", "must be beside"),
        ('<use id="a" href="other.svg#b"/>', "toys.svg#a", "may not name another file"),
        ('<g id="a"><use href="#a"/></g>', "toys.svg#a", "contain themselves"),
        ("<g>" * 50 + SQUARE + "</g>" * 50, "toys.svg#a", "nested"),
        ("<g>", "toys.svg#a", "is not an SVG drawing"),
    ],
)
def test_what_is_no_outline_is_named(tmp_path, body, reference, message):
    with pytest.raises(InputError, match=rf"line 3, pieces\[1\].svg: .*{message}"):
        outline(tmp_path, body, reference)


def test_a_path_may_close_a_hair_past_its_start(tmp_path):
    body = '<path id="a" d="m 0,0 h 40 v 40 l -39.997,-40.004 z"/>'
    assert outline(tmp_path, body).area == pytest.approx(200, rel=1e-3)


def test_entities_are_written_out_up_to_the_limit_on_size(tmp_path):
    def page(entities):
        return f"<!DOCTYPE svg [{entities}]>{PAGE[PAGE.index('<svg') :]}"

    body = '<rect id="a" width="&e9;" height="40"/>'
    assert outline(tmp_path, body, page=page('<!ENTITY e9 "40">')).area == pytest.approx(400)
    tenfold = [f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10)]
    for order in (tenfold, tenfold[::-1]):
        with pytest.raises(InputError, match="entities that swell it past 2 MB"):
            outline(tmp_path, body, page=page('<!ENTITY e0 "0">' + "".join(order)))
    with pytest.raises(InputError, match="may not name another file"):
        outline(tmp_path, body, page=page('<!ENTITY e9 SYSTEM "s.yaml">'))


def test_clones_of_clones_and_scribbles_are_refused_at_their_limits(tmp_path):
    groups = (f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 9))
    with pytest.raises(InputError, match="more than 400,000 values"):
        outline(tmp_path, '<g id="g0"/>' + "".join(groups) + SQUARE)
    whim = random.Random(1)
    points = " ".join(f"{whim.uniform(0, 200):.2f}" for _ in range(4000))
    with pytest.raises(InputError, match="cross over 50,000 times"):
        outline(tmp_path, f'<polygon id="a" points="{points}"/>')


def test_a_shape_that_cannot_be_read_does_not_hinder_another(tmp_path):
    others = '<path d="M0 0H"/><circle r="9" transform="scale(2)" transform-origin="center"/>'
    assert outline(tmp_path, others + SQUARE).area == pytest.approx(400)


def test_a_label_names_a_shape_unless_an_id_does(tmp_path):
    body = """<rect id="rect1" inkscape:label="little pig" width="40" height="20"/>
        <rect id="rect2" inkscape:label="a" x="50" width="8" height="8"/>"""
    body += '<rect id="a" x="90" width="40" height="40"/>'
    assert outline(tmp_path, body, "toys.svg#little pig").area == pytest.approx(200)
    assert outline(tmp_path, body).area == pytest.approx(400)
    with pytest.raises(InputError, match="did you mean 'little pig'"):
        outline(tmp_path, body, "toys.svg#litle pig")


PLATE = '<rect id="a" width="160" height="80" fill="none" stroke="red"/>'
SPOT = 'x="20" y="20" width="40" height="40"'


@pytest.mark.parametrize(
    ("body", "area"),
    [
        (f'{PLATE}<rect {SPOT} fill="none" stroke="#F00"/>', 2800),
        (f'{PLATE}<g><rect {SPOT} fill="none" style="stroke:rgb(255,0,0)"/></g>{PLATE}', 2800),
        (f'{PLATE}<path d="M20 20H60V60M20 20.1V60H60" fill="none" stroke="red"/>', 2800),
        (f'<g fill="#fff" stroke="#000"><path id="a" d="M0 0H160V80H0Z"/><rect {SPOT}/></g>', 2800),
        ('<path id="a" d="M0 0H160V80H0ZM20 20H60V60H20Z" fill="none" stroke="red"/>', 2800),
        (f'{PLATE}<rect {SPOT} fill="none" stroke="blue"/>', 3200),
        (f'{PLATE}<rect {SPOT}/><text y="50">Pig</text>', 3200),
        (f'{PLATE}<path d="M20 20H60V60" fill="none" stroke="red"/>', 3200),
        (f'{PLATE}<rect {SPOT} fill="none" stroke="red" display="none"/>', 3200),
        (f'<g stroke="#000"><path id="a" d="M0 0H160V80H0Z" fill="tan"/><rect {SPOT}/></g>', 3200),
        (PLATE.replace("none", "tan") + f'<rect {SPOT} fill="none" stroke="red"/>', 2800),
        (f'<g stroke="#fff"><path id="a" d="M0 0H160V80H0Z"/><rect {SPOT} fill="none"/></g>', 3200),
    ],
)
def test_a_closed_line_in_the_outlines_colour_is_a_hole_and_all_else_is_engraving(
    tmp_path, body, area
):
    assert outline(tmp_path, body).area == pytest.approx(area)


def test_separate_lines_from_a_cad_program_make_an_outline(tmp_path):
    body = """<g id="a" stroke="black" fill="none"><line x2="80"/><path d="M0 40H80.05"/>
        <line y1="40"/><path d="M80 0A20 20 0 0 1 80 40"/></g>"""
    assert outline(tmp_path, body).area == pytest.approx(800 + 50 * math.pi, rel=1e-3)


def test_a_drawing_with_no_real_size_says_what_was_assumed(tmp_path):
    page = '<svg viewBox="0 0 288 288">{}</svg>'
    assert outline(tmp_path, SQUARE, page=page).area == pytest.approx((40 * 25.4 / 96) ** 2)
    (note,) = stack_of(tmp_path, "toys.svg#a").notes
    assert "96 pixels to the inch, and is 10.6 mm wide" in note
    sized = stack_of(tmp_path, "toys.svg#a, width: 6")
    assert (sized.notes, sized.pieces[0].outline.area) == ((), pytest.approx(3600))


def test_a_small_drawing_that_is_scaled_up_is_as_smooth_as_a_large_one(tmp_path):
    disc = outline(tmp_path, '<circle id="a" r="0.2"/>', "toys.svg#a, scale: 200")
    assert disc.exterior.distance(disc.centroid) == pytest.approx(20, abs=0.01)


def test_the_drawings_of_the_last_release_have_the_same_shapes():
    stack = load_stack(Path(__file__).parents[1] / "stored/format-2/stacks/stack-2.yaml")
    areas = [piece.outline.area for piece in stack.pieces]
    assert areas == pytest.approx([800 * math.pi, 200, 96 * math.pi, 50], rel=1e-3)
    assert ([piece.top for piece in stack.pieces], stack.notes) == (
        pytest.approx([40, 20, 16, 10], abs=0.01),
        (),
    )


def test_a_level_takes_drawings_and_keeps_their_outlines(tmp_path):
    body = '<rect id="keep" width="200" height="90"/><ellipse id="egg" rx="60" ry="30"/>'
    (tmp_path / "toys.svg").write_text(PAGE.format(body))
    text = "extends: easy\ncastle: {svg: toys.svg#keep}\nwhite_cloud: {svg: toys.svg#egg}"
    (tmp_path / "own.yaml").write_text(text)
    content = GAMES["stacking"].level(str(tmp_path / "own.yaml")).content
    assert shapely.Polygon(content["castle"]["outline"]).bounds == pytest.approx((-50, 0, 50, 45))
    assert "svg" not in str(content)
