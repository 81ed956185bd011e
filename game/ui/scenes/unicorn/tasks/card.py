"""One try at a task, which a person plays or everyone watches."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Vector2

from cloudcastle.game.protocol import Action
from cloudcastle.game.referee.tasks.skill import FILM_HZ, Attempt, Skill
from cloudcastle.game.referee.tasks.steered import Steered
from cloudcastle.game.rules.unicorn.state import Setup, Task
from cloudcastle.game.ui.input.intents import Intent, Nudge
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.unicorn.tasks import fountains, tally
from cloudcastle.game.ui.scenes.unicorn.tasks.tries import Try, try_for
from cloudcastle.game.ui.scenes.unicorn.tasks.view import Moment, View, place
from cloudcastle.game.ui.scenes.unicorn.tasks.volcano import VolcanoView
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, awaited, ease
from cloudcastle.game.ui.widgets.die import Die

WIDTH, HEIGHT = 760, 520

_VIEWS: dict[Task, type[View[Any]]] = {
    Task.COIN: fountains.CoinView,
    Task.WINGS: fountains.WingsView,
    Task.GEM: fountains.GemView,
    Task.FIREBALL: fountains.FireballView,
    Task.VOLCANO: VolcanoView,
}
_SPRING_S, _ENDING_S, _BRIEF_S = 0.2, 1.0, 2.0
_DEAF_S = 0.7  # a click that was meant to hurry her pawn must not be taken as her try
_PRIZE, _DIE = 190, 104


class TaskCard:
    def __init__(self, stage: Stage, timeline: Timeline, skill: Skill, misses: int) -> None:
        self.skill = skill
        self.now = Moment(skill.waiting(0, 0))
        self._stage, self._timeline, self._misses = stage, timeline, misses
        self._view = _VIEWS[skill.task](skill)
        self._centre = Vector2()
        self._is_among_buttons = False  # the focus has left the card, so the arrows are its own
        self._open_s = 0.0
        self._try: Try | None = None
        self._was_steered = False  # by a person, so all have seen how it went
        self._winning: list[str] = []
        self._die: Die | None = None
        self._thrown: str | None = None

    def offer(self, send: Callable[[Action], None]) -> None:
        """Lets a person try."""

        def finish(action: Action) -> None:
            self._try, self._was_steered = None, isinstance(self.skill, Steered)
            send(action)

        self._try = try_for(self.skill, Vector2(self._view.axis), finish)

    @property
    def is_waiting(self) -> bool:
        return self._open_s >= _DEAF_S and not (self._try and self._try.has_begun)

    def gestures(self) -> list[Gesture]:
        waiting = self._try and self.is_waiting
        return [self._view.gesture(self._centre, self.now)] if waiting else []

    def handle(self, intent: Intent) -> bool:
        if not self._try or (isinstance(intent, Nudge) and self._is_among_buttons):
            return False
        return self._try.handle(intent, self._centre)

    def update(self, dt: float) -> None:
        self._open_s += dt
        if trying := self._try:
            trying.update(dt)
            if len(trying.frame.caught) > len(self.now.frame.caught):
                self._stage.sounds.play(f"hop-{len(trying.frame.caught) % 3 + 1}")
            self.now.frame = trying.frame

    def show_what_wins(self, setup: Setup) -> None:
        """For a try with the dice."""
        faces = [f"white-unicorn/die-{face}" for face in sorted(set(setup.winning_faces))]
        self._winning = ["white-unicorn/coin"] if self.skill.task is Task.COIN else faces

    def roll(self, die: Die, face: str) -> Script:
        self._die = die
        self._stage.sounds.play("die")
        yield from die.tumble(self._timeline, face)
        self._thrown = face

    def show(self, judged: object, won: bool) -> Script:
        """The referee's film or, where there is none with this result, an example."""
        if isinstance(judged, Attempt) and judged.won == won and judged.film:
            attempt = judged
        else:
            example = self._stage.jobs.compute(partial(self.skill.example, won))
            attempt = yield from awaited(example)
        if attempt.film and not self._was_steered:
            yield from self._playing(attempt)
        self.now.sprung, self.now.won = 1.0, won
        self._stage.sounds.play("match" if won else "miss")
        for self.now.ending in self._timeline.over(_ENDING_S, hurried=not won):  # she may tap on
            yield

    def draw(self, canvas: Canvas, centre: Vector2, waiting: bool) -> None:
        view, now, card = self._view, self.now, box(centre, WIDTH, HEIGHT)
        self._centre, self._is_among_buttons = centre, canvas.pointed not in (None, "task")
        canvas.panel(card, radius=48, opacity=1)
        canvas.picture(view.backdrop, centre, WIDTH)
        view.draw_behind(canvas, centre, now)
        if self._try and not self._try.has_begun:
            view.draw_cue(canvas, centre, now)
            if waiting and self.is_waiting:
                canvas.target("task", card, self._try.press, f"task.{self.skill.task}", cue=True)
        if not now.won:
            view.draw_treasure(canvas, centre, now)
        view.draw_in_front(canvas, centre, now)
        if now.ending:
            self._draw_ending(canvas, centre)
        above = Vector2(0, -tally.HEIGHT / 2 - 6)
        missed = bool(now.ending and not now.won)
        tally.draw_tries(canvas, above + card.topleft, self.skill.task, self._misses, missed)
        if self._winning:
            tally.draw_winning(canvas, above + card.topright, self._winning, self._thrown)
        if self._die:
            self._draw_die(canvas, self._die, Vector2(card.topright) + (-80, 76))

    def _playing(self, attempt: Attempt) -> Script:
        film, heard, sounds = attempt.film, 0, self._stage.sounds
        seconds = len(film) / FILM_HZ
        sounds.play(self._view.press_sound)
        for share in self._timeline.over(min(seconds, _BRIEF_S) if self._winning else seconds):
            self.now.frame = film[round(share * (len(film) - 1))]
            self.now.sprung = min(1.0, share * seconds / _SPRING_S)
            if (knocks := sum(at <= share * seconds for at in attempt.knocks_s)) > heard:
                heard = knocks
                sounds.play(f"knock-{knocks % 3 + 1}", 0.6)
            yield

    def _draw_die(self, canvas: Canvas, die: Die, centre: Vector2) -> None:
        die.draw(canvas, centre, _DIE)
        if self._thrown and self.now.ending:
            mark = "buttons/yes" if self._thrown in self._winning else "scenery/cross"
            canvas.picture(mark, centre + (42, 42), 52)

    def _draw_ending(self, canvas: Canvas, centre: Vector2) -> None:
        now = self.now
        risen = ease(2.5 * now.ending)
        if now.won and self._view.is_prize:
            at = centre + place(now.frame.pose) * (1 - risen)
            small = self._view.size / _PRIZE
            canvas.picture(svg.halo(palette.GLOW), at, 330, scale=round(risen, 1))
            canvas.picture(self._view.treasure, at, _PRIZE, scale=small + (1 - small) * risen)
            particles.sparkles(canvas, at, 150, 2 * now.ending % 1)
