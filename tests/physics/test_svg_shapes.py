"""Outlines from SVG drawings."""

import math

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
    (folder / "s.yaml").write_text(f"units: cm\npieces:\n  - {{svg: {reference}, at: [0, 20]}}")
    return shapely.Polygon(load_stack(folder / "s.yaml").pieces[0].outline_mm)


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
        ('<path id="a" d="M0 0H50V50"/>', "toys.svg#a", "'a' is an open path"),
        ('<path id="a" d="M0 0H90V90H0ZM9 9H20V20Z"/>', "toys.svg#a", "'a' has a hole"),
        ('<path id="a" d="M0 0L90 90V0L0 70Z"/>', "toys.svg#a", "crosses"),
        ('<text id="a">Pig</text>', "toys.svg#a", "'a' is text"),
        (SQUARE, "toys.svg#cow", "unknown id 'cow'"),
        (SQUARE + '<circle id="b" r="9"/>', "toys.svg", "holds 2 shapes"),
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


def test_entities_are_not_expanded(tmp_path):
    with pytest.raises(InputError, match="entities"):
        outline(tmp_path, SQUARE, page='<!DOCTYPE svg [<!ENTITY e "x">]><svg>{}</svg>')


def test_a_level_takes_drawings_and_keeps_their_outlines(tmp_path):
    body = '<rect id="keep" width="200" height="90"/><ellipse id="egg" rx="60" ry="30"/>'
    (tmp_path / "toys.svg").write_text(PAGE.format(body))
    text = "extends: easy\ncastle: {svg: toys.svg#keep}\nwhite_cloud: {svg: toys.svg#egg}"
    (tmp_path / "own.yaml").write_text(text)
    content = GAMES["stacking"].level(str(tmp_path / "own.yaml")).content
    assert shapely.Polygon(content["castle"]["outline"]).bounds == pytest.approx((-50, 0, 50, 45))
    assert "svg" not in str(content)
