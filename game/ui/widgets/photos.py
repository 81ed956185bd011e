"""Photos as the album and the parents' corner show them. Only those in sight are in memory."""

import io
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface, Vector2
from pygame.transform import smoothscale_by

from cloudcastle.game.text import say
from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.surfaces import with_alpha
from cloudcastle.game.userdata.photos import Photo, read_photos

_BORDER, _LABEL = 8, 32


def _load(path: Path) -> Surface:
    return with_alpha(pygame.image.load(io.BytesIO(path.read_bytes())))


def _label(photo: Photo) -> str:
    facts = []
    if day := photo.day:
        facts.append(say("photo.date", day=f"{day:%d}", month=f"{day:%m}", year=f"{day:%Y}"))
    if photo.height_mm:
        facts.append(say("photo.height", height=round(photo.height_mm / 10)))
    return "    ".join(facts)


class Photos:
    def __init__(self, home: Path, jobs: Jobs) -> None:
        self._jobs = jobs
        self.listing = jobs.slow_file(partial(read_photos, home))
        self._pictures: dict[Path, Future[Surface]] = {}

    @property
    def ready(self) -> bool:
        return self.listing.done() and all(job.done() for job in self._pictures.values())

    def load(self, photos: Iterable[Photo]) -> None:
        self._pictures = {
            path: self._pictures.get(path) or self._jobs.slow_file(partial(_load, path))
            for path, *_ in photos
        }

    def draw(self, canvas: Canvas, photo: Photo, frame: FRect, lit: bool = False) -> None:
        canvas.panel(frame, 12, palette.WHITE, palette.GOLD if lit else palette.LILAC, opacity=1)
        window = frame.inflate(-2 * _BORDER, -_BORDER - _LABEL).move(0, (_BORDER - _LABEL) / 2)
        if label := _label(photo):
            canvas.text(
                label, Vector2(frame.midbottom) - (0, _LABEL / 2), 20, window.width, lines=1
            )
        loading = self._pictures.get(photo.path)
        if not (loading and loading.done()):
            return
        if loading.exception():
            canvas.picture("scenery/plaster", window.center, 80)
            return
        whole = loading.result()
        scale = canvas.unit * min(window.width / whole.width, window.height / whole.height)
        key = photo.path, scale
        fitted = canvas.sprites.originals.get(key, lambda: smoothscale_by(whole, scale))
        canvas.surface(fitted, window.center)
