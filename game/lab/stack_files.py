"""The stacks on disk: the examples, the user's own, and the one left in the lab."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from cloudcastle.game.lab.build import Build
from cloudcastle.game.lab.run import keeps_still
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.userdata.files import set_aside
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.game.userdata.stacks import StackStore
from cloudcastle.physics.easing import eased, overlapping
from cloudcastle.physics.errors import InputError, NewerFile
from cloudcastle.physics.files.stacks import (
    EXAMPLES,
    read_source,
    stack_file_in,
    stack_in,
    stack_text,
)
from cloudcastle.physics.files.svg.stack import DrawnStack, SheetOfParts
from cloudcastle.physics.model import EASED_MM

_LARGEST_KEPT_BYTES = 500_000


def read_build(source: str | Path, width_mm: float | None = None) -> Build:
    """From a file, or the example of that name. A drawing is scaled to `width_mm`."""
    return _read(source, width_mm, _content(source))


def try_reading_ahead(path: Path) -> None:
    """Does the slow part of opening it. What is wrong with the file is told when it is opened."""
    with suppress(InputError):
        keeps_still(read_build(path).stack)


@lru_cache(16)
def _read(source: str | Path, width_mm: float | None, _content: object) -> Build:
    document = read_source(source, width_mm)
    if isinstance(document, DrawnStack):
        return _as_drawn(document)
    build = Build.of(*stack_file_in(document), EASED_MM)
    if overlapping(build.stack.ground, build.stack.pieces):  # as a save's and a measured one's do
        return Build.of(build.as_file(), document)
    return build


def _as_drawn(document: DrawnStack) -> Build:
    """Its parts are for the toy box, and they also stand in the lab if they are a stack."""
    file, _ = stack_file_in(document)
    build, notes = Build.of_sheet(file.pieces), document.notes
    try:
        stack = stack_in(document, EASED_MM)
        poses = {piece.name: piece.pose for piece in eased(stack.ground, stack.pieces, EASED_MM)}
        build = Build.of(Build.of(file, document, EASED_MM).posed(poses).as_file(), document)
    except SheetOfParts:
        pass
    except InputError as why_no_stack:
        notes = (f"{why_no_stack}.", *notes)
    return replace(build, stack=replace(build.stack, notes=notes), parts=file.pieces)


def _content(source: str | Path) -> object:
    """It differs whenever the file does."""
    if source in EXAMPLES and not os.path.isfile(source):
        return None
    with suppress(OSError):
        if os.path.isfile(source) and os.path.getsize(source) < _LARGEST_KEPT_BYTES:
            data = Path(source).read_bytes()
            names_a_drawing = b"svg" in data.lower() and Path(source).suffix.lower() != ".svg"
            return object() if names_a_drawing else data  # that may have changed
    return object()


def build_text(build: Build) -> str:
    return stack_text(build.as_file())


class KeptLab:
    """The lab's sandbox, which lasts from one visit to the next and from one run to the next."""

    def __init__(self, keeper: Keeper) -> None:
        self.stacks, self._tell = StackStore(keeper), keeper.tell
        self._sandbox: Sandbox | None = None
        self._saved: Build | None = None

    def open(self) -> Sandbox:
        if self._sandbox is None:
            self._sandbox = Sandbox(left := self._left())
            self._saved = self._sandbox.build
            if left:
                self.stacks.resume(left.identity)
        return self._sandbox

    def save(self, even_moving: bool = False) -> None:
        """Writes after each change by hand, and when all has come to rest.

        A stack that was opened and only looked at does not take the place of hers. Hers is copied
        to the saved ones all the same, for that is where she will look.
        """
        if not (self._sandbox and self._saved):
            return
        build = self._sandbox.whole
        if self._sandbox.is_as_opened:
            if build.identity is not self._saved.identity:
                self._saved = build
                self.stacks.copy_left()
            return
        due = even_moving or not self._sandbox.moving or build.file is not self._saved.file
        if due and build is not self._saved:
            self._saved = build
            self.stacks.leave(build.identity, partial(build_text, build))

    def forget(self) -> None:
        """The next visit reads it from the disk."""
        self._sandbox = None

    def _left(self) -> Build | None:
        path = self.stacks.left_path
        try:
            return read_build(path) if os.path.isfile(path) else None
        except NewerFile:
            return None
        except InputError:
            self._tell("notice.damaged-lab")
            with suppress(OSError):
                set_aside(path)
            return None
