"""A JSON file with a format number, which several copies of the program may share."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from cloudcastle.game.session.versioned_json import versioned_json
from cloudcastle.game.userdata.files import home_lock, set_aside, write_whole
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.physics.errors import NewerFile

Content = TypeVar("Content")
Fields = dict[str, Any]


class Store(Generic[Content]):
    """Each change is made to `value` at once, and then to the file as it is by that time.

    So another copy's changes stay, and this run's last even where they cannot be saved.
    """

    def __init__(self, keeper: Keeper, name: str, kind: type[Content], newest: int) -> None:
        """`kind` is a dataclass with a default for every field."""
        self.path = keeper.home / f"{name}.json"
        self.is_newer = False  # a later version wrote the file, so this one leaves it alone
        self._keeper, self._name, self._newest = keeper, name, newest
        self._codec = TypeAdapter(kind)
        self._unsaved: list[Callable[[Fields], Fields]] = []
        self.value = self._read()

    def refresh(self) -> None:
        """Takes in what another copy has changed."""
        self._keeper.flush()
        self.value = self._read()

    def _change(self, change: Callable[[Content], Content]) -> None:
        before, self.value = self.value, change(self.value)
        if self.value != before:
            self._save(lambda fields: fields | self._fields(change(self._parse(fields))))
            if self.is_newer:
                self._keeper.tell(f"notice.newer-{self._name}")

    def _save(self, change: Callable[[Fields], Fields]) -> None:
        self._unsaved.append(change)
        if not self.is_newer:
            self._keeper.keep(self.path, self._write)

    def _read(self) -> Content:
        fields: Fields = {}
        with suppress(OSError):
            fields = self._on_disk(lambda: self._keeper.tell(f"notice.damaged-{self._name}"))
        self.is_newer = fields.get("format", 0) > self._newest
        for change in self._unsaved:
            fields = change(fields)
        return self._parse(fields)

    def _write(self) -> None:
        changes = self._unsaved[:]
        with home_lock(self._keeper.home):
            fields = self._on_disk()
            if fields.get("format", 0) > self._newest:
                raise NewerFile(f"{self.path} is from a newer version")
            for change in changes:
                fields = change(fields)
            fields |= {"format": self._newest}
            write_whole(self.path, json.dumps(fields, indent=2, ensure_ascii=False) + "\n")
        del self._unsaved[: len(changes)]

    def _on_disk(self, damaged: Callable[[], None] = lambda: None) -> Fields:
        """A damaged file is set aside."""
        try:
            self._parse(fields := versioned_json(self.path.read_bytes(), self._newest))
        except FileNotFoundError:
            return {}
        except ValueError:
            damaged()
            set_aside(self.path)
            return {}
        return fields

    def _parse(self, fields: Fields) -> Content:
        return self._codec.validate_python(fields)

    def _fields(self, content: Content) -> Fields:
        return dict(self._codec.dump_python(content, mode="json"))
