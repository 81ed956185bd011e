"""A JSON file with a format number, which several copies of the program may share."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock
from pydantic import TypeAdapter

from cloudcastle.game.session.versioned_json import versioned_json
from cloudcastle.game.userdata.files import set_aside, write_whole

Content = TypeVar("Content")
Fields = dict[str, Any]

_PATIENCE_S = 5  # with another copy that holds the lock


class Store(Generic[Content]):
    """`kind` is a dataclass with a default for every field, and `format` among them."""

    def __init__(self, path: Path, kind: type[Content], newest: int) -> None:
        self.path, self._kind, self._newest = path, kind, newest

    def read(self) -> tuple[Content, bool]:
        """Its content, and whether the file was damaged and set aside."""
        try:
            return self.parse(self._on_disk()), False
        except OSError:
            return self._kind(), False
        except ValueError:
            with suppress(OSError):
                set_aside(self.path)
            return self._kind(), True

    def update(self, merge: Callable[[Fields], Fields]) -> None:
        """Writes what `merge` makes of the file's fields. OSError if any would be lost."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock"), _PATIENCE_S):
            try:
                self.parse(fields := self._on_disk())
            except FileNotFoundError:
                fields = {}
            except ValueError:
                set_aside(self.path)
                fields = {}
            if fields.get("format", 0) > self._newest:
                raise OSError(f"{self.path} is from a newer version")
            merged = merge(fields) | {"format": self._newest}
            write_whole(self.path, json.dumps(merged, indent=2, ensure_ascii=False) + "\n")

    def parse(self, fields: Fields) -> Content:
        return self._codec.validate_python(fields)

    def fields(self, content: Content) -> Fields:
        return dict(self._codec.dump_python(content, mode="json"))

    def _on_disk(self) -> Fields:
        return versioned_json(self.path.read_bytes(), self._newest)

    @cached_property
    def _codec(self) -> TypeAdapter[Content]:
        return TypeAdapter(self._kind)
