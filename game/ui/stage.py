"""What scenes share."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pygame.system import get_pref_locales

from cloudcastle.game.text import set_desktop_languages, set_language
from cloudcastle.game.ui.audio.music import Music
from cloudcastle.game.ui.audio.narrator import Narrator
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render import lull
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.userdata.error_log import log_error, log_failure
from cloudcastle.game.userdata.files import sweep_drafts, write_whole
from cloudcastle.game.userdata.settings import SettingsWriter, read_settings
from cloudcastle.game.workers import Thinker

Result = TypeVar("Result")


class Complaint(str):
    """A notice that is its own words, not a text id."""


class Stage:
    """The settings, sound, disk and background workers, and the scene that is on."""

    def __init__(
        self,
        home: Path,
        menu: Callable[["Stage"], Scene],
        gate: Callable[["Stage"], None] = lambda _: None,
    ) -> None:
        self.home = home
        self.settings, damaged = read_settings(home / "settings.json")
        self._settings_file = SettingsWriter(home / "settings.json", self.settings)
        set_desktop_languages(locale["language"] for locale in get_pref_locales())
        set_language(self.settings.language)
        self.notices = ["notice.damaged-settings"] if damaged else []
        self.sounds = Sounds(self.settings)
        self.music = Music(self.settings)
        self.narrator = Narrator(self.settings, home)
        self._log_failure = partial(log_failure, home)
        self.thinker = Thinker(self._log_failure)
        self._examiner = Thinker(self._log_failure)  # the X-ray's, so that it holds up no bot
        self.scene = Scene(self)
        self.running = True
        self.kept: dict[type, Any] = {}  # what a scene leaves for its next visit
        self.call_a_parent = partial(gate, self)
        self._menu = menu
        self._told: set[str] = set()
        self._physics = ThreadPoolExecutor(1)
        self._examining = ThreadPoolExecutor(1)
        self._disk = ThreadPoolExecutor(1)
        self._writing: Future[None] = self._disk.submit(sweep_drafts, home)

    def show(self, scene: Scene) -> None:
        self.scene = scene

    def go_home(self) -> None:
        self.thinker.cancel()
        self.flush()
        self.show(self._menu(self))

    def mix(self, dt: float, hidden: bool) -> None:
        self.sounds.follow_settings()
        if not self.narrator.decoding:  # which locks the mixer
            self.music.update(dt, self.scene.music, self.narrator.speaking, hidden)

    def quit(self) -> None:
        self.running = False

    def tell_once(self, text_id: str) -> None:
        if text_id not in self._told:
            self._told.add(text_id)
            self.notices.append(text_id)

    def tell_now(self, text_id: str) -> None:
        self.notices[:] = text_id, *(notice for notice in self.notices if notice != text_id)

    def complain(self, message: str) -> None:
        """It is shown at once, in place of any earlier complaint."""
        others = [notice for notice in self.notices if not isinstance(notice, Complaint)]
        self.notices[:] = Complaint(message), *others

    def compute(self, work: Callable[[], Result]) -> Future[Result]:
        """For physics that the player is waiting for. The engine runs outside Python's lock."""
        job = lull.submit(self._physics, work)
        job.add_done_callback(self._log_failure)
        return job

    def examine(self, work: Callable[[], Result]) -> Future[Result]:
        """In the X-ray's process. A thread starts that and sends it the work, as both are slow."""
        return lull.submit(self._examining, lambda: self._examiner.think(work).result())

    def write(
        self,
        path: Path,
        content: Callable[[], str | bytes],
        then: Callable[[], None] = lambda: None,
    ) -> None:
        """Off the frame loop, and in order. `then` follows only if the file is whole."""
        self._writing = lull.submit(self._disk, partial(self._write, path, content, then))
        self._writing.add_done_callback(self._log_failure)

    def flush(self) -> None:
        lull.wait(self._writing)

    def toggle(self, setting: str) -> None:
        self.change(setting, not getattr(self.settings, setting))

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        if self.settings.muted:
            self.sounds.hush()
        self.save_settings()

    def save_settings(self) -> None:
        if not self.settings.is_newer:
            file, now = self._settings_file, self.settings.written()
            self.write(file.path, partial(file.merged_text, now), partial(file.wrote, now))

    def close(self) -> None:
        self.narrator.close()
        self._disk.shutdown()
        self._physics.shutdown(cancel_futures=True)
        self.thinker.close()
        self._examining.shutdown(cancel_futures=True)
        self._examiner.close()

    def _write(
        self, path: Path, content: Callable[[], str | bytes], then: Callable[[], None]
    ) -> None:
        try:
            write_whole(path, content())
        except OSError:
            self.tell_once("notice.cannot-save")
        except Exception as error:
            log_error(self.home, error)
            self.tell_once("notice.cannot-save")
        else:
            then()
