"""Writes the pieces' pictures and their collision outlines, both from the same silhouettes.

Run as `python -m cloudcastle.assets.pieces.draw` in an editable install.
"""

import textwrap
from collections.abc import Callable
from functools import partial
from pathlib import Path

from shapely import Polygon, affinity

from . import castle, clouds, svg, unicorns
from .figure import Figure, placed, silhouette
from .outline import collision_outline

PICTURES = Path(__file__).resolve().parent
OUTLINES = PICTURES.parents[1] / "levels" / "outlines.yaml"

# The pictures that share each outline. A picture is drawn calm or startled.
PIECES: dict[str, dict[str, Callable[[bool], Figure]]] = {
    "white-cloud": {"white-cloud": clouds.white_cloud},
    "blue-cloud": {"blue-cloud": clouds.blue_cloud},
    "unicorn": {
        "glitterluck": partial(unicorns.unicorn, unicorns.GLITTERLUCK),
        "stardust": partial(unicorns.unicorn, unicorns.STARDUST),
        "wonderflower": partial(unicorns.unicorn, unicorns.WONDERFLOWER),
        "magicswirl": partial(unicorns.unicorn, unicorns.MAGICSWIRL),
    },
    "foal": {"foal": unicorns.foal},
}

_HEADER = """\
# Written by `python -m cloudcastle.assets.pieces.draw`, together with the pictures.
# Millimetres, y up, counter-clockwise. A piece's origin is its centre of mass; a castle's is the
# middle of the recess floor.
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


def _draw_piece(pictures: dict[str, Callable[[bool], Figure]]) -> Polygon:
    """Write the pictures of one outline, and return that outline."""
    first, *_ = pictures.values()
    outline = collision_outline(silhouette(first(False)))
    dx, dy = -outline.centroid.x, -outline.centroid.y
    for name, draw in pictures.items():
        for suffix, startled in (("", False), ("-oops", True)):
            _write(PICTURES / f"{name}{suffix}.svg", svg.document(placed(draw(startled), dx, dy)))
    return affinity.translate(outline, dx, dy)


def main() -> None:
    lines = [_HEADER, "pieces:"]
    for name, pictures in PIECES.items():
        lines += [f"  {name}:", _corners(_draw_piece(pictures), 4)]

    figure = castle.cloud_castle()
    _write(PICTURES / "cloud-castle.svg", svg.document(figure))
    lines += [
        "castles:",
        "  cloud-castle:",
        f"    recess: {{width: {castle.RECESS_WIDTH}, depth: {castle.RECESS_DEPTH}}}",
        "    outline:",
        _corners(collision_outline(silhouette(figure)), 6),
    ]
    _write(OUTLINES, "\n".join([*lines, ""]))


if __name__ == "__main__":
    main()
