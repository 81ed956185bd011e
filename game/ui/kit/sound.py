"""Sound effects. With no audio device the game runs silent."""

import io

import pygame

from cloudcastle.game.profile import Settings
from cloudcastle.game.ui.kit.art import ASSETS


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] = {}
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
        if name not in self._loaded:
            recording = (ASSETS / "sounds" / f"{name}.ogg").read_bytes()
            self._loaded[name] = pygame.mixer.Sound(io.BytesIO(recording))
        self._loaded[name].set_volume(self._settings.effects_volume)
        if channel := self._loaded[name].play():
            channel.set_volume(volume)

    def follow_settings(self) -> None:
        """Also for what is sounding now."""
        for sound in self._loaded.values():
            sound.set_volume(0 if self._settings.muted else self._settings.effects_volume)

    def hush(self) -> None:
        if self._audible:
            pygame.mixer.stop()
