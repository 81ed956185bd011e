"""The photos of finished castles. They are plain PNG files, for a parent to send or print."""

import io
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface, Vector2

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.render.offscreen import png_bytes
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.gallery import Exhibit, Gallery

_LARGE = Vector2(1000, 660)
_MOST_KEPT = 24


def keep_photo(stage: Stage, develop: Callable[[], Surface]) -> None:
    name = f"castle-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.png"
    stage.write(stage.home / "photos" / name, lambda: png_bytes(develop()))


def _fitted(path: Path, room_px: Vector2) -> Surface:
    photo = pygame.image.load(io.BytesIO(path.read_bytes())).convert()
    return pygame.transform.smoothscale_by(photo, min(room_px.elementwise() / Vector2(photo.size)))


class AlbumScene(Gallery):
    def __init__(self, stage: Stage) -> None:
        stage.flush()
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted((stage.home / "photos").glob("*.png"), reverse=True)
        exhibits = [
            Exhibit(path, "thing.photo", partial(self._draw_photo, path), partial(self._open, path))
            for path in paths
        ]
        super().__init__(stage, "album.title" if paths else "album.empty", exhibits)
        self._is_empty = not paths
        self._opened: Path | None = None
        self._photos: dict[tuple[Path, int], Future[Surface]] = {}

    @property
    def moving(self) -> bool:
        return not all(loading.done() for loading in self._photos.values())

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
        if self._is_empty:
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
        key = path, canvas.px(window.width)
        loading = self._photos.pop(key, None) or self.stage.compute(
            partial(_fitted, path, Vector2(window.size) * canvas.unit)
        )
        self._photos[key] = loading
        if len(self._photos) > _MOST_KEPT:
            del self._photos[next(iter(self._photos))]
        if loading.done() and loading.exception():
            canvas.picture("scenery/plaster", window.center, 100)
        elif loading.done():
            extent = Vector2(loading.result().size) / canvas.unit
            canvas.panel(box(window.center, *(extent + (12, 12))), radius=10, opacity=1)
            canvas.surface(loading.result(), window.center)
