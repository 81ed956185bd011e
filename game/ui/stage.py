"""What scenes share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from pygame import FRect
from pygame.system import get_pref_locales

from cloudcastle.game.lab.stack_files import KeptLab
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.text import set_desktop_languages, set_language
from cloudcastle.game.ui.audio.narrator import Narrator
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.game.ui.notices import Notices
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.screen import Screen
from cloudcastle.game.userdata.drawings import DrawingStore
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.game.userdata.photos import PhotoStore
from cloudcastle.game.userdata.progress import ProgressStore
from cloudcastle.game.userdata.saves import SaveStore
from cloudcastle.game.userdata.settings import SettingsStore
from cloudcastle.game.userdata.wins import WinsStore, friend_sticker


class Routes(NamedTuple):
    scenes: Mapping[str, Callable[..., Screen]]  # each takes the stage, and what its caller adds
    cover: Callable[[str], Callable[[Canvas, FRect], None]]  # of a game or a pastime


class Stage:
    """The scene that is on, the ways to another, and the services that every scene may use."""

    def __init__(self, home: Path, routes: Routes) -> None:
        self.home = home
        self.notices = Notices()
        self.jobs = Jobs(home)
        self.keeper = keeper = Keeper(home, self.notices.once)
        self.settings_store = SettingsStore(keeper)
        self.settings = self.settings_store.value
        self.progress, self.wins = ProgressStore(keeper), WinsStore(keeper)
        self.saves, self.photos = SaveStore(keeper, self.wins), PhotoStore(keeper)
        self.drawings, self.lab = DrawingStore(keeper), KeptLab(keeper)
        set_desktop_languages(locale["language"] for locale in get_pref_locales())
        set_language(self.settings.language)
        self.sounds = Sounds(self.settings)
        self.narrator = Narrator(self.settings, home, self.jobs)
        self.scene = Screen()
        self.running = True
        self.last_starter: int | None = None  # the seat, in this sitting's last Cloud Stacking
        self.routes = routes

    @property
    def child(self) -> str:
        """Who is most likely at the screen: one of the last game, the trail's player if it can."""
        seats, walker = self.settings.seats, self.progress.player
        people = [seat.character for seat in seats if not seat.bot and seat.character in CHARACTERS]
        return walker if walker in people or not people else people[0]

    def friends_of(self, *players: str) -> list[str]:
        """The sky friends that any of them has."""
        return [
            friend
            for friend in FRIENDS
            if self.settings.all_friends
            or any(self.wins.has(player, friend_sticker(friend)) for player in players)
        ]

    def show(self, scene: Screen) -> None:
        self.scene = scene

    def visit(self, route: str, **details: object) -> None:
        """Shows a scene that leads back to the one that is on."""
        self.show(self.routes.scenes[route](self, **details))

    def go(self, route: str, **details: object) -> None:
        """Leaves the scene that is on, with all that was made there kept."""
        self.scene.keep()
        self.jobs.thinker.cancel()
        self.keeper.flush()
        self.visit(route, **details)

    def go_home(self) -> None:
        self.go("menu")

    def call_a_parent(self) -> None:
        self.visit("parents")

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.keeper.close()
        self.jobs.close()
