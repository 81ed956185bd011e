"""Pictures that are drawn without a display."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from cloudcastle.game.ui.kit.canvas import Canvas, blank


@contextmanager
def png_canvas(size: tuple[int, int], path: Path) -> Iterator[Canvas]:
    """Writes what is drawn on it. An open window is left as it is."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a worker would ignore being ended
        pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1))  # surfaces are converted to its format
    pygame.font.init()
    canvas = Canvas(blank(size))
    yield canvas
    canvas.finish()
    path.write_bytes(png_bytes(canvas.screen))


def png_bytes(surface: pygame.Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(surface, png, "png")
    return png.getvalue()
