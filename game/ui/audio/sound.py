"""Sound effects. With no audio device the game runs silent."""

from importlib.resources import as_file

import pygame
from pygame.mixer import Sound

from cloudcastle.game.ui.render.sprites import ASSETS
from cloudcastle.game.userdata.settings import Settings

_FOLDER = ASSETS / "sounds"


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, Sound] = {}
        self._volume: float | None = None
        try:
            pygame.mixer.init(44100, channels=2, buffer=512)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError):
            self._audible = False
        else:
            self._audible = True

    def play(self, name: str, volume: float = 1.0) -> None:
        if self._settings.muted or not self._audible:
            return
        sound = self._sound(name)
        sound.set_volume(self._settings.effects_volume)
        if channel := sound.play():
            channel.set_volume(volume)

    def follow_settings(self) -> None:
        """Also for what is sounding now."""
        volume = 0 if self._settings.muted else self._settings.effects_volume
        if volume != self._volume:
            self._volume = volume
            for sound in self._loaded.values():
                sound.set_volume(volume)
            if self._settings.muted and self._audible:
                pygame.mixer.stop()

    def _sound(self, name: str) -> Sound:
        if name not in self._loaded:
            with as_file(_FOLDER / f"{name}.ogg") as path:
                self._loaded[name] = Sound(path)
        return self._loaded[name]
