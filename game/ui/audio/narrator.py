"""Speaks one line at a time. A new line takes the place of the last, so none wait in a queue."""

import json
import math
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, partial
from importlib.resources import as_file
from importlib.resources.abc import Traversable
from os.path import isdir, isfile
from pathlib import Path

import pygame
from pygame.mixer import Sound

from cloudcastle.game.text import Line, language
from cloudcastle.game.text.languages import ENGLISH
from cloudcastle.game.text.spoken import VOICED, recording_name
from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.game.ui.render.sprites import ASSETS
from cloudcastle.game.userdata.settings import Settings

CHANNEL = 0
BREATH_S = 0.25  # after each line

_KINDS = ("ogg", "wav", "mp3")
_FADE_MS = 60
_LEAST_WAVE_BYTES = 1024


class Narrator:
    """It keeps time by the frames and not by the mixer, so a game runs alike on every machine."""

    def __init__(self, settings: Settings, home: Path, jobs: Jobs) -> None:
        self.line = ""  # the one being spoken
        self.last = ""  # the one to repeat
        self._settings, self._voices = settings, home / "voices"
        self._decode = jobs.decode
        self._loading: Future[Sound | None] | None = None
        self._left_s = 0.0
        self._channel = None
        if pygame.mixer.get_init():
            pygame.mixer.set_reserved(CHANNEL + 1)
            self._channel = pygame.mixer.Channel(CHANNEL)

    @property
    def speaking(self) -> bool:
        return bool(self.line)

    @property
    def decoding(self) -> bool:
        return self._loading is not None and not self._loading.done()

    @property
    def audible(self) -> bool:
        is_on = self._channel and self._settings.voice_volume and not self._settings.muted
        return bool(is_on) and (bool(self._shipped_voice) or isdir(self._voices / language()))

    def say(self, line: str) -> None:
        """Words that are no `Line`, or have no recording, only end the line before."""
        self.last = line
        self.mention(line)

    def mention(self, line: str) -> None:
        """Like `say`, but it is not the line to repeat."""
        self.hush()
        if not (isinstance(line, Line) and self.audible):
            return
        name, folder = recording_name(line), self._voices / language()
        paths = (folder / f"{name}.{kind}" for kind in _KINDS) if isdir(folder) else ()
        recordings: list[Traversable] = [path for path in paths if isfile(path)]
        self._left_s = math.inf  # a family's own recording is measured when it has loaded
        if (code := self._shipped_voice) and name in _seconds(code):
            if not recordings:
                self._left_s = _seconds(code)[name] + BREATH_S
            recordings.append(ASSETS / "voice" / code / f"{name}.ogg")
        if recordings:
            self.line = line
            self._loading = self._decode(partial(_first_sound, recordings))

    def repeat(self) -> None:
        self.say(self.last)

    def hush(self) -> None:
        if self._loading:
            self._loading.cancel()
        if self._channel and self.line:
            self._channel.fadeout(_FADE_MS)
        self.line, self._loading = "", None

    def update(self, dt: float) -> None:
        if not (self.line and self._channel):
            return
        self._left_s -= dt
        if self._left_s <= 0 or not self.audible:
            return self.hush()
        if self._loading and self._loading.done():
            sound, self._loading = self._loading.result(), None
            if sound is None:
                return self.hush()
            self._channel.play(sound)
            if math.isinf(self._left_s):
                self._left_s = sound.get_length() + BREATH_S
        if not self.decoding:
            self._channel.set_volume(self._settings.voice_volume)

    @property
    def _shipped_voice(self) -> str | None:
        if language() in VOICED:
            return language()
        return ENGLISH if self._settings.english_voice else None


@cache
def _seconds(code: str) -> dict[str, float]:
    """The length of each shipped recording."""
    manifest = json.loads((ASSETS / "voice" / code / "manifest.json").read_bytes())
    return {name: entry["seconds"] for name, entry in manifest.items()}


def _first_sound(recordings: list[Traversable]) -> Sound | None:
    for recording in recordings:
        with suppress(pygame.error, OSError), as_file(recording) as path:
            if not _is_empty_wave(path) and (sound := Sound(path)).get_length():
                return sound
    return None


def _is_empty_wave(path: Path) -> bool:
    """SDL's mixer aborts the whole program on a WAV file that holds no samples."""
    header, _, rest = path.read_bytes().partition(b"data")
    length = min(int.from_bytes(rest[:4], "little"), len(rest) - 4)
    return header.startswith(b"RIFF") and length < _LEAST_WAVE_BYTES
