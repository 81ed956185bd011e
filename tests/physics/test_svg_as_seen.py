"""What is read of a drawing is what an independent renderer shows."""

import pytest
import shapely

from cloudcastle.physics import build_stack
from support.renderer import Measure, seen

PAGE = 'width="100mm" height="100mm" viewBox="0 0 100 100"'
BLOCK = '<rect x="4" y="6" width="36" height="18"/>'
WEDGE = '<path d="M4 6H40L30 24H9Z"/>'
RING = "M2 2H92V62H2Z M50 10H80V40H50Z"

PAGES = [
    'width="90MM" height="90MM" viewBox="0 0 45 45"',
    'width="9cm" viewBox="0 0 45 30"',
    'height="3in" viewBox="-2 -4 45 30"',
    'width="250pt" height="10pc" viewBox="0 0 45 30"',
    'width="90mm" height="40mm" viewBox="0 0 45 30" preserveAspectRatio="none"',
    'width="90mm" height="65mm" viewBox="0 0 45 30" preserveAspectRatio="xMinYMax slice"',
    'width="360" height="240px" viewBox="0 0 45 30"',
]
BODIES = {
    "filled but open": '<path d="M8 70L90 60L30 5"/>',
    "polyline": '<polyline points="8,70 90,60 30,5 7"/>',
    "even-odd hole": f'<path fill-rule="evenodd" d="{RING}"/>',
    "no hole, as both go one way": f'<path d="{RING}"/>',
    "hole that goes the other way": '<path d="M2 2H92V62H2Zm48 8v30h30v-30z"/>',
    "subpaths that overlap": '<path d="M2 2H60V40H2ZM40 20H90V80H40Z"/>',
    "a loop over itself": '<path d="M5 5H70V60H30V30H90V90H5Z"/>',
    "goes on after closing": '<path d="M40 40H90V80ZL90 80H40Z"/>',
    "S after Q": '<path d="M5 40Q25 0 45 45S85 10 95 45V80H5Z"/>',
    "T after C": '<path d="M5 40C5 5 45 5 45 40T70 30q10-25 20 5t0 40H5z"/>',
    "arcs, tightly written": '<path d="M10 50a30 15 40 1150 0 5 5 0 01-50 0z"/>',
    "rounded box": '<rect x="5%" y="5" width="80%" height="2pc" ry="30"/>',
    "ellipse": '<ellipse rx="40" ry="20" transform="translate(50 50)rotate(30),skewX(20)"/>',
    "turned about a point": f'<g transform="scale(1.5,2) rotate(70 20 20) skewY(9)">{WEDGE}</g>',
    "clip path": f"""<clipPath id="c" transform="translate(9)"><circle cx="9" cy="9" r="16"/>
        </clipPath><g transform="scale(2)" style="clip-path:url('#c')">{WEDGE}</g>""",
    "clip path with a hole": f"""<defs><path id="p" d="{RING}" clip-rule="evenodd"/>
        <clipPath id="c"><use href="#p"/></clipPath></defs>
        <circle cx="60" cy="40" r="38" clip-path="url(#c)"/>""",
    "mask": """<mask id="m"><rect width="70" height="99" fill="white"/>
        <circle cx="30" cy="30" r="12"/></mask><path d="M5 5H95V60H5Z" mask="url(#m)"/>""",
    "symbol": f"""<symbol id="s" viewBox="0 0 35 30">{WEDGE}</symbol>
        <use href="#s" x="5" y="9" width="90" height="60"/>""",
    "inner svg": f'<svg x="9" y="9" width="80" height="70" viewBox="0 0 40 20">{WEDGE}</svg>',
    "switch": f"""<switch><foreignObject requiredExtensions="urn:x" width="1" height="1"/>
        <g transform="scale(2)">{WEDGE}</g><circle cx="50" cy="70" r="9"/></switch>""",
    "style sheet": f"""<style>/* a */ g > .b {{ display: none }} path {{ fill-rule: evenodd }}
        </style><path fill-rule="nonzero" d="{RING}"/><g><circle class="a b" cy="90" r="9"/></g>""",
    "what is hidden": f"""<g transform="scale(2)">{WEDGE}</g><g transform="translate(0 60)">
        <g opacity="0">{BLOCK}</g><g visibility="hidden">{BLOCK}</g><g fill="none">{BLOCK}</g>
        <g fill-opacity="0">{BLOCK}</g><defs>{BLOCK}</defs><pattern>{BLOCK}</pattern></g>""",
    "an ear": '<circle cx="50" cy="55" r="35"/><circle cx="50" cy="22" r="15" fill="pink"/>',
}


def differs(folder, monkeypatch, page, body, reference="a.svg"):
    text = f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{body}</svg>'
    (folder / "a.svg").write_text(text)
    monkeypatch.chdir(folder)
    (piece,) = build_stack([{"svg": reference, "at": (0, 500)}]).pieces
    ours, theirs = Measure.of(shapely.Polygon(piece.outline_mm, piece.holes_mm)), seen(text)
    left, _, _, top = shapely.Polygon(piece.outline_mm).bounds
    return ours._replace(centre=ours.centre - (left, top)).differs(theirs)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_its_real_size(tmp_path, monkeypatch, page):
    assert differs(tmp_path, monkeypatch, page, WEDGE) < 0.01


@pytest.mark.parametrize("kind", BODIES)
def test_a_shape_has_the_area_the_centre_and_the_size_that_are_seen(tmp_path, monkeypatch, kind):
    assert differs(tmp_path, monkeypatch, PAGE, BODIES[kind]) < 0.01


def test_a_named_group_of_shapes_that_overlap_is_one_piece(tmp_path, monkeypatch):
    body = '<g id="pig"><circle cx="35" cy="50" r="30"/><circle cx="75" cy="40" r="20"/></g>'
    assert differs(tmp_path, monkeypatch, PAGE, body, "a.svg#pig") < 0.01
