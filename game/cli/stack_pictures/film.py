"""A stack's simulation, or its building, as an animated GIF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from cloudcastle.game.cli.stack_pictures import page
from cloudcastle.game.text import say
from cloudcastle.game.ui.render.cache import SpriteCache
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.gif import gif_bytes
from cloudcastle.game.ui.render.offscreen import start_without_display
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.ground import fit_camera
from cloudcastle.game.userdata.pictures import write_picture
from cloudcastle.physics.model import Piece
from cloudcastle.physics.tester import description
from cloudcastle.physics.tester.report import Report

SIZE_PX = 800, 500

_UNITS_HIGH = 560
_FRAMES, _STILL_FRAMES, _FRAMES_A_STEP = 60, 4, 8
_FRAME_MS, _STEP_MS, _PAUSE_MS = 40, 400, 1200


class _Frame(NamedTuple):
    pieces: Sequence[Piece]
    caption: str
    duration_ms: int


def draw_film(report: Report, path: Path, size_px: tuple[int, int] | None = None) -> None:
    start_without_display()
    frames = list(_building(report) if report.build_order else _simulated(report))
    write_picture(path, gif_bytes(_drawn(report, frames, opaque(size_px or SIZE_PX))))


def _simulated(report: Report) -> Iterator[_Frame]:
    """However long the fall, it is shown in 2.4 seconds."""
    stack = report.stack
    moving = page.frame_times(stack, report)
    ends = [path[-1].time_s for path in report.trajectories.values()]
    end_s = min(1.25 * moving[-1], max(ends)) if moving else max(ends, default=0.0)
    count = _FRAMES if moving else _STILL_FRAMES
    yield _Frame(stack.pieces, say("figure.seconds", time=0), _PAUSE_MS)
    for index in range(1, count if ends else 0):
        time_s = end_s * index / (count - 1)
        pieces = [page.piece_at_time(piece, report, time_s) for piece in stack.pieces]
        duration_ms = _PAUSE_MS if index == count - 1 else _FRAME_MS
        yield _Frame(pieces, say("figure.seconds", time=time_s), duration_ms)


def _building(report: Report) -> Iterator[_Frame]:
    """It opens on the finished stack, and then each step's pieces are lowered into place."""
    pieces, steps = {piece.name: piece for piece in report.stack.pieces}, report.build_order or ()
    yield _Frame([*pieces.values()], f"In {len(steps)} steps" * (len(steps) > 1), _PAUSE_MS)
    built: list[Piece] = []
    count = max(1, min(_FRAMES_A_STEP, 3 * _FRAMES // len(steps)))
    for number, step in enumerate(steps, 1):
        caption = f"Step {number}" + f": {len(step)} pieces at once" * (len(step) > 1)
        new = [pieces[name] for name in step]
        for left in reversed(range(count)):
            lift = report.size_mm[1] / 8 * (left / count) ** 2
            lowered = [piece.at(piece.pose.moved(dy=lift)) for piece in new]
            yield _Frame([*built, *lowered], caption, _FRAME_MS if left else _STEP_MS)
        built += new


def _drawn(report: Report, frames: list[_Frame], screen: Surface) -> Iterator[tuple[Surface, int]]:
    stack, marks = report.stack, description.marks(report)
    canvas = Canvas(screen, min(screen.size) / _UNITS_HIGH)
    canvas.sprites.poses = SpriteCache(0)  # a fall shows no angle twice
    in_sight = tuple(piece for frame in frames[::-4] for piece in frame.pieces if piece.top > 0)
    room = canvas.area.inflate(-60, -150).move(0, 5)
    camera = fit_camera(replace(stack, pieces=stack.pieces + in_sight), room)
    for frame in frames:
        canvas.begin(0, None)
        canvas.flood(page.PAPER)
        page.draw_scene(canvas, stack, frame.pieces, camera)
        if marks.lever and (report.stands or frame is frames[0]):
            forces.draw_lever(canvas, marks.lever, camera)
        page.draw_steps(canvas, frame.pieces, marks, camera)
        canvas.paragraph(description.TITLES[report.verdict], (20, 10), 30)
        canvas.paragraph(frame.caption or " ", (20, 50), 18)
        forces.draw_ruler(canvas, camera, (canvas.area.right - 150, 44))
        canvas.finish()
        yield screen, frame.duration_ms
