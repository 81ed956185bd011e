"""What is heard and who is startled while the engine's steps are shown."""

import math
from collections.abc import Iterable

from pygame import Vector2

from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.physics.engine.settle import Film
from cloudcastle.physics.engine.world import Knock

_LOUDEST_MM_S = 2000.0  # after a drop of 200 mm
_STARTLED_MM_S = 120.0


def play_knocks(sounds: Sounds, knocks: Iterable[Knock], sizes_mm: dict[str, float]) -> None:
    """One frame's impacts: the hardest is heard, deeper for a larger piece."""
    if knock := max(knocks, key=lambda knock: knock.speed_mm_s, default=None):
        size = sizes_mm[knock.piece]
        pitch = 1 if size < 36 else 2 if size < 52 else 3
        sounds.play(f"knock-{pitch}", min(1.0, math.sqrt(knock.speed_mm_s / _LOUDEST_MM_S)))


def startled_in(film: Film, time_s: float) -> set[str]:
    """The pieces that are tumbling at this moment."""
    before, now = film.poses_at(max(0.0, time_s - 0.02)), film.poses_at(time_s)
    return {
        name
        for name in film.lifted
        if Vector2(now[name][:2]).distance_to(before[name][:2]) > 0.02 * _STARTLED_MM_S
    }
