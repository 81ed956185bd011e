"""Reads folders of other people's SVG drawings, and compares each part with resvg's pixels.

    python tests/benchmarks/public_drawings.py [--every N] FOLDER...

The manual's figures are for these sets, which are not in this project. All are on GitHub.

    FortAwesome/Font-Awesome at a1232e3, svgs/solid   by Fonticons, Inc.
    game-icons/icons at b659ba7                       by Lorc, Delapouite and contributors
    jantman/laser-cutter-projects at 0e246d2          by jantman
    bryanduxbury/lasercuttings at 5e7ab9c             by bryanduxbury
    nthiery/FabLab at 0b6d759                         by nthiery and contributors

Painted parts are compared with the paint: all of a file's together, and then the area of each.
Each answers for what the limit on corners does to its own area, and not to that of its neighbours.
A part that is only a line is compared with the cell that the lines of its colour leave round a
point inside it. The pixels of the line itself, where the edge could be anywhere, count as read.
"""

import argparse
import re
import sys
from collections import Counter
from itertools import pairwise
from math import ceil
from pathlib import Path
from xml.etree import ElementTree

sys.path.insert(0, str(Path(__file__).parents[1]))

import numpy as np
import shapely
from PIL import ImageColor
from scipy import ndimage
from shapely import affinity

from cloudcastle.physics.documents.document import Document
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.polygons import MOST_CORNERS
from cloudcastle.physics.files.stacks import stack_file_in
from cloudcastle.physics.files.svg.pieces import cutout, drawing_in
from cloudcastle.physics.files.svg.source import Refusal, drawing_bytes
from cloudcastle.physics.model import TOUCH_MM
from support.renderer import Measure, View

LEAST_PX = 2000  # of a part's area, for its pixels to tell 1%


def loaded(part):
    """Where it is on the page, after the checks that any piece gets."""
    cut = cutout(part.region, MOST_CORNERS, 1)
    entry = {"polygon": cut.corners, "holes": cut.holes, "at": (0, 0)}
    (piece,) = stack_file_in(Document("", {"pieces": [entry]}))[0].pieces
    return shapely.transform(piece.shape()[0].region, lambda xy: xy + cut.centre)


def raster(region, size):
    """The pixels whose centres it holds. Pillow's polygons spill over by up to a pixel."""
    crossings = np.zeros((size[1], size[0] + 1), bool)
    for ring in shapely.get_rings(shapely.get_parts(region)):
        for (top, a), (bottom, b) in map(sorted, pairwise((y, x) for x, y in ring.coords)):
            rows = np.arange(max(0, ceil(top - 0.5)), min(size[1], ceil(bottom - 0.5)))
            if rows.size:
                across = np.interp(rows + 0.5, (top, bottom), (a, b))
                crossings[rows, across.round().clip(0, size[0]).astype(int)] ^= True
    return np.logical_xor.accumulate(crossings, axis=1)[:, :-1]


def restyled(data, style_for):
    root = ElementTree.fromstring(data)

    def visit(element, stroke):
        said = re.search(r"stroke:\s*([^;]+)", element.get("style", ""))
        stroke = said[1] if said else element.get("stroke", stroke)
        if element.tag.endswith(("}text", "}image", "}flowRoot", "}marker")):
            element.clear()
        elif not len(element):
            element.set("style", f"{element.get('style', '')};{style_for(stroke)}".lstrip(";"))
        for child in element:
            visit(child, stroke)

    visit(root, "none")
    return root


def paint(data, view, edges, has_background):
    style = f"stroke:none;fill-opacity:1;opacity:1;shape-rendering:{edges}"
    pixels = view.render(restyled(data, lambda _: style))
    cover = pixels[..., 3] / np.float32(255)
    return cover * (pixels[..., 0] / np.float32(255)) if has_background else cover


def compare_paint(data, pairs, lined, has_background):
    """Yields how far all of them differ, and then each. A pair is a part as read and as loaded."""
    outlines, regions = zip(*pairs, strict=True)
    whole = shapely.union_all(regions)
    view = View.round(whole.bounds, 700 if len(data) < 20_000 and not lined else 3000)
    cover = paint(data, view, "geometricPrecision", has_background)
    # Smoothing leaves a pale seam where two shapes meet, which a picture without it has not.
    cover[ndimage.binary_erosion(paint(data, view, "crispEdges", has_background) == 1)] = 1
    if lined:  # paint on those parts is engraving
        cover *= ~raster(view.in_px(shapely.union_all(lined).difference(whole)), view.size_px)
    yield Measure.of(whole).differs(view.measure(cover)) if not lined else None
    whole = view.in_px(shapely.union_all(outlines))
    for outline, region in (map(view.in_px, pair) for pair in pairs):
        if region.area < LEAST_PX:
            yield None
            continue
        near = outline.simplify(0.3).buffer(2.5, quad_segs=2)
        share = whole.intersection(near).area / cover[raster(near, view.size_px)].sum()
        yield abs(share * region.area / outline.area - 1)


