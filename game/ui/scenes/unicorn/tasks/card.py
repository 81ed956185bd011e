"""One try at a task: its clock, its cue, the press and the ending."""

from collections.abc import Callable
from typing import Any

from pygame import Vector2

from cloudcastle.game.protocol import Action, Tasks
from cloudcastle.game.referee.tasks.skill import PATH_HZ, Attempt
from cloudcastle.game.referee.unicorn import skill_for
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.unicorn.tasks import fountains
from cloudcastle.game.ui.scenes.unicorn.tasks.view import Moment, View, place
from cloudcastle.game.ui.scenes.unicorn.tasks.volcano import VolcanoView
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease, hump
from cloudcastle.physics.model import Pose

WIDTH, HEIGHT = 760, 520

_VIEWS: dict[Task, type[View[Any]]] = {
    Task.COIN: fountains.CoinView,
    Task.WINGS: fountains.WingsView,
    Task.GEM: fountains.GemView,
    Task.FIREBALL: fountains.FireballView,
    Task.VOLCANO: VolcanoView,
}
_RUN_UP_MS = 700  # a child who waits for the glow is too late, so a ring closes in before it
_SPRING_S, _CATCH_S, _ENDING_S = 0.2, 0.6, 1.4
_BUTTON, _PRIZE = 92, 190


class TaskCard:
    def __init__(
        self,
        stage: Stage,
        timeline: Timeline,
        task: Task,
        tasks: Tasks,
        send: Callable[[Action], None],
    ) -> None:
        self.task = task
        self._sounds, self._timeline, self._send = stage.sounds, timeline, send
        self._skill = skill_for(task, tasks)
        self._view = _VIEWS[task](self._skill)
        self._now = Moment(0.0, self._skill.pose(0))
        self._running = True  # by its own clock, until a press or a script takes over

    @property
    def best_moment(self) -> bool:
        """Whether a press now would win."""
        return self._running and self._skill.attempt(round(self._now.ms)).won

    def update(self, dt: float) -> None:
        if self._running:
            self._turn_to(self._now.ms + 1000 * dt)

    def act_out(self, action: TrySkill) -> Script:
        """The motion repeats, so a long wait is cut to less than one round and a run-up."""
        self._running = False
        start = self._now.ms
        lead = ((action.pressed_ms or 0) - start - _RUN_UP_MS) % self._skill.period_ms + _RUN_UP_MS
        for share in self._timeline.over(lead / 1000):
            self._turn_to(start + lead * share)
            yield
        self._sounds.play("tap")

    def show(self, show: object, won: bool) -> Script:
        self._running = False
        if isinstance(show, Attempt) and show.won == won:
            self._sounds.play(self._view.press_sound)
            yield from self._flying(show) if show.path else self._catching(won)
        self._now.sprung, self._now.won = 1.0, won
        self._sounds.play("match" if won else "miss")
        for self._now.ending in self._timeline.over(_ENDING_S):
            yield

    def draw(self, canvas: Canvas, centre: Vector2, waiting: bool) -> None:
        view, now, card = self._view, self._now, box(centre, WIDTH, HEIGHT)
        canvas.panel(card, radius=48, opacity=1)
        canvas.picture(view.backdrop, centre, WIDTH)
        view.draw_behind(canvas, centre, now)
        if not now.sprung:
            self._draw_cue(canvas, centre)
        if not now.won:
            view.draw_treasure(canvas, centre, now)
        view.draw_in_front(canvas, centre, now)
        if now.won or now.ending:
            self._draw_ending(canvas, centre)
        if waiting and self._running:
            canvas.target("task", card, self._press, f"task.{self.task}", cue=True)

    def _press(self) -> None:
        self._running = False
        self._send(TrySkill(self.task, round(self._now.ms)))

    def _turn_to(self, ms: float) -> None:
        beat = self._view.beat(ms)
        if beat and beat != self._view.beat(self._now.ms):
            self._sounds.play(f"hop-{beat}", 0.6)
        self._now.ms, self._now.pose = ms, self._skill.pose(ms)

    def _flying(self, attempt: Attempt) -> Script:
        path, heard, pressed_ms = attempt.path, 0, self._now.ms
        seconds = (len(path) - 1) / PATH_HZ
        for share in self._timeline.over(seconds):
            step, part = divmod(share * (len(path) - 1), 1)
            self._now.pose = path[int(step)].towards(path[min(int(step) + 1, len(path) - 1)], part)
            self._now.sprung = min(1.0, share * seconds / _SPRING_S)
            self._now.ms = pressed_ms + 1000 * seconds * share
            if (knocks := sum(at <= share * seconds for at in attempt.knocks_s)) > heard:
                heard = knocks
                self._sounds.play(f"knock-{knocks % 3 + 1}", 0.6)
            yield

    def _catching(self, won: bool) -> Script:
        start, pressed_ms = self._now.pose, self._now.ms
        for share in self._timeline.over(_CATCH_S):
            self._now.sprung = min(1.0, share * _CATCH_S / _SPRING_S)
            if won:
                self._now.pose = start.towards(Pose(*self._view.spot), ease(self._now.sprung))
            else:
                dart_ms = self._view.escape_ms(pressed_ms) - pressed_ms
                self._now.ms = pressed_ms + dart_ms * share * (2 - share)
                self._now.pose = self._skill.pose(self._now.ms)
            yield

    def _draw_cue(self, canvas: Canvas, centre: Vector2) -> None:
        spot, button = centre + self._view.spot, centre + self._view.button
        size = self._view.ring
        lit = self._skill.glows(round(self._now.ms))
        wait_ms = -self._skill.lateness_ms(self._now.ms) - self._skill.slack_ms
        far = round(wait_ms / _RUN_UP_MS * 24) / 24 if 0 < wait_ms < _RUN_UP_MS else float(not lit)
        ring = svg.ring(size, size, palette.GOLD)
        canvas.picture(svg.halo(palette.GLOW), spot, 1.4 * size, alpha=lit)
        canvas.picture(ring, spot, size)
        canvas.picture(ring, spot, size, scale=1 + 0.3 * far, alpha=1 - far)
        if lit:
            canvas.picture(svg.halo(palette.GLOW), button, 1.5 * _BUTTON)
            particles.sparkles(canvas, spot, 0.6 * size, 0.6)
        canvas.picture("tasks/press-now" if lit else "tasks/press", button, _BUTTON)

    def _draw_ending(self, canvas: Canvas, centre: Vector2) -> None:
        now = self._now
        risen = ease(2.5 * now.ending)
        if not now.won:
            heart = centre + self._view.button - (0, 14 * hump(2 * now.ending % 1))
            canvas.picture("scenery/heart", heart, 76, scale=risen)
        elif self._view.is_prize:
            at = centre + place(now.pose) * (1 - risen)
            small = self._view.size / _PRIZE
            canvas.picture(svg.halo(palette.GLOW), at, 330, scale=round(risen, 1))
            canvas.picture(self._view.treasure, at, _PRIZE, scale=small + (1 - small) * risen)
            particles.sparkles(canvas, at, 150, 2 * now.ending % 1)
