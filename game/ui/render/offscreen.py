"""Pictures that are drawn outside the window."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame.typing import Point

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.surfaces import opaque, transparent
from cloudcastle.game.userdata.pictures import write_picture
from cloudcastle.physics.figure import MARK


def start_without_display() -> None:
    """An open window is left as it is."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a worker would ignore being ended
        pygame.display.init()
    pygame.font.init()


@contextmanager
def png_canvas(size: tuple[int, int], path: Path) -> Iterator[Canvas]:
    """Writes what is drawn on it."""
    start_without_display()
    canvas = Canvas(opaque(size))
    yield canvas
    canvas.finish()
    write_png(canvas.screen, path)


def write_png(surface: pygame.Surface, path: Path) -> None:
    from PIL import Image, PngImagePlugin

    file, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("Comment", MARK)
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.save(file, "png", pnginfo=notes)
    write_picture(path, file.getvalue())


def png_bytes(surface: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()


def thumbnail(size_px: Point, width: float, draw: Callable[[Canvas], None]) -> pygame.Surface:
    """A small picture of a canvas `width` units wide.

    It is drawn twice as large and shrunk, which keeps thin lines.
    """
    canvas = Canvas(transparent(pygame.Vector2(size_px) * 2), 2 * size_px[0] / width)
    draw(canvas)
    canvas.finish()
    return pygame.transform.smoothscale(canvas.screen, size_px)
