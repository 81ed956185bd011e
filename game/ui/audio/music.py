"""The tune behind a scene. It is streamed, so starting one holds up no frame."""

from importlib.resources import as_file

import pygame

from cloudcastle.game.ui.render.sprites import ASSETS
from cloudcastle.game.userdata.settings import Settings

FADE_S = 0.8
DUCKED = 0.35  # its share of the volume under the narrator

_DUCK_S, _RECOVER_S = 0.2, 1.2


class Music:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.playing: str | None = None
        self._wanted: str | None = None
        self._faded_in = 0.0
        self._ducked = 0.0
        self._stopped = False
        self._volume: float | None = None

    def update(self, dt: float, tune: str | None, speaking: bool, away: bool) -> None:
        """Without a `tune`, the last one goes on. `away` is while another program is in use."""
        self._wanted = tune or self._wanted
        if not (self._wanted and pygame.mixer.get_init()):
            return
        stream, settings = pygame.mixer.music, self._settings
        silent = away or settings.muted or not settings.music_volume
        if self.playing != self._wanted and (silent or not self._faded_in):
            self._start(self._wanted)
        if silent != self._stopped:
            self._stopped = silent
            # Not pause and unpause: they wait for the audio thread with Python's lock held, and
            # it needs that lock to end a sound, so both can wait for ever.
            if silent:
                stream.stop()
            else:
                stream.play(loops=-1)
        if not silent:
            fading = dt if self.playing == self._wanted else -dt
            self._faded_in = pygame.math.clamp(self._faded_in + fading / FADE_S, 0, 1)
            ducking = dt / _DUCK_S if speaking else -dt / _RECOVER_S
            self._ducked = pygame.math.clamp(self._ducked + ducking, 0, 1)
            share = self._faded_in * pygame.math.lerp(1, DUCKED, self._ducked)
            self._set_volume(settings.music_volume * share)

    def _start(self, tune: str) -> None:
        stream = pygame.mixer.music
        # By its path, so that the audio thread need not take Python's lock to read it.
        with as_file(ASSETS / "music" / f"{tune}.ogg") as path:
            stream.load(path)
        self._set_volume(0)
        stream.play(loops=-1)
        self.playing, self._faded_in, self._stopped = tune, 0.0, False

    def _set_volume(self, volume: float) -> None:
        if volume != self._volume:  # setting it waits for the audio thread
            self._volume = volume
            pygame.mixer.music.set_volume(volume)
