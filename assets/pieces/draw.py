"""Writes the pieces' pictures and their collision outlines, both from the same silhouettes.

Run as `python -m cloudcastle.assets.pieces.draw` in an editable install.

A new castle is drawn from the parts in `masonry`, and joins `CASTLES` here. It also needs the text
`ground.NAME`, its outline pinned in `tests/physics/test_released_outlines.py`, and three heights in
`rules.stacking.friends`, measured with `tests/benchmarks/friends.py`. The `child` bot should win at
least one game in four on it.
"""

import textwrap
from collections.abc import Callable
from functools import partial
from pathlib import Path

from shapely import Polygon, affinity

from . import castle, clouds, fairy_castles, stone_castles, svg, unicorns
from .faces import MOODS, put
from .figure import Figure, placed, silhouette
from .friends import FRIENDS
from .outline import TOLERANCE, collision_outline

PICTURES = Path(__file__).resolve().parent
OUTLINES = PICTURES.parents[1] / "levels" / "outlines.yaml"

# The pictures that share each outline.
PIECES: dict[str, dict[str, Callable[[], Figure]]] = {
    "white-cloud": {"white-cloud": clouds.white_cloud},
    "blue-cloud": {"blue-cloud": clouds.blue_cloud},
    "unicorn": {
        "glitterluck": partial(unicorns.unicorn, unicorns.GLITTERLUCK),
        "stardust": partial(unicorns.unicorn, unicorns.STARDUST),
        "wonderflower": partial(unicorns.unicorn, unicorns.WONDERFLOWER),
        "magicswirl": partial(unicorns.unicorn, unicorns.MAGICSWIRL),
    },
    "foal": {"foal": unicorns.foal},
    **{name: {name: partial(friend.draw, friend.face)} for name, friend in FRIENDS.items()},
}

FACES = {
    "white-cloud": clouds.white_face,
    "blue-cloud": clouds.blue_face,
    "unicorn": unicorns.unicorn_face,
    "foal": unicorns.foal_face,
    **{name: friend.face.showing for name, friend in FRIENDS.items()},
}

CASTLES: dict[str, Callable[[], Figure]] = {
    "cloud-castle": castle.cloud_castle,
    "twin-towers": stone_castles.twin_towers,
    "slope": stone_castles.slope,
    "spire": stone_castles.spire,
    "ice-palace": fairy_castles.ice_palace,
    "moon-cradle": fairy_castles.moon_cradle,
    "toadstool": fairy_castles.toadstool,
}
FRICTIONS = {"ice-palace": 0.05}

_HEADER = """\
# Written by `python -m cloudcastle.assets.pieces.draw`, together with the pictures.
# Millimetres, y up, counter-clockwise. A piece's origin is its centre of mass; a castle's is the
# middle of the recess floor. A piece with one number is a circle of that radius.
format: 1"""


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def _corners(outline: Polygon, indent: int) -> str:
    # Adding zero turns -0.0 into 0.0.
    pairs = (f"[{round(x, 2) + 0:g},{round(y, 2) + 0:g}]" for x, y in outline.exterior.coords[:-1])
    margin = " " * indent
    return textwrap.fill(
        f"[{', '.join(pairs)}]", 100, initial_indent=margin, subsequent_indent=margin + " "
    )


def _draw_piece(kind: str) -> Polygon:
    """Write the pictures of one outline, and return that outline."""
    figures = {name: draw() for name, draw in PIECES[kind].items()}
    tolerance = FRIENDS[kind].tolerance if kind in FRIENDS else TOLERANCE
    outline = collision_outline(silhouette(next(iter(figures.values()))), tolerance)
    dx, dy = -outline.centroid.x, -outline.centroid.y
    faces = {mood: put(FACES[kind](mood), dx, dy) for mood in MOODS}
    for mood, face in faces.items():
        _write(PICTURES.parent / "art" / "faces" / f"{kind}-{mood}.svg", svg.face_document(face))
    for name, figure in figures.items():
        for suffix, face in (("", faces["calm"]), ("-blank", [])):
            _write(PICTURES / f"{name}{suffix}.svg", svg.document(placed(figure, dx, dy), face))
    return affinity.translate(outline, dx, dy)


def _draw_castle(name: str) -> list[str]:
    """Write a castle's picture, and return its lines of the outlines file."""
    figure = CASTLES[name]()
    _write(PICTURES / f"{name}.svg", svg.document(figure))
    return [
        f"  {name}:",
        f"    recess: {{width: {castle.RECESS_WIDTH}, depth: {castle.RECESS_DEPTH}}}",
        *([f"    friction: {FRICTIONS[name]}"] if name in FRICTIONS else []),
        "    outline:",
        _corners(collision_outline(silhouette(figure)), 6),
    ]


def main() -> None:
    lines = [_HEADER, "pieces:"]
    for name in PIECES:
        outline = _draw_piece(name)
        radius = FRIENDS[name].radius if name in FRIENDS else None
        lines += [f"  {name}:", f"    {radius:g}" if radius else _corners(outline, 4)]

    lines.append("materials:")
    for name, friend in FRIENDS.items():
        for key, value in (("density", friend.density), ("friction", friend.friction)):
            lines += [f"  {name}: {{{key}: {value:g}}}"] if value else []

    lines.append("castles:")
    for name in CASTLES:
        lines += _draw_castle(name)
    _write(OUTLINES, "\n".join([*lines, ""]))


if __name__ == "__main__":
    main()
