"""The figure of `cloudcastle stability --picture`."""

import math
from bisect import bisect_left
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
from cloudcastle.physics.figure import round_down
from cloudcastle.physics.model import GROUND, Outline, Piece, Stack
from cloudcastle.physics.tester.evidence import evidence_of, summary_word
from cloudcastle.physics.tester.report import Report, Sample
from cloudcastle.physics.tester.xray import xray

SIZE_PX = 1920, 1080
FRAMES = 5

PAPER = "#f1f7fe"
_MARGIN, _COLUMN, _STRIP, _KEY_ROW = 24, 420, 190, 40
_NAME_SIZE, _LONGEST_NAME = 17, 28
_PLAIN_UNITS = 500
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
        camera = fit_camera(stack, canvas.area.inflate(-70, -100).move(0, -15))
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
    forces.draw_loads(canvas, pieces, camera)


def draw_report(report: Report, path: Path, size_px: tuple[int, int] | None = None) -> None:
    """Needs no display."""
    stack = evidence_of(report).stack
    with page_for(size_px or SIZE_PX, path) as canvas:
        canvas.flood(palette.WHITE)
        page = canvas.area.inflate(-2 * _MARGIN, -2 * _MARGIN)
        if times := frame_times(stack, report):
            page.height -= _STRIP + _MARGIN
            strip = FRect(page.left, page.bottom + _MARGIN, page.width, _STRIP)
            _draw_strip(canvas, stack, report, times, strip)
        column = FRect(page.right - _COLUMN, page.top, _COLUMN, page.height)
        page.width -= _COLUMN + _MARGIN
        scale = _draw_stack(canvas, stack, report, page)
        column.height = _draw_key(canvas, report, scale, column) - column.top
        _draw_findings(canvas, report, column)
        canvas.finish()


def findings(report: Report) -> Iterator[str]:
    if tilt := report.tilt_deg:
        yield say("figure.tilt", left=tilt.left, right=tilt.right)
    else:
        yield say("figure.no-equilibrium")
    if tilt := report.topple_deg:
        yield say("figure.topple", left=tilt.left, right=tilt.right)
    if lesson := evidence_of(report).lesson:
        side = "inside" if lesson.margin_mm >= 0 else "beyond"
        yield say(f"figure.{side}", margin=abs(lesson.margin_mm))
    if report.weakest is not None:
        yield say(f"figure.{report.failure}", piece=_named(report.weakest))
    if contact := evidence_of(report).contact(report):
        one, other = map(_named, contact)
        yield say("figure.contact", one=one, other=other)
    if report.survival is not None:
        yield say("figure.survival", share=report.survival, trials=report.method.trials)
    if report.warnings:
        yield say("figure.warnings")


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


def _draw_stack(page: Canvas, stack: Stack, report: Report, area: FRect) -> ArrowScale | None:
    canvas = page.inset(area, PAPER)
    camera = fit_camera(stack, canvas.area.inflate(-160, -130).move(0, -10))
    draw_scene(canvas, stack, stack.pieces, camera)
    for piece in stack.pieces:
        if piece.name == report.weakest:
            draw_piece(canvas, edging(piece.outline, forces.ALARM), camera.sight(piece.pose))
    evidence = evidence_of(report)
    pushes = report.forces if report.equilibrium else xray(stack, evidence.at_rest).forces
    scale = ArrowScale.to_suit(pushes, stack.pieces, camera) if pushes else None
    if scale:
        for tail, reach, _ in forces.arrows(pushes, scale, camera):
            forces.draw_arrow(canvas, tail, reach)
    for piece in stack.pieces:
        _draw_name(canvas, piece, camera)
        forces.draw_centre(canvas, piece, camera)
    if evidence.mechanism and evidence.mechanism.point:
        canvas.picture(forces.WEAK_SPOT, camera.to_screen(evidence.mechanism.point), 48)
    if evidence.lesson:
        forces.draw_lesson(canvas, evidence.lesson, camera)
    forces.draw_ruler(canvas, camera, (20, 44))
    canvas.finish()
    return scale


def _draw_name(canvas: Canvas, piece: Piece, camera: Camera) -> None:
    """Beside the centre of mass of a block that has room for it."""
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


def _draw_findings(canvas: Canvas, report: Report, column: FRect) -> None:
    canvas.picture(_FACES[word := summary_word(report)], (column.left + 32, column.top + 34), 64)
    top = canvas.paragraph(say(f"figure.{word}"), (column.left + 78, column.top), 40)
    if name := _plain_text(PurePath(report.file).name).strip():
        canvas.paragraph(name, (column.left + 80, top - 4), 17, column.width - 80)
    top += 40
    sentences = list(findings(report))
    for size in range(21, 11, -1):
        heights = (canvas.text_size(words, size, column.width).y + size / 2 for words in sentences)
        if top + sum(heights) <= column.bottom:
            break
    for words in sentences:
        top = canvas.paragraph(words, (column.left, top), size, column.width) + size / 2


def _draw_key(canvas: Canvas, report: Report, scale: ArrowScale | None, column: FRect) -> float:
    """From the bottom up. Returns where its top is."""
    marks = [(forces.CENTRE_OF_MASS, 20, "figure.centre")]
    if evidence_of(report).lesson:
        marks.append((forces.JOINT_CENTRE, 28, "figure.joint-centre"))
    if report.contact:
        marks.append((forces.WEAK_SPOT, 32, "figure.weakest-contact"))
    if report.weakest is not None:
        marks.append((edging(Outline.box(30, 26), forces.ALARM), 28, "figure.weakest-piece"))
    at = Vector2(column.left + 18, column.bottom - _KEY_ROW / 2)
    if scale:
        greatest = round_down(scale.newtons)
        for share, place in zip(
            (1, 0.5, 0.1), widgets.row((column.centerx, at.y), 3, 144), strict=True
        ):
            reach = Vector2(scale.length_of(greatest * share), 0)
            forces.draw_arrow(canvas, place - (reach.x / 2, 22), reach)
            canvas.text(say("figure.newtons", force=greatest * share), place + (0, 8), 17)
        canvas.paragraph(say("figure.forces"), (column.left, at.y - 74), 17)
        at.y -= 100
    for picture, width, text_id in reversed(marks):
        canvas.picture(picture, at, width)
        canvas.paragraph(say(text_id), at + (28, -12), 17)
        at.y -= 32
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


def _named(name: str) -> str:
    return say("figure.ground") if name == GROUND else say("figure.piece", name=_plain_text(name))


def _plain_text(name: str) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in name)
    return shown if len(shown) <= _LONGEST_NAME else f"{shown[: _LONGEST_NAME - 1]}…"