def compare_lines(data, regions, colour):
    view = View.round(shapely.total_bounds(regions), 4000)
    box = re.search(rb'viewBox="\S+ \S+ (\S+)', data)
    unit_mm = drawing_in(data).page.sheet.bounds[2] / float(box[1]) if box else 25.4 / 96

    def style(stroke):
        same = stroke[:3] not in ("non", "url") and ImageColor.getrgb(stroke) == colour
        thin = f"stroke-width:{0.5 / view.px_a_mm / unit_mm:f};stroke-dasharray:none"
        return f"fill:none;{thin if same else 'stroke:none'}"

    lines = view.render(restyled(data, style))[..., 3] > 0
    cells, _ = ndimage.label(~lines)
    boxes = ndimage.find_objects(cells)
    for region in map(view.in_px, regions):
        # A neck that is narrower than the line parts the pixels, so each lobe has its point.
        lobes = shapely.get_parts(region.buffer(-2.5, quad_segs=2))
        spots = (shapely.maximum_inscribed_circle(lobe, 1).coords[0] for lobe in lobes if lobe.area)
        if region.area < LEAST_PX or not (own := {cells[int(y), int(x)] for x, y in spots} - {0}):
            yield None
            continue
        reach = [(c.start, r.start, c.stop, r.stop) for r, c in (boxes[cell - 1] for cell in own)]
        reach = np.array([*reach, region.bounds], dtype=int)
        (left, top), (right, bottom) = (reach.min(0)[:2] - 2).clip(0), reach.max(0)[2:] + 2
        cell = np.isin(cells[top:bottom, left:right], list(own))
        ours = raster(affinity.translate(region, -left, -top), cell.shape[::-1])
        theirs = cell | (lines[top:bottom, left:right] & ours)
        yield view.measure(ours).differs(view.measure(theirs))


def examine(path, tally):
    try:
        data = drawing_bytes(path)
        drawing = drawing_in(data)
        if not (parts := drawing.parts(lambda _: True)):
            raise Refusal(drawing.why_nothing(lambda _: True, ""))
    except Refusal as refusal:
        tally[f"files refused: {cause(refusal)}"] += 1
        return
    painted, lined, index = [], {}, shapely.STRtree([part.region for part in parts])
    for part in parts:
        tally["parts"] += 1
        try:
            region = loaded(part)
            tally["parts that load"] += 1
        except (Refusal, InputError) as refusal:
            region = part.region
            tally[f"parts refused: {cause(refusal)}"] += 1
        is_paint = part.fill and not (part.stroke and part.fill == "#ffffff")
        near = (parts[n] for n in index.query(part.region.buffer(-TOUCH_MM), "intersects"))
        if not is_paint and any(each is not part and each.stroke == part.stroke for each in near):
            tally["parts whose lines cross, which pixels cannot tell apart"] += 1
        elif is_paint:
            painted.append((part.region, region))
        else:
            lined.setdefault(part.stroke, []).append(region)
    found = []
    if painted:
        solids = [shapely.Polygon(part.exterior) for each in lined.values() for part in each]
        together, *found = compare_paint(data, painted, solids, drawing.background is not None)
        if (together or 0) > 0.01:
            tally["files whose paint differs"] += 1
            print(f"  {path}: its paint differs by {together:.1%}")
    for stroke, regions in lined.items():
        found += compare_lines(data, regions, ImageColor.getrgb(stroke))
    compared = [share for share in found if share is not None]
    tally["parts large enough to compare"] += len(compared)
    if wrong := [share for share in compared if share > 0.01]:
        tally["parts that differ"] += len(wrong)
        print(f"  {path}: {len(wrong)} of {len(compared)} differ, by up to {max(wrong):.1%}")


def cause(refusal):
    return re.sub(r"'.*?' |[\d.]+ mm apart", "", str(refusal)).split(";")[0]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1, help="read only every Nth file")
    options = parser.parse_args()
    for folder in options.folders:
        paths, tally = sorted(folder.rglob("*.svg"))[:: options.every], Counter()
        print(f"{folder.name}: {len(paths)} files")
        for path in paths:
            examine(path, tally)
        for what, many in sorted(tally.items()):
            print(f"{many:8,} {what}")


if __name__ == "__main__":
    main()
