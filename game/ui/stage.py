"""What scenes share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame.system import get_pref_locales

from cloudcastle.game.text import set_desktop_languages, set_language
from cloudcastle.game.ui.audio.narrator import Narrator
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.game.ui.notices import Notices
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.user_data import UserData


class Stage:
    """The scene that is on, the ways to another, and the services that every scene may use."""

    def __init__(
        self,
        home: Path,
        menu: Callable[["Stage"], Scene],
        gate: Callable[["Stage"], None] = lambda _: None,
    ) -> None:
        self.home = home
        self.notices = Notices()
        self.jobs = Jobs(home, partial(self.notices.once, "notice.cannot-save"))
        self.user = UserData(home, self.jobs, self.notices)
        self.settings = self.user.settings
        set_desktop_languages(locale["language"] for locale in get_pref_locales())
        set_language(self.settings.language)
        self.sounds = Sounds(self.settings)
        self.narrator = Narrator(self.settings, home, self.jobs)
        self.scene = Scene(self)
        self.running = True
        self._menu, self._gate = menu, gate

    def show(self, scene: Scene) -> None:
        self.scene = scene

    def go_home(self) -> None:
        self.jobs.thinker.cancel()
        self.jobs.flush()
        self.show(self._menu(self))

    def call_a_parent(self) -> None:
        self._gate(self)

    def quit(self) -> None:
        self.running = False
