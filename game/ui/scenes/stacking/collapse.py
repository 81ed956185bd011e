"""Stages a fall from the referee's film: a close-up, a held breath, the crash, and a laugh."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from cloudcastle.game.text import say
from cloudcastle.game.ui.scenes.stacking.layout import View
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.scenes.stacking.scenery import Scenery
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.physics.engine.settle import Film
from cloudcastle.physics.model import Piece

WOBBLE_S, TIPPING_S = 0.1, 0.1  # of the film, before and after a piece gives way
SLOW_SPEED, CRASH_SPEED = 0.16, 0.7

_EVERY = 6  # of the film's frames, one is looked at


def view_of(films: Sequence[Film]) -> View:
    """As close as keeps every piece in sight, wherever it rolls."""
    height_mm = reach_mm = 1.0
    for film in films:
        for frame in (*film.frames[::_EVERY], film.frames[-1]):
            for piece, pose in zip(film.starts, frame, strict=True):
                height_mm = max(height_mm, pose.y + piece.outline.radius)
                reach_mm = max(reach_mm, abs(pose.x) + piece.outline.radius)
    return View(height_mm, reach_mm, close_up=True)


class Collapse:
    def __init__(
        self,
        stage: Stage,
        timeline: Timeline,
        pieces: Pieces,
        scenery: Scenery,
        remark: Callable[[str], None],
    ) -> None:
        self._settings, self._sounds, self._timeline = stage.settings, stage.sounds, timeline
        self._pieces, self._scenery, self._remark = pieces, scenery, remark

    def show(self, films: Sequence[Film], seen_s: float) -> Script:
        """`seen_s` is how much of the first film was seen live, in the real hand."""
        pieces, film = self._pieces, films[0]
        _, tips_s = film.first_to_go(film.lifted)
        slowly = not self._settings.reduced_motion
        pieces.film_s = seen_s
        yield from pieces.roll_to(film, tips_s - WOBBLE_S)

        self._sounds.play("gasp")
        self._scenery.mood = "gasp"
        pieces.feelings.react(pieces.outlines, Mood.NERVOUS, 1.2)
        pieces.feelings.react(film.lifted, Mood.GASP, 1.2)
        tipping = pieces.roll_to(film, tips_s + TIPPING_S, SLOW_SPEED if slowly else 1)
        for _ in zip_longest(pieces.look_at(view_of(films)), tipping):
            yield
        yield from pieces.roll_to(film, _last_stir_s(film), CRASH_SPEED if slowly else 1)
        pieces.poses.update(film.poses_at(film.duration_s))
        yield from self._laugh(film.lifted)
        yield from pieces.send_home(film.lifted)
        for film in films[1:]:  # what the fallen pieces had propped up
            yield from pieces.roll_film(film) if film.lifted else ()
            pieces.poses.update(film.poses_at(film.duration_s))
            yield from pieces.send_home(film.lifted)

    def _laugh(self, fallen: frozenset[str]) -> Script:
        pieces = self._pieces
        self._remark(say("stacking.fell"))
        self._sounds.play("oops")
        pieces.feelings.react(fallen, Mood.DIZZY, 2)
        yield from self._timeline.wait(1.0)
        self._sounds.play("giggle")
        self._scenery.mood = "laugh"
        pieces.feelings.react(pieces.outlines, Mood.GIGGLE, 2)
        yield from self._timeline.wait(0.8)


def _last_stir_s(film: Film) -> float:
    """After this no piece is a millimetre from where it comes to rest, so nobody need wait."""
    ends = list(map(Piece.at, film.starts, film.frames[-1]))
    for number in reversed(range(0, len(film.frames), _EVERY)):
        for end, pose in zip(ends, film.frames[number], strict=True):
            turned_mm = abs(pose.angle - end.pose.angle) * end.outline.radius
            if abs(pose.x - end.pose.x) + abs(pose.y - end.pose.y) + turned_mm > 1:
                return film.duration_s * (number + _EVERY) / len(film.frames)
    return film.duration_s
