"""Keeps the lab's work: between visits, between runs of the program, and as stack files."""

from functools import partial
from pathlib import Path

from cloudcastle.game.lab import stack_files
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.ui.stage import Stage


class Keeper:
    def __init__(self, stage: Stage) -> None:
        self._home, self._write = stage.home, stage.write
        build, damaged = stack_files.left_behind(stage.home)
        if damaged:
            stage.notices.append("notice.damaged-lab")
        self.sandbox = Sandbox(build)
        self._kept = self.sandbox.build
        self._saved: set[Path] = set()

    def keep(self, even_moving: bool = False) -> None:
        """Writes after each change by hand, and when all has come to rest."""
        build = self.sandbox.whole
        due = even_moving or not self.sandbox.moving or build.file is not self._kept.file
        if due and build is not self._kept:
            self._kept = build
            text = partial(stack_files.left_behind_text, self._home, build)
            self._write(stack_files.left_behind_path(self._home), text)

    def save(self) -> Path:
        path = stack_files.new_stack_path(self._home, self._saved)
        self._saved.add(path)
        self._write(path, partial(stack_files.build_text, self.sandbox.whole))
        return path


def keeper_of(stage: Stage) -> Keeper:
    if Keeper not in stage.kept:
        stage.kept[Keeper] = Keeper(stage)
    keeper: Keeper = stage.kept[Keeper]
    return keeper
