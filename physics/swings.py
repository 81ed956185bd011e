"""A table that is shaken from side to side."""

import math
from typing import NamedTuple


class Swings(NamedTuple):
    """They swell and fade, so the table starts and ends at rest in its place."""

    reach_mm: float
    period_s: float
    number: int

    @property
    def duration_s(self) -> float:
        return self.number * self.period_s

    def offset_mm(self, time_s: float) -> float:
        if not 0 < time_s < self.duration_s:
            return 0.0
        swell = math.sin(math.pi * time_s / self.duration_s) ** 2
        return self.reach_mm * swell * math.sin(math.tau * time_s / self.period_s)

    def acceleration_mm_s2(self, time_s: float, tick_s: float) -> float:
        before, now, after = (self.offset_mm(time_s + tick_s * step) for step in (-1, 0, 1))
        return (before - 2 * now + after) / tick_s**2
