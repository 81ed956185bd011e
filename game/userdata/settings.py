"""The settings that the window remembers."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated

from pydantic import Field

from cloudcastle.game.protocol import Seat
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.game.userdata.store import Fields, Store

SETTINGS_FORMAT = 2
LONGEST_NAME = 12
MORNING_HOUR = 6

Share = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Bedtime:
    """It goes by the wall clock, so that closing the program does not stop it."""

    set_at: Annotated[float, Field(ge=10**6, le=10**10)]  # seconds since 1970
    minutes: Annotated[int, Field(ge=0, le=24 * 60)]

    @property
    def due_at(self) -> float:
        return self.set_at + 60 * self.minutes

    def is_over(self, now: float) -> bool:
        due = datetime.fromtimestamp(self.due_at)
        morning = due.replace(hour=MORNING_HOUR, minute=0, second=0, microsecond=0)
        return now >= (morning + timedelta(days=morning <= due)).timestamp()


@dataclass
class Settings:
    format: int = SETTINGS_FORMAT
    muted: bool = False
    full_screen: Annotated[bool, Field(exclude=True)] = False  # a child's choice lasts one run
    start_full_screen: bool = False
    window_size: tuple[int, int] | None = None  # in points, as it was left
    maximised: bool = False
    effects_volume: Share = 0.8
    voice_volume: Share = 1.0
    music_volume: Share = 0.4
    language: str | None = None  # none follows the system
    english_voice: bool = False  # in a language that has no voice of its own
    speed: Annotated[float, Field(ge=0.25, le=4)] = 1.0  # of the animations
    reduced_motion: bool = False
    high_contrast: bool = False
    large_pointer: bool = False
    hints: bool = True
    second_chances: bool = False
    kiosk: bool = False
    all_friends: bool = False  # every child has every sky friend
    invited: tuple[str, ...] = ()  # sky friends, and the names of drawings' files
    learned: tuple[str, ...] = ()  # the prompts that the hand has demonstrated
    look_s: Annotated[float, Field(ge=0.5, le=30)] = 2.5  # how long a missed pair stays up
    seats: tuple[Seat, ...] = ()  # of the last game
    players: dict[str, Seat] = field(default_factory=dict)  # what each character last chose
    bedtime: Bedtime | None = None
    levels: dict[str, str] = field(default_factory=dict)  # the last one of each game

    def __post_init__(self) -> None:
        self.full_screen = self.start_full_screen

    def player(self, character: str) -> Seat:
        """A person in this character's seat, as they last sat there."""
        known = self.players.get(character, Seat(character))
        return replace(known, character=character, bot=None)

    def is_bedtime(self, now: float) -> bool:
        return bool(self.bedtime and now >= self.bedtime.due_at and not self.bedtime.is_over(now))


class SettingsStore(Store[Settings]):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper, "settings", Settings, SETTINGS_FORMAT)
        self._before = self._fields(self.value)

    def toggle(self, setting: str) -> None:
        self.change(setting, not getattr(self.value, setting))

    def change(self, setting: str, value: object) -> None:
        setattr(self.value, setting, value)
        self.save()

    def save(self) -> None:
        """Only what this copy of the program changed, so that another copy's changes stay."""
        before, self._before = self._before, self._fields(self.value)
        self._save(partial(_merged, before, self._before))


def _merged(before: Fields, now: Fields, on_disk: Fields) -> Fields:
    theirs = now | on_disk
    merged = _with_changes(theirs, before, now)
    for key in ("players", "levels"):
        merged[key] = _with_changes(theirs[key], before[key], now[key])
    learned = (dict.fromkeys(one["learned"]) for one in (theirs, before, now))
    return merged | {"learned": list(_with_changes(*learned))}


def _with_changes(theirs: Fields, before: Fields, now: Fields) -> Fields:
    kept = {key: value for key, value in theirs.items() if key in now or key not in before}
    return kept | {key: value for key, value in now.items() if (key, value) not in before.items()}
