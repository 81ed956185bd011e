"""The stacks on disk: the examples, the user's own, and the one left in the lab."""

import os
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

from cloudcastle.game.lab.build import Build
from cloudcastle.game.lab.run import keeps_still
from cloudcastle.game.userdata.files import set_aside
from cloudcastle.physics.documents.document import SUFFIXES, read_document
from cloudcastle.physics.documents.schema import check_format
from cloudcastle.physics.errors import InputError, NewerFile
from cloudcastle.physics.files.saved_castle import is_save
from cloudcastle.physics.files.stack_schema import STACK_FORMAT
from cloudcastle.physics.files.stacks import EXAMPLES, read_source, stack_file_in, stack_text
from cloudcastle.physics.model import EASED_MM

_LARGEST_KEPT_BYTES = 500_000


def read_build(source: str | Path) -> Build:
    """From a file, or the example of that name."""
    return _read(source, _content(source))


def try_reading_ahead(path: Path) -> None:
    """Does the slow part of opening it. What is wrong with the file is told when it is opened."""
    with suppress(InputError):
        keeps_still(read_build(path).stack)


@lru_cache(16)
def _read(source: str | Path, _content: object) -> Build:
    document = read_source(source)
    if is_save(document):  # the engine leaves pieces a hair inside each other
        return Build.of(Build.of(*stack_file_in(document), EASED_MM).as_file(), document)
    return Build.of(*stack_file_in(document))


def _content(source: str | Path) -> object:
    """It differs whenever the file does."""
    if source in EXAMPLES and not os.path.isfile(source):
        return None
    with suppress(OSError):
        if os.path.isfile(source) and os.path.getsize(source) < _LARGEST_KEPT_BYTES:
            data = Path(source).read_bytes()
            return object() if b"svg" in data.lower() else data  # its drawing may have changed
    return object()


def build_text(build: Build) -> str:
    return stack_text(build.as_file())


def stacks_to_open(home: Path) -> list[str | Path]:
    """The user's own, newest first, and then the examples."""
    found = []
    for path in (home / "stacks").glob("*"):
        with suppress(OSError):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                found.append((path.stat().st_mtime_ns, path))
    return [*(path for _, path in sorted(found, reverse=True)), *EXAMPLES]


def new_stack_path(home: Path) -> Path:
    paths = (home / "stacks" / f"stack-{number}.yaml" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def left_behind_path(home: Path) -> Path:
    return home / "lab.yaml"


def left_behind_text(home: Path, build: Build) -> str:
    """OSError if it would replace a later version's file."""
    try:
        check_format(read_document(left_behind_path(home)), STACK_FORMAT)
    except NewerFile as error:
        raise OSError(str(error)) from None
    except InputError:
        pass
    return build_text(build)


def left_behind(home: Path) -> tuple[Build | None, bool]:
    """What stood in the lab last time, and whether its file was damaged and set aside."""
    path = left_behind_path(home)
    if not os.path.isfile(path):
        return None, False
    try:
        return read_build(path), False
    except NewerFile:
        return None, False
    except InputError:
        with suppress(OSError):
            set_aside(path)
        return None, True
