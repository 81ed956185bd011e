"""Named pieces that each have a home: they stand, tumble, and fly to and from it."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.films import play_knocks, startled_in
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease
from cloudcastle.physics.engine.settle import Film, Settled
from cloudcastle.physics.model import Outline, Pose

Layout = TypeVar("Layout")


class Troupe(Generic[Layout]):
    """A screen says where the homes are, and what each piece looks like."""

    def __init__(
        self,
        outlines: dict[str, Outline],
        poses: dict[str, Pose],
        timeline: Timeline,
        sounds: Sounds,
    ) -> None:
        self.outlines, self.poses = outlines, poses
        self.held: str | None = None
        self.film_s = 0.0  # how far the last film has run
        self._timeline, self._sounds = timeline, sounds
        self._flights: dict[str, Pose | None] = {}  # where each set out; None is its home
        self._flown = 0.0
        self._startled: set[str] = set()

    def camera(self, layout: Layout) -> Camera:
        raise NotImplementedError

    def home(self, layout: Layout, name: str) -> Sighting:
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

    def rearrange(self, poses: Mapping[str, Pose]) -> Script:
        """Flies each piece that is elsewhere to its pose, and those without one home."""
        before, self.poses = self.poses, dict(poses)
        for name in self.outlines:
            start, end = before.get(name), poses.get(name)
            if start and end and self.outlines[name].travel(start, end) < 1:
                continue
            if start or end:
                self._flights[name] = start
                (self._leave_pile if end else self._join_pile)(name)
        if self._flights:
            self._sounds.play("whoosh")
            for self._flown in self._timeline.over(0.8):
                yield
        self._flights, self._flown, self._startled = {}, 0.0, set()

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

    def draw_flights(self, canvas: Canvas, layout: Layout) -> None:
        camera = self.camera(layout)
        for name, set_out in self._flights.items():
            start, end = (
                camera.sight(pose) if pose else self.home(layout, name)
                for pose in (set_out, self.poses.get(name))
            )
            self.draw(canvas, name, start.flown(end, self._flown))

    def draw(self, canvas: Canvas, name: str, seen: Sighting, alpha: float = 1.0) -> None:
        draw_piece(canvas, self.picture(name), seen, alpha)

    def _leave_pile(self, name: str) -> None:
        """For homes that several pieces share."""

    def _join_pile(self, name: str) -> None:
        pass
