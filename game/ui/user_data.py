"""What the family has set, solved and built, as it stands in this run of the program.

It lasts the run even where it cannot be saved.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from cloudcastle.game.lab import stack_files
from cloudcastle.game.lab.build import Build
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.table import CHARACTERS, Table
from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.game.ui.notices import Notices
from cloudcastle.game.userdata.drawings import Drawing, read_drawings
from cloudcastle.game.userdata.progress import Progress, ProgressStore
from cloudcastle.game.userdata.saves import SaveSlot
from cloudcastle.game.userdata.settings import SettingsStore
from cloudcastle.game.userdata.wins import Wins, WinsStore, wins_in_saves, wins_of


class UserData:
    def __init__(self, home: Path, jobs: Jobs, notices: Notices) -> None:
        self._home, self._jobs, self._notices = home, jobs, notices
        self._settings_store, self._progress_store = SettingsStore(home), ProgressStore(home)
        self.settings, damaged = self._settings_store.read()
        if damaged:
            notices.append("notice.damaged-settings")
        self.progress = Progress()
        self._wins_store = WinsStore(home)
        self.wins, damaged = self._wins_store.read()
        if damaged:
            notices.append("notice.damaged-wins")
        self._old_wins: Future[Wins] | None = None
        self._last_games: dict[str, tuple[Table, SaveSlot, Future[None]]] = {}
        self._unsaved_drawings: dict[Path, Drawing] = {}
        self._lab: Sandbox | None = None
        self._saved_lab: Build | None = None

    def toggle(self, setting: str) -> None:
        self.change(setting, not getattr(self.settings, setting))

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.save_settings()

    def save_settings(self) -> None:
        if not self.settings.is_newer:
            store = self._settings_store
            self._jobs.save(partial(store.write, store.fields(self.settings)))

    def read_progress(self) -> None:
        on_disk, damaged = self._progress_store.read()
        if damaged:
            self._notices.append("notice.damaged-progress")
        if on_disk.is_newer:
            self._notices.once("notice.newer-progress")
        player = self.progress.player or on_disk.player
        self.progress = replace(on_disk.joined(self.progress.solved), player=player)

    @property
    def child(self) -> str:
        """Who is most likely at the screen: one of the last game, the trail's player if it can."""
        people = [
            s.character for s in self.settings.seats if not s.bot and s.character in CHARACTERS
        ]
        if not self.progress.player:
            self.read_progress()
        walker = self.progress.player if self.progress.player in CHARACTERS else CHARACTERS[0]
        return walker if walker in people or not people else people[0]

    def save_progress(self, progress: Progress) -> None:
        self.progress = progress
        if not progress.is_newer:
            self._jobs.save(partial(self._progress_store.write, progress))

    @property
    def record_mm(self) -> float:
        """The height of the family's highest castle, or 0 before the first."""
        return self.wins.record_mm

    def record_height(self, height_mm: float) -> bool:
        """Returns true if it is a new record."""
        is_record = height_mm > self.record_mm
        if is_record:
            self.add_wins(Wins(record_mm=height_mm))
        return is_record

    def add_wins(self, more: Wins) -> None:
        before, self.wins = self.wins, self.wins.joined(more)
        if self.wins == before:
            return
        if self.wins.is_newer:
            self._notices.once("notice.newer-wins")
        else:
            self._jobs.save(partial(self._wins_store.write, self.wins))

    def collect_old_wins(self) -> bool:
        """Adds the wins in the saved games, once they are read. Returns true when they are in."""
        self._old_wins = self._old_wins or self._jobs.slow_file(partial(wins_in_saves, self._home))
        if done := self._old_wins.done():
            self.add_wins(self._old_wins.result())
        return done

    def slot_for(self, table: Table, continued: Path | None) -> SaveSlot:
        known = (slot for one, slot, _ in self._last_games.values() if one is table)
        return next(known, None) or SaveSlot(self._home, table, continued)

    def save_game(self, table: Table, slot: SaveSlot) -> None:
        save = table.save()
        self._last_games[table.game.name] = table, slot, self._jobs.save(partial(slot.write, save))
        self.add_wins(wins_of(save))

    def unsaved_games(self) -> dict[str, tuple[Table, Path]]:
        """The last of each game, if it is unfinished and its last move is not on the disk."""
        return {
            name: (table, slot.path)
            for name, (table, slot, writing) in self._last_games.items()
            if writing.exception() and not table.is_over
        }

    def write_now(self, path: Path, content: Callable[[], str]) -> bool:
        """For a file that the player asks for, who is told each time that it fails."""
        writing = self._jobs.write(path, content)
        self._jobs.flush()
        if failed := writing.exception():
            self._notices.now("notice.cannot-save")
        return not failed

    def drawings(self) -> list[Drawing]:
        """The newest first."""
        return self.with_unsaved(read_drawings(self._home)[0])

    def with_unsaved(self, saved: Iterable[Drawing]) -> list[Drawing]:
        unsaved = self._unsaved_drawings
        return [*reversed(unsaved.values()), *(one for one in saved if one.path not in unsaved)]

    def keep_drawing(self, drawing: Drawing) -> None:
        self._unsaved_drawings[drawing.path] = drawing
        self.save_drawings()

    def save_drawings(self) -> None:
        """Each that could not be saved is tried again."""
        for path, drawing in list(self._unsaved_drawings.items()):
            if self.write_now(path, drawing.text):
                del self._unsaved_drawings[path]

    def open_lab(self) -> Sandbox:
        """As it was left, in this run or an earlier one."""
        if self._lab is None:
            build, damaged = stack_files.left_behind(self._home)
            if damaged:
                self._notices.append("notice.damaged-lab")
            self._lab = Sandbox(build)
            self._saved_lab = self._lab.build
        return self._lab

    def save_lab(self, even_moving: bool = False) -> None:
        """Writes after each change by hand, and when all has come to rest."""
        if not (self._lab and self._saved_lab):
            return
        build = self._lab.whole
        due = even_moving or not self._lab.moving or build.file is not self._saved_lab.file
        if due and build is not self._saved_lab:
            self._saved_lab = build
            text = partial(stack_files.left_behind_text, self._home, build)
            self._jobs.write(stack_files.left_behind_path(self._home), text)

    def forget_lab(self) -> None:
        """The next visit reads it from the disk."""
        self._lab = None
