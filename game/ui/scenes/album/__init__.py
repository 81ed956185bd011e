"""The album of finished castles."""

import io
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface, Vector2
from pygame.transform import smoothscale_by

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.render.surfaces import with_alpha
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.gallery import Exhibit, Gallery
from cloudcastle.game.userdata.photos import read_photos

_LARGE = Vector2(1000, 660)


def _load(path: Path) -> Surface:
    return with_alpha(pygame.image.load(io.BytesIO(path.read_bytes())))


class AlbumScene(Gallery):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "album.title", ())
        self._opened: Path | None = None
        # Behind any photo that is still being written.
        self._listing: Future[list[Path]] | None = stage.jobs.slow_file(
            lambda: [photo.path for photo in read_photos(stage.home)]
        )
        self._paths: list[Path] = []
        self._photos: dict[Path, Future[Surface]] = {}  # of the page that is open

    @property
    def ready(self) -> bool:
        shown = (self._photos.get(path) for path in self.pager.shown(self._paths))
        return not self._listing and all(loading and loading.done() for loading in shown)

    def update(self, dt: float) -> None:
        if self._listing and self._listing.done():
            self._paths, self._listing = self._listing.result(), None
            self.title = "album.title" if self._paths else "album.empty"
            self.exhibits = [
                Exhibit(
                    path, "thing.photo", partial(self._draw_photo, path), partial(self._open, path)
                )
                for path in self._paths
            ]
        self._photos = {
            path: self._photos.get(path) or self.stage.jobs.slow_file(partial(_load, path))
            for path in self.pager.shown(self._paths)
        }

    def handle(self, intent: Intent) -> bool:
        if closes := isinstance(intent, Press) and self._opened is not None:
            self.back()
        return closes

    def back(self) -> None:
        if self._opened:
            self._opened = None
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        middle = Vector2(canvas.area.center)
        if not self._paths:
            canvas.panel(box(middle, 560, 260), radius=48)
            canvas.picture("stacking/trophy-rainbow", middle - (110, 0), 280)
            canvas.picture("buttons/photo", middle + (160, 0), 150)
        if self._opened:
            canvas.veil()
            self._draw_photo(self._opened, canvas, box(middle + (0, 40), *_LARGE))
            widgets.button(canvas, "back", (52, 50), self.back, cue=True)

    def _open(self, path: Path) -> None:
        self._opened = path

    def _draw_photo(self, path: Path, canvas: Canvas, window: FRect) -> None:
        loading = self._photos[path]
        if loading.exception():
            canvas.picture("scenery/plaster", window.center, 100)
            return
        photo = loading.result()
        scale = canvas.unit * min(window.width / photo.width, window.height / photo.height)
        fitted = canvas.sprites.originals.get((path, scale), lambda: smoothscale_by(photo, scale))
        extent = Vector2(fitted.size) / canvas.unit
        canvas.panel(box(window.center, *(extent + (12, 12))), radius=10, opacity=1)
        canvas.surface(fitted, window.center)
