"""The solid parts of a drawing: which shapes are outlines, which are holes, and which are paint."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from cloudcastle.physics.documents.schema import quoted, unknown
from cloudcastle.physics.files.svg.curves import check_points, faces, filled, is_closed
from cloudcastle.physics.files.svg.shapes import FADING, WHITE, Name, Page, Shape
from cloudcastle.physics.files.svg.source import Refusal
from cloudcastle.physics.model import TOUCH_MM, Points

_Wanted = Callable[[tuple[Name, ...]], bool]

_SLIVER = 1e-4  # of a shape's area: what is left where an outline runs a hair past its start
_SAME_LINE = 5e-4  # of a part's size: two outlines this close are one, drawn twice
_FADES = "fades to nothing, so it has no edge; give it a plain fill, or delete it if it is a shadow"


@dataclass(frozen=True, eq=False)
class Part:
    """One connected area: a shape's fill, or what a closed line goes round."""

    region: shapely.Polygon
    fill: str | None
    stroke: str | None
    names: tuple[Name, ...]

    @cached_property
    def solid(self) -> shapely.Polygon:
        return shapely.Polygon(self.region.exterior)


class OpenLine(NamedTuple):
    line: shapely.LineString
    stroke: str | None
    names: tuple[Name, ...]


def polygons(region: BaseGeometry) -> list[shapely.Polygon]:
    """Its separate areas, the largest first, without slivers."""
    least = _SLIVER * region.area
    found = [part for part in shapely.get_parts(region) if part.area > least or _is_round(part)]
    return sorted(found, key=lambda part: -part.area)


def _is_round(part: BaseGeometry) -> bool:
    return part.area > TOUCH_MM * part.length > 0


class Drawing:
    def __init__(self, data: bytes) -> None:
        self.page = Page(data)
        self.areas: list[Part] = []  # in the order of painting
        self.open_lines: list[OpenLine] = []
        self.faults: list[tuple[Shape, Refusal]] = []  # each matters only if its shape is wanted
        by_colour: dict[str | None, list[OpenLine]] = defaultdict(list)
        points = 0
        for shape in self.page.shapes:
            try:
                by_colour[shape.stroke] += self._take(shape)
                points += sum(map(len, shape.lines))
            except Refusal as refusal:
                self.faults.append((shape, refusal))
            check_points(points)
        for stroke, lines in by_colour.items():
            self.open_lines += lines
            self.areas += _enclosed(lines, stroke) if stroke and lines else ()

    def _take(self, shape: Shape) -> list[OpenLine]:
        """Adds its areas, and returns the lines that enclose none."""
        lines, names = shape.lines, shape.place.names
        if shape.fill:
            regions, lines = [filled(lines, shape.even_odd)], [one for one in lines if len(one) < 3]
        else:
            regions = [filled([line], False) for line in lines if _is_loop(line)]
            lines = [line for line in lines if not _is_loop(line)]
        for region in map(shape.clipped, regions):
            self.areas += (Part(area, shape.fill, shape.stroke, names) for area in polygons(region))
        seen = shapely.get_parts([shape.clipped(shapely.LineString(line)) for line in lines])
        return [
            OpenLine(line, shape.stroke, names) for line in seen if line.length and shape.stroke
        ]

    @cached_property
    def names(self) -> list[Name]:
        return list({name: None for shape in self.page.shapes for name in shape.place.names})

    @cached_property
    def background(self) -> Part | None:
        """A first area that paints the whole page, with no edge, behind other shapes."""
        first, sheet = self.areas[0] if self.areas[1:] else None, self.page.sheet
        if not (first and first.fill and not first.stroke and sheet.area):
            return None
        return first if sheet.difference(first.region).area < 1e-3 * sheet.area else None

    def why_nothing(self, is_wanted: _Wanted, wanted: str) -> str:
        called = quoted(wanted) if wanted else "holds no closed shape: one"
        if lines := [each.line for each in self.open_lines if is_wanted(each.names)]:
            gap = math.dist(lines[0].coords[0], lines[0].coords[-1])
            return f"{called} is an open path: its ends are {gap:.3g} mm apart; join them"
        for names, why in self.page.no_outline:
            if is_wanted(names) or any(wanted in (name.id, name.label) for name in names):
                return f"{called} {why}"
        if not wanted:
            return "holds no shape that can be seen" + ", but for dashed lines" * bool(
                self.page.dashed
            )
        if wanted in self.page.every_name:
            return f"{called} is hidden, or has no area"
        known = {word: None for name in self.names for word in (name.label, name.id) if word}
        return unknown("id", wanted, known) if known else f"has no ids, so no {called}"

    def parts(self, is_wanted: _Wanted, by_name: bool = False) -> list[Part]:
        """The outermost of the wanted areas, with their holes. Any line may cut a hole."""
        wanted = {
            number
            for number, area in enumerate(self.areas)
            if is_wanted(area.names)
            and (
                ((area.fill or area.stroke) and area is not self.background)
                or (by_name and is_wanted(area.names[:1]))
            )
        }
        edge_colours = {self.areas[number].stroke for number in wanted} - {None}
        for shape, refusal in self.faults:
            if is_wanted(shape.place.names) or (not shape.fill and shape.stroke in edge_colours):
                raise _refusal(shape.place.names, str(refusal))
        index = shapely.STRtree([area.region for area in self.areas])
        lines = [each for each in self.open_lines if is_wanted(each.names)]
        line_index = shapely.STRtree([each.line for each in lines])
        free, found = set(wanted), {}
        for number in sorted(wanted, key=lambda number: (-self.areas[number].solid.area, number)):
            if number not in free:
                continue
            outer = self.areas[number]
            shapely.prepare(outer.solid)
            inner = [
                other
                for other in sorted(index.query(outer.solid).tolist())
                if other != number and other not in found and _holds(outer, self.areas[other])
            ]
            near = [lines[n] for n in line_index.query(outer.solid, "intersects")]
            found[number] = _with(outer, [(self.areas[n], n in wanted) for n in inner], near)
            free.difference_update(inner)
        return [part for number in sorted(found) for part in found[number]]


