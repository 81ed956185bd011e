"""Named pieces that each have a home: they stand, tumble, and fly to and from it."""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, pairwise
from typing import Generic, TypeVar

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.faces import Feelings, Mood, draw_with_mood
from cloudcastle.game.ui.stacks.films import play_knocks
from cloudcastle.game.ui.stacks.flights import Flights
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease
from cloudcastle.physics.engine.settle import Film, Settled
from cloudcastle.physics.engine.world import Knock
from cloudcastle.physics.model import Outline, Piece, Pose

TEETER_S, TEETER_SPEED = 0.16, 0.3  # of the film, round the moment when a piece gives way

Layout = TypeVar("Layout")


class PieceSet(Generic[Layout]):
    """A screen says where the homes are, and what each piece looks like."""

    def __init__(
        self,
        outlines: dict[str, Outline],
        poses: dict[str, Pose],
        layout: Layout,
        timeline: Timeline,
        stage: Stage,
    ) -> None:
        self.outlines, self.poses, self.layout = outlines, poses, layout
        self.held: str | None = None
        self.film_s = 0.0  # how far the last film has run
        self.feelings = Feelings(stage.jobs)
        self._timeline, self._sounds, self._settings = timeline, stage.sounds, stage.settings
        self._flights = Flights()

    @property
    def camera(self) -> Camera:
        raise NotImplementedError

    def home(self, name: str) -> Sighting:
        raise NotImplementedError

    def picture(self, name: str) -> str:
        raise NotImplementedError

    def take(self, name: str) -> None:
        self.held = name
        self._leave_pile(name)

    def put_back(self) -> None:
        name, self.held = self.held, None
        if name:
            self._join_pile(name)

    def roll_film(self, film: Film, from_s: float = 0.0) -> Script:
        """In real time, with the knocks as they come. Only a teeter is slowed."""
        self.film_s = from_s
        teeter_s = film.first_to_go(film.lifted)[1] if film.lifted else -math.inf
        if teeter_s > from_s and not self._settings.reduced_motion:
            yield from self.roll_to(film, teeter_s - TEETER_S / 2)
            self._sounds.play("gasp")
            yield from self.roll_to(film, teeter_s + TEETER_S / 2, TEETER_SPEED)
        yield from self.roll_to(film, film.duration_s)

    def show_motion(self, poses: Mapping[str, Pose], knocks: Iterable[Knock], dt: float) -> None:
        """One frame of the physics, with its sounds and its gasps."""
        self.poses.update(poses)
        play_knocks(
            self._sounds, knocks, {name: outline.size for name, outline in self.outlines.items()}
        )
        moving = (
            Piece(name, self.outlines[name], pose)
            for name, pose in poses.items()
            if name != self.held
        )
        self.feelings.notice(moving, dt)

    def roll_to(self, film: Film, end_s: float, speed: float = 1.0) -> Script:
        start_s, end_s = self.film_s, max(self.film_s, min(end_s, film.duration_s))
        for share in self._timeline.over((end_s - start_s) / speed):
            before_s, self.film_s = self.film_s, start_s + share * (end_s - start_s)
            knocks = [knock for knock in film.knocks if before_s <= knock.time_s < self.film_s]
            self.show_motion(film.poses_at(self.film_s), knocks, self.film_s - before_s)
            yield

    def is_at_home(self, name: str) -> bool:
        return not (name in self.poses or name in self._flights or name == self.held)

    def rearrange(self, poses: Mapping[str, Pose]) -> Script:
        """Flies each piece that is elsewhere to its pose, and those without one home."""
        for name, outline in self.outlines.items():
            start, end = self.poses.get(name), poses.get(name)
            if (start or end) and not (start and end and outline.travel(start, end) < 1):
                self._flights.launch(name, self._place_of(name))
                self.feelings.react([name], Mood.GIGGLE, 1.2)
                (self._leave_pile if end else self._join_pile)(name)
        self.poses = dict(poses)
        if self._flights:
            self._sounds.play("whoosh")
            for before, share in pairwise(chain([0.0], self._timeline.over(0.8))):
                self._flights.advance(share - before)
                yield
        self._flights = Flights()

    def lower(self, name: str, film: Film) -> Script:
        """The gentle hand sets a piece down before the film begins."""
        release, let_go = self.poses[name], film.poses_at(0)[name]
        if release.y - let_go.y > 1:
            for share in self._timeline.over(0.25 + min(1.0, (release.y - let_go.y) / 600)):
                self.poses[name] = release.towards(let_go, ease(share))
                yield
            self._sounds.play("knock-1", 0.25)

    def show_settling(self, settled: Settled, on_a_fall: Callable[[], None]) -> Script:
        for film in settled.films:
            yield from self.roll_film(film)
            if film.lifted:
                on_a_fall()
                self.feelings.react(film.lifted, Mood.GASP)
                self._sounds.play("oops")
                yield from self._timeline.wait(0.35)
                self._sounds.play("giggle")
                yield from self.send_home(film.lifted)

    def send_home(self, names: frozenset[str]) -> Script:
        return self.rearrange({name: at for name, at in self.poses.items() if name not in names})

    def draw_standing(self, canvas: Canvas, camera: Camera) -> None:
        for name, pose in self.poses.items():
            if name not in self._flights:
                self.draw(canvas, name, camera.sight(pose))

    def draw_flights(self, canvas: Canvas) -> None:
        for name in self.outlines:
            if name in self._flights:
                self.draw(canvas, name, self._flights.seen(name, self._place_of(name)))

    def draw(self, canvas: Canvas, name: str, seen: Sighting, alpha: float = 1.0) -> None:
        draw_with_mood(
            canvas, self.picture(name), seen, self.feelings.mood(canvas, name, seen), alpha
        )

    def _place_of(self, name: str) -> Sighting:
        return self.camera.sight(self.poses[name]) if name in self.poses else self.home(name)

    def _leave_pile(self, name: str) -> None:
        """For homes that several pieces share."""

    def _join_pile(self, name: str) -> None:
        pass
