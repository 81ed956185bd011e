"""Surfaces as the frames of a GIF."""

from collections.abc import Iterable

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from cloudcastle.physics.figure import MARK


def gif_bytes(frames: Iterable[tuple[pygame.Surface, int]]) -> bytes:
    """Takes each frame with its milliseconds. The first sets the colours, and it loops.

    A frame is encoded as it comes, since Pillow's `save` would keep them all in memory.
    """
    parts: list[bytes] = []
    last = None
    for surface, duration_ms in frames:
        image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        changed = (0, 0, *image.size)
        if last is None:
            palette = image.quantize(method=Image.Quantize.MEDIANCUT)
            parts += GifImagePlugin.getheader(palette, info={"loop": 0, "comment": MARK})[0]
        else:
            changed = ImageChops.difference(image, last).getbbox() or (0, 0, 1, 1)
        last = image
        patch = image.crop(changed).quantize(palette=palette, dither=Image.Dither.NONE)
        parts += GifImagePlugin.getdata(patch, changed[:2], duration=duration_ms, disposal=1)
    return b"".join([*parts, b";"])
