"""What a list needs to know of each file in a folder, so that years of files are read once."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.keeper import Keeper

Facts = TypeVar("Facts")
Stamp = tuple[int, int, int]  # a file's times of change, and its size


class Index(Generic[Facts]):
    """It is kept in the folder `index`. One that is lost or damaged is made again."""

    def __init__(
        self,
        keeper: Keeper,
        folder: str,
        suffix: str,
        codec: TypeAdapter[dict[str, tuple[Stamp, Facts]]],
        read: Callable[[Path], Facts | None],
    ) -> None:
        """`read` gives None for a file of which nothing is to be remembered."""
        self.folder, self._path = keeper.home / folder, keeper.home / "index" / f"{folder}.json"
        self._keeper, self._suffix, self._codec, self._read = keeper, suffix, codec, read
        self._known: dict[str, tuple[Stamp, Facts]] = {}

    def files(self) -> dict[str, tuple[Stamp, Facts | None]]:
        """By name."""
        self._keeper.flush()
        if not self._known:
            with suppress(OSError, ValidationError):
                self._known = self._codec.validate_json(self._path.read_bytes())
        files: dict[str, tuple[Stamp, Facts | None]] = {}
        for name, stamp in self._stamps().items():
            known = self._known.get(name)
            if known and known[0] == stamp:
                files[name] = known
            else:
                files[name] = stamp, self._read(self.folder / name)
        now = {name: (stamp, facts) for name, (stamp, facts) in files.items() if facts is not None}
        if now != self._known:
            self._known = now
            self._keeper.keep(self._path, self._write)
        return files

    def _stamps(self) -> dict[str, Stamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                if entry.name.endswith(self._suffix) and not entry.name.startswith("."):
                    with suppress(OSError):
                        if entry.is_file():
                            found = entry.stat()
                            stamps[entry.name] = found.st_mtime_ns, found.st_ctime_ns, found.st_size
        return stamps

    def _write(self) -> None:
        with suppress(OSError):
            write_whole(self._path, self._codec.dump_json(self._known))
