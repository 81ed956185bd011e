"""Plays the building of the lab's stack, step by step. The stack itself does not change."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from cloudcastle.game.lab.build import Build
from cloudcastle.game.referee.xray import building_order
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, Repeats
from cloudcastle.game.ui.scenes.lab.layout import TOOL, Layout
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import draw_glove, draw_pieces
from cloudcastle.game.ui.stage import Stage
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.model import Stack

STEP_S = 1.5


class Building:
    def __init__(self, stage: Stage, build: Build) -> None:
        self.build, self._stage = build, stage
        self.steps: tuple[tuple[str, ...], ...] = ()
        self.done = 0  # steps
        self.is_over = False
        work = partial(building_order, build.stack)
        self._search: Future[tuple[tuple[str, ...], ...] | None] = stage.jobs.thinker.think(work)
        self._due_s: float | None = STEP_S / 2  # to the next step, while it plays by itself

    @property
    def stack(self) -> Stack:
        """What is built so far; all of it until the order is known."""
        whole, built = self.build.stack, {name for step in self.steps[: self.done] for name in step}
        pieces = tuple(piece for piece in whole.pieces if piece.name in built)
        return replace(whole, pieces=pieces) if self.steps else whole

    def update(self, dt: float) -> None:
        if not self.steps:
            self._collect()
        elif self._due_s is not None and self.done < len(self.steps):
            self._due_s -= dt
            if self._due_s <= 0:
                self.done, self._due_s = self.done + 1, STEP_S

    def draw_plan(self, canvas: Canvas, camera: Camera) -> None:
        built = self.stack.pieces
        draw_pieces(canvas, [it for it in self.build.stack.pieces if it not in built], camera, 0.2)

    def draw(self, canvas: Canvas, layout: Layout, camera: Camera, settled: bool) -> None:
        latest = self.steps[self.done - 1] if self.done else ()
        for piece in self.stack.pieces if settled else ():
            if piece.name in latest and len(latest) > 1:
                draw_glove(canvas, piece.outline, camera.sight(piece.pose))
            if piece.name in latest:
                place = camera.to_screen(piece.inner_point)
                forces.draw_tag(
                    canvas, str(self.done), place, palette.INK, forces.bounds([piece], camera)
                )
        if latest:
            text = "lab.step-with-help" if len(latest) > 1 else "lab.step"
            words, site = say(text, step=self.done, steps=len(self.steps)), layout.site
            widgets.caption(canvas, words, (site.centerx, site.top + 64), site.width)
        button = partial(widgets.button, canvas, size=TOOL + 4, repeats=Repeats.ON_EACH_CLICK)
        for name, at, way in zip(("previous-page", "step"), layout.tools, (-1, 1), strict=False):
            can_go = 0 <= self.done + way <= len(self.steps)
            go = partial(self._go, way) if can_go else None
            button(name, at, go, key=("step", way))
        button(
            "yes", layout.tools[2], partial(setattr, self, "is_over", True), repeats=Repeats.NEVER
        )

    def _go(self, way: int) -> None:
        self.done, self._due_s = self.done + way, None

    def _collect(self) -> None:
        if not self._search.done():
            return
        if isinstance(error := self._search.exception(), InputError):
            self._stage.notices.complain(str(error))
        elif not error:
            self.steps = self._search.result() or ()
            if not self.steps:
                self._stage.notices.now("notice.no-order")
        self.is_over = not self.steps
