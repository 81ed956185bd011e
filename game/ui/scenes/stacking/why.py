""" "Why did it fall?": the last fall in slow motion, with the piece that went first marked."""

from functools import partial

from pygame import Vector2

from cloudcastle.game.referee.stacking import castle_of, judge
from cloudcastle.game.rules.stacking.moves import PiecePlaced, PiecesFell
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.session.log import Step
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.stacking.pieces import likeness, picture_of
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.castle import draw_castle
from cloudcastle.game.ui.stacks.films import play_knocks, startled_in
from cloudcastle.game.ui.stacks.pieces import RASTER_UNITS_A_MM, draw_piece, outline_mark
from cloudcastle.game.ui.stacks.xray import XRay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.physics.engine.settle import Film, Settled
from cloudcastle.physics.model import Stack

SLOW_MOTION = 0.15
LINGER_S = 1.6  # on the moment at which the first piece gives way

_AFTERMATH_S = 0.9  # of real time: the rest is pieces rocking to a halt
_TRAIL_STEP_S = 0.02
_HEADROOM = 150  # for the caption and the legend


def last_fall(table: Table) -> Step | None:
    """The latest placement, if it brought something down."""
    for step in reversed(table.session.steps):
        if any(isinstance(event, PiecePlaced) for event in step.events):
            return step if any(isinstance(event, PiecesFell) for event in step.events) else None
    return None


class WhyScene(Scene):
    def __init__(self, stage: Stage, table: Table, fall: Step, xray_on: bool = False) -> None:
        super().__init__(stage)
        assert isinstance(fall.before, Stacking)
        self._setup = fall.before.setup
        self._game_scene = stage.scene
        seat = table.seats[fall.before.seat]
        self._judging = stage.jobs.compute(partial(judge, fall.before, seat, fall.action))
        self._timeline = Timeline()
        self.xray = XRay(stage)
        self.xray.on = xray_on
        self.film: Film | None = None
        self.first = ""
        self.time_s = self._gave_way_s = 0.0

    @property
    def in_play(self) -> bool:
        return self._game_scene.in_play

    @property
    def ready(self) -> bool:
        return self.film is not None

    @property
    def moving(self) -> bool:
        return self._timeline.playing or self.xray.busy

    @property
    def marked(self) -> bool:
        return self.film is not None and self.time_s >= self._gave_way_s

    def words(self) -> str:
        if not self.marked:
            return say("button.why")
        return say("stacking.went-first", piece=say(f"thing.{likeness(self._setup, self.first)}"))

    def back(self) -> None:
        self.stage.show(self._game_scene)

    def update(self, dt: float) -> None:
        if self.film is None and self._judging.done():
            settled: Settled | None = (
                None if self._judging.exception() else self._judging.result().show
            )
            if settled is None or settled.first is None:  # the save is from other physics
                return self.back()
            self.film, self.first = settled.films[0], settled.first
            self._gave_way_s = self.film.first_to_go(frozenset([self.first]))[1]
            self._replay()
        self._timeline.update(dt)
        if self.film and self.xray.on:
            poses = self.film.poses_at(self.time_s)
            pieces = tuple(piece.at(poses[piece.name]) for piece in self.film.starts)
            self.xray.follow(Stack(castle_of(self._setup.castle).ground, pieces))

    def _replay(self) -> None:
        assert self.film
        self._timeline = Timeline()
        self._timeline.add(self._playing(self.film))

    def _playing(self, film: Film) -> Script:
        self.time_s = 0.0
        yield from self._timeline.wait(0.7)
        yield from self._run_to(film, self._gave_way_s)
        self.stage.sounds.play("hint")
        yield from self._timeline.wait(LINGER_S)
        last_knock_s = max((knock.time_s for knock in film.knocks), default=0.0)
        end_s = max(self._gave_way_s + _AFTERMATH_S, min(last_knock_s, self._gave_way_s + 2))
        yield from self._run_to(film, min(film.duration_s, end_s))

    def _run_to(self, film: Film, end_s: float) -> Script:
        start_s = self.time_s
        sizes = {piece.name: piece.outline.size for piece in film.starts}
        for share in self._timeline.over((end_s - start_s) / SLOW_MOTION):
            heard_s, self.time_s = self.time_s, start_s + share * (end_s - start_s)
            knocks = (knock for knock in film.knocks if heard_s < knock.time_s <= self.time_s)
            play_knocks(self.stage.sounds, knocks, sizes)
            yield

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        ground = Vector2(area.centerx, area.bottom - 122)
        draw_sky(canvas, ground.y)
        assert self.film
        back, again, xray = widgets.row((area.centerx, area.bottom - 52), 3, 120)
        widgets.button(canvas, "back", back, self.back, size=88, cue=not self._timeline.playing)
        self._draw_film(canvas, self.film, ground)
        widgets.button(canvas, "again", again, self._replay, size=88)
        self.xray.draw_button(canvas, xray, size=88)
        if self.xray.on:
            self.xray.draw_legend(canvas, (area.centerx, 110))
        canvas.picture("scenery/snail", (110 + 60 * self.time_s, ground.y + 40), 110)
        widgets.caption(canvas, self.words(), (area.centerx, 14), 900, size=28)

    def _draw_film(self, canvas: Canvas, film: Film, ground: Vector2) -> None:
        castle = castle_of(self._setup.castle)
        released = zip(film.starts, film.frames[0], strict=True)
        top = max(
            *(piece.at(pose).top for piece, pose in released), *(y for _, y in castle.corners)
        )
        camera = Camera(ground, min(RASTER_UNITS_A_MM, (ground.y - _HEADROOM) / top))
        draw_castle(canvas, self._setup.castle, camera)
        poses, startled = film.poses_at(self.time_s), startled_in(film, self.time_s)
        for name, pose in poses.items():
            if name != self.first:
                picture = picture_of(self._setup, name, name in startled)
                draw_piece(canvas, picture, camera.sight(pose))

        start = next(piece for piece in film.starts if piece.name == self.first)
        seen, marked = camera.sight(poses[self.first]), self.marked
        if marked:
            draw_piece(canvas, picture_of(self._setup, self.first), camera.sight(start.pose), 0.3)
            for step in range(int(self.time_s / _TRAIL_STEP_S)):
                passed = camera.sight(film.poses_at(step * _TRAIL_STEP_S)[self.first])
                canvas.picture(svg.dot(palette.DEEP_PINK), passed.centre, 11)
            draw_piece(canvas, outline_mark(start.outline, palette.DEEP_PINK), seen)
        draw_piece(canvas, picture_of(self._setup, self.first, marked), seen)
        self.xray.draw(canvas, camera)
        if self.time_s == self._gave_way_s:
            widgets.pointing_hand(canvas, seen.centre + (0, 14))
