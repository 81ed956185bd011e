"""The family's stacks: those in the folder `stacks`, and the one left in the lab."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path

from cloudcastle.game.userdata.files import home_lock, write_numbered, write_whole
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.physics.documents.document import SUFFIXES, decode_document, readable
from cloudcastle.physics.documents.schema import check_format
from cloudcastle.physics.errors import InputError, NewerFile
from cloudcastle.physics.files.stack_schema import STACK_FORMAT


class StackStore:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._folder = keeper, keeper.home / "stacks"
        self.left_path = keeper.home / "lab.yaml"
        self._left: tuple[Hashable, bytes] | None = None  # as this copy last read or wrote it

    def saved(self) -> list[Path]:
        """The newest first."""
        self._keeper.flush()
        found = []
        for path in self._folder.glob("*"):
            with suppress(OSError):
                if path.suffix.lower() in SUFFIXES and path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(found, reverse=True)]

    def save(self, text: Callable[[], str]) -> Path | None:
        """None if it could not be saved."""

        def write() -> Path:
            content = readable(text(), self._folder)
            with home_lock(self._keeper.home):
                return write_numbered(self._folder, "stack", content)

        return self._keeper.keep_now(write)

    def resume(self, identity: Hashable) -> None:
        """The stack that was left in the lab goes on under this identity."""
        with suppress(OSError):
            self._left = identity, self.left_path.read_bytes()

    def leave(self, identity: Hashable, text: Callable[[], str]) -> None:
        """It replaces only its own earlier state. Any other stack that was left there, by this
        copy of the program or another, moves to the saved ones."""
        self._keeper.keep((self.left_path, identity), partial(self._leave, identity, text))

    def copy_left(self) -> None:
        """To the saved ones."""

        def write() -> None:
            with home_lock(self._keeper.home), suppress(FileNotFoundError, NewerFile):
                self._shelve(self.left_path.read_bytes())

        self._keeper.keep(self._folder, write)

    def _leave(self, identity: Hashable, text: Callable[[], str]) -> None:
        content = readable(text(), self.left_path)
        with home_lock(self._keeper.home):
            there = self.left_path.read_bytes() if self.left_path.exists() else content
            if there != content and (identity, there) != self._left:
                self._shelve(there)
            write_whole(self.left_path, content)
        self._left = identity, content

    def _shelve(self, content: bytes) -> None:
        """Raises `NewerFile` for what a later version left, which must stay where it is."""
        try:
            document = decode_document(content, self.left_path)
            check_format(document, STACK_FORMAT)
            if isinstance(document.content, dict) and document.content.get("pieces") == []:
                return
        except NewerFile:
            raise
        except InputError:
            pass  # a damaged one may still be mended
        write_numbered(self._folder, "lab", content)
