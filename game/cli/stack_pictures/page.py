"""The figure of `cloudcastle stability --picture`."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePath

import shapely
from pygame import FRect, Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.render.gif import gif_bytes
from cloudcastle.game.ui.render.offscreen import start_without_display, write_png
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.forces import ArrowScale
from cloudcastle.game.ui.stacks.ground import draw_ground, fit_camera
from cloudcastle.game.ui.stacks.pieces import draw_piece, draw_pieces, edging, piece_picture
from cloudcastle.game.userdata.pictures import write_picture
from cloudcastle.physics.figure import ALARM, BLUE, LOAD, round_down
from cloudcastle.physics.model import Outline, Piece, Stack
from cloudcastle.physics.tester import description, labels
from cloudcastle.physics.tester.description import Marks
from cloudcastle.physics.tester.report import Report
from cloudcastle.physics.tester.results import Sample

SIZE_PX = 1920, 1080
FRAMES = 5

PAPER = "#f1f7fe"
_MARGIN, _COLUMN, _STRIP, _KEY_ROW = 24, 470, 150, 40
_NAME_SIZE, _LONGEST_NAME, _LONGEST_FINDING = 17, 28, 300
_PLAIN_UNITS = 500
_LONE_ARROW, _LOAD_ROOM = 70, 70
_FACES = {
    "settles": "xray/careful",
    "stands": "xray/steady",
    "marginal": "xray/wobbly",
    "falls": "xray/falling",
}


def draw_plain(stack: Stack, path: Path, size_px: tuple[int, int] | None = None) -> None:
    """The stack alone, as it was given. Nothing in it depends on the answer."""
    with page_for(size_px or SIZE_PX, path) as page:
        canvas = Canvas(page.screen, min(page.size_px) / _PLAIN_UNITS)
        canvas.flood(PAPER)
        camera = fit_camera(stack, _under_loads(stack, canvas.area.inflate(-70, -100).move(0, -15)))
        draw_scene(canvas, stack, stack.pieces, camera)
        canvas.finish()


@contextmanager
def page_for(size_px: tuple[int, int], path: Path) -> Iterator[Canvas]:
    """Writes its screen as a PNG or a GIF of one frame."""
    start_without_display()
    yield (canvas := Canvas(opaque(size_px)))
    if path.suffix.lower() == ".gif":
        write_picture(path, gif_bytes([(canvas.screen, 0)]))
    else:
        write_png(canvas.screen, path)


def draw_scene(canvas: Canvas, stack: Stack, pieces: Sequence[Piece], camera: Camera) -> None:
    draw_ground(canvas, stack.ground, camera)
    draw_pieces(canvas, pieces, camera)
    for piece in pieces:
        for load in piece.loads:
            forces.draw_load(canvas, piece, load, camera)


def draw_report(report: Report, path: Path, size_px: tuple[int, int] | None = None) -> None:
    """Needs no display."""
    stack, marks = report.stack, description.marks(report)
    with page_for(size_px or SIZE_PX, path) as canvas:
        canvas.flood(palette.WHITE)
        page = canvas.area.inflate(-2 * _MARGIN, -2 * _MARGIN)
        column = FRect(page.right - _COLUMN, page.top, _COLUMN, page.height)
        page.width -= _COLUMN + _MARGIN
        if times := frame_times(stack, report):
            page.height -= _STRIP + _MARGIN / 2
            strip = FRect(page.left, page.bottom + _MARGIN / 2, page.width, _STRIP)
            _draw_strip(canvas, stack, report, times, strip)
        scale = _draw_stack(canvas, stack, marks, page)
        column.height = _draw_key(canvas, marks, scale, column) - column.top
        _draw_findings(canvas, report, column)
        canvas.finish()


def draw_steps(canvas: Canvas, pieces: Sequence[Piece], marks: Marks, camera: Camera) -> None:
    """A step of several pieces has its number in another shape and colour."""
    counts = Counter(marks.steps.values())
    for piece in (piece for piece in pieces if piece.name in marks.steps):
        step, at = marks.steps[piece.name], camera.to_screen(piece.inner_point)
        size = round(min(40, max(16, 0.8 * piece.outline.least_width * camera.units_a_mm)))
        radius, colour = (4, LOAD) if counts[step] > 1 else (size // 2, palette.INK)
        canvas.panel(box(at, size), radius=radius, fill=palette.WHITE, edge=colour, opacity=1)
        canvas.text(str(step), at, round(0.6 * size), colour=colour)


def frame_times(stack: Stack, report: Report) -> list[float]:
    """From the start, through the first movement that shows, to the end of the collapse."""
    if report.stands or not report.trajectories:
        return []
    starts, ends = [], []
    for piece in stack.pieces:
        path, size = report.trajectories[piece.name], piece.outline.size
        if moved := [now.time_s for now in path if _apart(now, path[0], size) > size / 10]:
            gone = next((now.time_s for now in path if now.y_mm < -size / 2), math.inf)
            last = [now.time_s for now in path if _apart(now, path[-1], size) > size / 10]
            starts.append(moved[0])
            ends.append(min(gone, max([moved[0], *last])))
    if not starts:
        return []
    start, end = min(starts), max(ends)
    start = start if end > start else start / FRAMES
    return [0.0, *(start + (end - start) * step / (FRAMES - 2) for step in range(FRAMES - 1))]


def _apart(one: Sample, other: Sample, size: float) -> float:
    turned = math.radians(abs(one.turned_deg - other.turned_deg))
    return math.dist(one[1:3], other[1:3]) + turned * size


def _draw_stack(page: Canvas, stack: Stack, marks: Marks, area: FRect) -> ArrowScale | None:
    canvas = page.inset(area, PAPER)
    camera = fit_camera(stack, _under_loads(stack, canvas.area.inflate(-160, -130).move(0, -10)))
    draw_scene(canvas, stack, stack.pieces, camera)
    if weakest := marks.weakest:
        draw_piece(canvas, edging(weakest.outline, ALARM), camera.sight(weakest.pose))
    scale = ArrowScale.to_suit(marks.forces, stack.pieces, camera) if marks.forces else None
    if scale:
        roomy = _LONE_ARROW / math.sqrt(len(stack.pieces))  # for a few slim pieces, as a ladder is
        scale = scale._replace(length=max(scale.length, roomy))
        for tail, reach, *_ in forces.arrows(marks.forces, scale, camera):
            forces.draw_arrow(canvas, tail, reach)
    for piece in marks.centres:
        _draw_name(canvas, piece, stack, camera)
        forces.draw_centre(canvas, piece, camera)
    if marks.weak_point:
        canvas.picture(forces.WEAK_SPOT, camera.to_screen(marks.weak_point), 48)
    if marks.lever:
        size = 90 / camera.units_a_mm, 24 / camera.units_a_mm
        place = labels.beside(weakest, stack.pieces, size, labels.RIGHT) if weakest else None
        forces.draw_lever(canvas, marks.lever, camera, tag_mm=place)
    draw_steps(canvas, stack.pieces, marks, camera)
    forces.draw_ruler(canvas, camera, (20, 44))
    canvas.finish()
    return scale


def _under_loads(stack: Stack, area: FRect) -> FRect:
    """Leaves room for the arrow and the tag of a load on top."""
    room = _LOAD_ROOM * any(piece.loads for piece in stack.pieces)
    return FRect(area.left, area.top + room, area.width, area.height - room)


def _draw_name(canvas: Canvas, piece: Piece, stack: Stack, camera: Camera) -> None:
    """Beside the centre of mass of a block that has room for it, or else beside the block."""
    name = _plain_text(piece.name)
    if not name.strip() or piece_picture(piece).startswith("pieces/"):
        return
    shape = shapely.Polygon([tuple(camera.to_screen((x, y))) for x, y in piece.points.tolist()])
    width, height = canvas.text_size(name, _NAME_SIZE).x + 8, _NAME_SIZE + 2
    across, down = width / 2 + 10, height / 2 + 12
    for offset in ((-across, 0), (across, 0), (0, -down), (0, down)):
        label = box(camera.sight(piece.pose).centre + offset, width, height)
        if shape.contains(shapely.box(*label.topleft, *label.bottomright)):
            return canvas.text(name, label.center, _NAME_SIZE)
    size = width / camera.units_a_mm, height / camera.units_a_mm
    if place := labels.beside(piece, stack.pieces, size, labels.LEFT):
        canvas.text(name, camera.to_screen(place), _NAME_SIZE)


def _draw_findings(canvas: Canvas, report: Report, column: FRect) -> None:
    canvas.picture(_FACES[report.verdict], (column.left + 32, column.top + 34), 64)
    top = canvas.paragraph(description.TITLES[report.verdict], (column.left + 78, column.top), 40)
    if name := _plain_text(PurePath(report.file).name).strip():
        canvas.paragraph(name, (column.left + 80, top - 4), 17, column.width - 80)
    top += 34
    found = (
        ("", description.reason(report)),
        *description.findings(report),
        *description.survival(report),
    )
    rows = [(label, _plain_text(words, _LONGEST_FINDING)) for label, words in found if words]
    for size in range(19, 7, -1):
        indents = [7.3 * size * bool(label) for label, _ in rows]
        pairs = zip(rows, indents, strict=True)
        heights = [
            canvas.text_size(it, size, column.width - by).y + size / 2 for (_, it), by in pairs
        ]
        if top + sum(heights) <= column.bottom:
            break
    for (label, words), indent, height in zip(rows, indents, heights, strict=True):
        if label:
            extent = canvas.text_size(label, size)
            canvas.text(label, extent / 2 + (column.left, top), size, colour=BLUE)
        canvas.paragraph(words, (column.left + indent, top), size, column.width - indent)
        top += height


def _draw_key(canvas: Canvas, marks: Marks, scale: ArrowScale | None, column: FRect) -> float:
    """From the bottom up. Returns where its top is."""
    signs = {
        "centres": (forces.CENTRE_OF_MASS, 20),
        "lever": (forces.JOINT_CENTRE, 24),
        "weak_point": (forces.WEAK_SPOT, 28),
        "weakest": (edging(Outline.box(30, 26), ALARM), 24),
    }
    at = Vector2(column.left + 18, column.bottom - _KEY_ROW / 2)
    if scale:
        greatest = round_down(scale.newtons)
        for share, place in zip(
            (1, 0.5, 0.1), widgets.row((column.centerx, at.y), 3, 144), strict=True
        ):
            reach = Vector2(scale.length_of(greatest * share), 0)
            forces.draw_arrow(canvas, place - (reach.x / 2, 22), reach)
            canvas.text(say("figure.newtons", force=greatest * share), place + (0, 8), 17)
        canvas.paragraph(description.KEY["forces"], (column.left, at.y - 72), 15)
        at.y -= 92
    for mark, (picture, width) in reversed(signs.items()):
        if getattr(marks, mark):
            canvas.picture(picture, at, width)
            canvas.paragraph(description.KEY[mark], at + (28, -11), 15)
            at.y -= 27
    return at.y + 12


def _draw_strip(
    page: Canvas, stack: Stack, report: Report, times: Sequence[float], strip: FRect
) -> None:
    moments = [[piece_at_time(piece, report, time_s) for piece in stack.pieces] for time_s in times]
    in_sight = tuple(piece for moment in moments for piece in moment if piece.top > 0)
    step = (strip.width + _MARGIN / 2) / len(times)
    places = widgets.row(strip.center, len(times), step)
    for time_s, moment, place in zip(times, moments, places, strict=True):
        canvas = page.inset(box(place, step - _MARGIN / 2, strip.height), PAPER)
        room = canvas.area.inflate(-24, -66).move(0, -3)
        camera = fit_camera(replace(stack, pieces=stack.pieces + in_sight), room)
        draw_scene(canvas, stack, moment, camera)
        canvas.paragraph(say("figure.seconds", time=time_s), (10, 4), 16)
        canvas.finish()


def piece_at_time(piece: Piece, report: Report, time_s: float) -> Piece:
    path = report.trajectories[piece.name]
    index = min(len(path) - 1, max(1, bisect_left(path, time_s, key=lambda one: one.time_s)))
    before, after = path[index - 1], path[index]
    start, end = (
        piece.pose._replace(x=x, y=y).moved(turn=math.radians(turned))
        for _, x, y, turned in (before, after)
    )
    share = (time_s - before.time_s) / (after.time_s - before.time_s or 1)
    return piece.at(start.towards(end, min(1.0, share)))


def _plain_text(name: str, longest: int = _LONGEST_NAME) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in name)
    return shown if len(shown) <= longest else f"{shown[: longest - 1]}…"
