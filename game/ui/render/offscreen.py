"""Pictures that are drawn without a display."""

import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame

from cloudcastle.game.ui.render.canvas import Canvas, blank

_FILTER_UP = 2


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
    """Not by pygame, which would keep Python's lock from the window for several frames."""
    rows = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(surface.height, -1)
    from_above = np.diff(rows, axis=0, prepend=np.uint8(0))
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *surface.size, 8, 2, 0, 0, 0),  # 8 bits each of R, G and B
        b"IDAT" + zlib.compress(np.insert(from_above, 0, _FILTER_UP, axis=1).data),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
