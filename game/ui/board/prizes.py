"""What she has just won: each thing is held up, and then flies into her book."""

from collections.abc import Callable
from functools import partial

from pygame import Surface, Vector2
from pygame.transform import smoothscale_by

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import buttons, particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, arc, ease, hump
from cloudcastle.game.ui.widgets.stickers import draw_sticker

Prize = Callable[[Canvas, Vector2, float], None]  # draws it at a place and a scale

BOOK = 104
_STICKER, _PHOTO_WIDTH, _IN_THE_BOOK = 230, 440, 0.12
_GROWS_S, _HELD_S, _FLIES_S, _GULP_S = 0.25, 0.7, 0.55, 0.2


class Prizes:
    def __init__(self, stage: Stage) -> None:
        self.count = 0  # of those that have been given
        self._stage, self._timeline = stage, Timeline()
        self._shown: Prize | None = None
        self._grown = self._flown = self._gulped = 0.0

    @property
    def moving(self) -> bool:
        return self._timeline.playing

    def give_sticker(self, sticker: str) -> None:
        colour = palette.RAINBOW[self.count % len(palette.RAINBOW)]
        self.give(
            lambda canvas, at, scale: draw_sticker(canvas, sticker, colour, _STICKER, at, scale)
        )

    def give_photo(self, photo: Callable[[], Surface]) -> None:
        """It is not asked for until it is shown."""
        self.give(lambda canvas, at, scale: _draw_photo(photo(), canvas, at, scale))

    def give(self, prize: Prize) -> None:
        self.count += 1
        self._timeline.add(self._giving(prize))

    def wait(self, seconds: float) -> None:
        self._timeline.add(self._timeline.wait(seconds))

    def update(self, dt: float) -> None:
        self._timeline.pace = self._stage.settings.speed
        self._timeline.update(dt)

    def _giving(self, prize: Prize) -> Script:
        over, sounds = self._timeline.over, self._stage.sounds
        self._shown, self._flown = prize, 0.0
        sounds.play("crystal")
        for self._grown in over(_GROWS_S):
            yield
        yield from self._timeline.wait(_HELD_S)
        sounds.play("whoosh", 0.5)
        for self._flown in over(_FLIES_S):
            yield
        self._shown = None
        sounds.play("match")
        for self._gulped in over(_GULP_S):
            yield

    def draw(self, canvas: Canvas, held_at: Vector2, book: Vector2, player: str | None) -> None:
        """The book comes with the first prize. A click opens it, if it is given its `player`."""
        if not self.count:
            return
        scale = buttons.liveliness(canvas, "album", False) + 0.25 * hump(self._gulped)
        canvas.picture("buttons/album", book, BOOK, scale=1 if canvas.calm else scale)
        if player:
            opened = partial(self._stage.visit, "album", player=player, behind=self._stage.scene)
            canvas.target("album", box(book, BOOK), opened, "button.album")
        if 0 < self._gulped < 1:
            particles.sparkles(canvas, book, BOOK, self._gulped)
        if self._shown and canvas.calm:
            self._shown(canvas, held_at, 1.0)
        elif self._shown:
            scale = ease(self._grown) * (1 - (1 - _IN_THE_BOOK) * ease(self._flown))
            self._shown(canvas, arc(held_at, book, self._flown, 90), max(0.05, round(scale, 2)))


def _draw_photo(photo: Surface, canvas: Canvas, centre: Vector2, scale: float) -> None:
    by = canvas.px(_PHOTO_WIDTH) / max(photo.size)
    small = canvas.sprites.originals.get((photo, by), lambda: smoothscale_by(photo, by))
    shown = canvas.sprites.poses.get((small, scale), lambda: smoothscale_by(small, scale))
    frame = Vector2(shown.size) / canvas.unit + Vector2(8 + 14 * scale)
    canvas.panel(box(centre, *frame), 8, palette.WHITE, palette.LILAC, opacity=1)
    canvas.surface(shown, centre)
