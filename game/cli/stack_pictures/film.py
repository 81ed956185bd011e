"""The simulation of a stack as an animated GIF."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pygame import Surface

from cloudcastle.game.cli.stack_pictures.page import PAPER, draw_scene, frame_times, piece_at_time
from cloudcastle.game.text import say
from cloudcastle.game.ui.render.cache import SpriteCache
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.gif import gif_bytes
from cloudcastle.game.ui.render.offscreen import start_without_display
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.ground import fit_camera
from cloudcastle.game.userdata.pictures import write_picture
from cloudcastle.physics.tester.evidence import evidence_of, summary_word
from cloudcastle.physics.tester.report import Report

SIZE_PX = 800, 500

_UNITS_HIGH = 560
_FRAMES, _STILL_FRAMES = 60, 4
_FRAME_MS, _PAUSE_MS = 40, 1200


def draw_film(report: Report, path: Path, size_px: tuple[int, int] | None = None) -> None:
    """The first frame has the lesson. However long the fall, it is shown in 2.4 seconds."""
    start_without_display()
    stack, screen = evidence_of(report).stack, opaque(size_px or SIZE_PX)
    moving = frame_times(stack, report)
    ends = [path[-1].time_s for path in report.trajectories.values()]
    end_s = min(1.25 * moving[-1], max(ends)) if moving else max(ends, default=0.0)
    count = _FRAMES if moving else _STILL_FRAMES
    times = [end_s * index / (count - 1) for index in range(count)] if ends else [0.0]
    durations = [_PAUSE_MS if time_s in (0, times[-1]) else _FRAME_MS for time_s in times]
    write_picture(path, gif_bytes(zip(_frames(report, times, screen), durations, strict=True)))


def _frames(report: Report, times: list[float], screen: Surface) -> Iterator[Surface]:
    evidence, canvas = evidence_of(report), Canvas(screen, min(screen.size) / _UNITS_HIGH)
    canvas.sprites.poses = SpriteCache(0)  # a fall shows no angle twice
    stack = evidence.stack
    moments = [
        [piece_at_time(piece, report, time_s) if time_s else piece for piece in stack.pieces]
        for time_s in times
    ]
    in_sight = tuple(piece for moment in moments[::-4] for piece in moment if piece.top > 0)
    room = canvas.area.inflate(-60, -150).move(0, 5)
    camera = fit_camera(replace(stack, pieces=stack.pieces + in_sight), room)
    for time_s, moment in zip(times, moments, strict=True):
        canvas.begin(0, None)
        canvas.flood(PAPER)
        draw_scene(canvas, stack, moment, camera)
        if evidence.lesson and (report.stands or not time_s):
            forces.draw_lesson(canvas, evidence.lesson, camera)
        canvas.paragraph(say(f"figure.{summary_word(report)}"), (20, 10), 30)
        canvas.paragraph(say("figure.seconds", time=time_s), (20, 50), 18)
        forces.draw_ruler(canvas, camera, (canvas.area.right - 150, 44))
        canvas.finish()
        yield screen