def _refusal(names: tuple[Name, ...], why: str) -> Refusal:
    called = next((name.called for name in names if name.called), "")
    return Refusal(f"{quoted(called) if called else 'a shape'} {why}")


def _is_loop(line: Points) -> bool:
    """Its ends meet, and not just because it is a very short one."""
    return len(line) > 3 and is_closed(line, min(TOUCH_MM, np.ptp(line, axis=0).max() / 20))


def _enclosed(lines: Sequence[OpenLine], stroke: str) -> Iterator[Part]:
    """CAD programs write an outline as separate lines, whose ends may miss by a hair."""
    drawn = [each.line for each in lines]
    ends = shapely.get_coordinates([shapely.get_point(drawn, 0), shapely.get_point(drawn, -1)])
    ends, meeting = np.unique(ends, axis=0, return_counts=True)
    loose = shapely.points(ends[meeting == 1])
    pairs = shapely.STRtree(loose).query_nearest(loose, TOUCH_MM, exclusive=True)
    index = shapely.STRtree(drawn)
    for face in faces([*drawn, *shapely.shortest_line(*loose[pairs])]):
        solid = shapely.Polygon(face.exterior)
        if _is_round(solid):
            edge = solid.exterior.buffer(TOUCH_MM / 10, quad_segs=1)
            near = index.query(edge, "intersects").tolist()
            along = [n for n in near if drawn[n].intersection(edge).length > TOUCH_MM] or near
            shared = set.intersection(*(set(lines[n].names) for n in along))
            yield Part(solid, None, stroke, tuple(n for n in lines[along[0]].names if n in shared))


def _a_hair_longer(line: shapely.LineString) -> shapely.LineString:
    """So that it crosses what it was drawn to meet."""
    points = shapely.get_coordinates(shapely.remove_repeated_points(line))
    ends, ways = points[[0, -1]], points[[0, -1]] - points[[1, -2]]
    first, last = ends + TOUCH_MM * ways / np.hypot(*ways.T)[:, None]
    return shapely.LineString([first, *points, last])


def _holds(outer: Part, inner: Part) -> bool:
    """It lies inside the outline; or it is small and mostly inside, like an ear or a notch."""
    if (share := inner.solid.area / outer.solid.area) > 1 + _SLIVER:
        return False
    if outer.solid.covers(inner.region):
        return True
    inside = outer.solid.intersection(inner.region).area / inner.region.area
    return inside > (0.5 if share < 0.5 else 0.98)


def _with(outer: Part, inner: list[tuple[Part, bool]], lines: list[OpenLine]) -> list[Part]:
    """Paint adds to a painted part, and a line in the colour of its own edge cuts it."""
    nearly = outer.solid.area - _SAME_LINE * outer.solid.area**0.5 * outer.solid.length
    twins = [outer, *(area for area, wanted in inner if wanted and area.solid.area > nearly)]
    base = next((twin for twin in twins if twin.stroke and not twin.fill), outer)
    if all(twin.fill == FADING for twin in twins):
        raise _refusal(base.names, _FADES)
    edge_colours = {twin.stroke for twin in twins} - {None}
    if base.fill not in (None, WHITE):
        edge_colours.discard(WHITE)  # on paper such an edge is not seen, so it is no cut
    region: BaseGeometry = base.region
    shapely.prepare(region)
    paints, cuts = [], []
    for area, wanted in inner:
        is_line = not (base.fill and area.fill) or base.fill == area.fill == WHITE
        if is_line and area.stroke in edge_colours and area.solid.area <= nearly:
            cuts.append(area.solid)
        elif wanted and base.fill and area.fill and not region.covers(area.region):
            paints.append(area.region)
            if area.fill == FADING and not region.buffer(TOUCH_MM).covers(area.region):
                raise _refusal(area.names, _FADES)
    if paints:
        region = shapely.union_all([region, *paints])
    if cuts:
        region = region.difference(shapely.union_all(cuts))
    areas = polygons(region)
    if not base.fill and (across := [each.line for each in lines if each.stroke in edge_colours]):
        cells = faces([*shapely.get_rings(areas), *map(_a_hair_longer, across)])
        cells = cells[shapely.contains(region, shapely.point_on_surface(cells))]
        areas = polygons(shapely.MultiPolygon(list(cells)))
    alike = (twin.fill for twin in twins if twin.fill and twin.region.area > 0.9 * region.area)
    fill = base.fill or next(alike, None)
    return [replace(outer, region=area, fill=fill, stroke=base.stroke) for area in areas]
