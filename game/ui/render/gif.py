"""Surfaces as the frames of a GIF."""

import io
from collections.abc import Iterable, Sequence

import pygame


def gif_bytes(frames: Iterable[pygame.Surface], durations_ms: Sequence[int]) -> bytes:
    """It loops. Each frame is copied as it comes, so one surface may serve for all."""
    from PIL import Image

    images: list[Image.Image] = []
    for frame in frames:
        image = Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB"))
        # One palette for all, or the colours would flicker.
        palette = images[0] if images else image.quantize(method=Image.Quantize.MAXCOVERAGE)
        images.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
    file = io.BytesIO()
    images[0].save(
        file, "gif", save_all=True, append_images=images[1:], duration=list(durations_ms), loop=0
    )
    return file.getvalue()
