"""What every score is written with."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.random import Generator

from cloudcastle.assets.sounds.instruments import Signal


@dataclass(frozen=True)
class Effect:
    """A score, and its loudness in decibels above the common level."""

    render: Callable[[Generator], Signal]
    trim: float = 0


def run(
    instrument: Callable[[str], Signal], names: str, step: float, start: float = 0, gain: float = 1
) -> list[tuple[float, Signal]]:
    """Notes one after another, as parts for `mix`."""
    return [(start + i * step, gain * instrument(name)) for i, name in enumerate(names.split())]
