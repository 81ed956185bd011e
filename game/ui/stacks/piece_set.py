"""Named pieces that each have a home: they stand, tumble, and fly to and from it."""

from collections.abc import Callable, Mapping
from itertools import chain, pairwise
from typing import Generic, TypeVar

from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.films import play_knocks, startled_in
from cloudcastle.game.ui.stacks.flights import Flights
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease
from cloudcastle.physics.engine.settle import Film, Settled
from cloudcastle.physics.model import Outline, Pose

Layout = TypeVar("Layout")


class PieceSet(Generic[Layout]):
    """A screen says where the homes are, and what each piece looks like."""

    def __init__(
        self,
        outlines: dict[str, Outline],
        poses: dict[str, Pose],
        layout: Layout,
        timeline: Timeline,
        sounds: Sounds,
    ) -> None:
        self.outlines, self.poses, self.layout = outlines, poses, layout
        self.held: str | None = None
        self.film_s = 0.0  # how far the last film has run
        self._timeline, self._sounds = timeline, sounds
        self._flights = Flights()
        self._startled: set[str] = set()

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

    def roll_film(self, film: Film) -> Script:
        """In real time, with the knocks as they come."""
        sizes = {name: outline.size for name, outline in self.outlines.items()}
        heard_s = -1.0
        for share in self._timeline.over(film.duration_s):
            time_s = self.film_s = share * film.duration_s
            self.poses.update(film.poses_at(time_s))
            self._startled |= startled_in(film, time_s)
            knocks = (knock for knock in film.knocks if heard_s < knock.time_s <= time_s)
            play_knocks(self._sounds, knocks, sizes)
            heard_s = time_s
            yield

    def is_at_home(self, name: str) -> bool:
        return not (name in self.poses or name in self._flights or name == self.held)

    def rearrange(self, poses: Mapping[str, Pose]) -> Script:
        """Flies each piece that is elsewhere to its pose, and those without one home."""
        for name, outline in self.outlines.items():
            start, end = self.poses.get(name), poses.get(name)
            if (start or end) and not (start and end and outline.travel(start, end) < 1):
                self._flights.launch(name, self._place_of(name))
                (self._leave_pile if end else self._join_pile)(name)
        self.poses = dict(poses)
        if self._flights:
            self._sounds.play("whoosh")
            for before, share in pairwise(chain([0.0], self._timeline.over(0.8))):
                self._flights.advance(share - before)
                yield
        self._flights, self._startled = Flights(), set()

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
                self._sounds.play("oops")
                yield from self._timeline.wait(0.6)
                yield from self.rearrange(
                    {name: pose for name, pose in self.poses.items() if name not in film.lifted}
                )

    def draw_standing(self, canvas: Canvas, camera: Camera) -> None:
        for name, pose in self.poses.items():
            if name not in self._flights:
                self.draw(canvas, name, camera.sight(pose))

    def draw_flights(self, canvas: Canvas) -> None:
        for name in self.outlines:
            if name in self._flights:
                self.draw(canvas, name, self._flights.seen(name, self._place_of(name)))

    def draw(self, canvas: Canvas, name: str, seen: Sighting, alpha: float = 1.0) -> None:
        draw_piece(canvas, self.picture(name), seen, alpha)

    def _place_of(self, name: str) -> Sighting:
        return self.camera.sight(self.poses[name]) if name in self.poses else self.home(name)

    def _leave_pile(self, name: str) -> None:
        """For homes that several pieces share."""

    def _join_pile(self, name: str) -> None:
        pass
