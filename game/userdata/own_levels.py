"""The family's own level files, in the folder `levels` of their home."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cloudcastle.game.catalog import GAMES, Game
from cloudcastle.game.levels.level_file import parse_level, stated_game
from cloudcastle.game.protocol import Level
from cloudcastle.physics.documents.document import SUFFIXES, Document, read_document
from cloudcastle.physics.documents.schema import unknown
from cloudcastle.physics.errors import InputError

PUZZLE = "puzzle"


@dataclass
class OwnLevels:
    levels: dict[str, dict[Path, Level]] = field(default_factory=dict)  # by game
    puzzles: list[Path] = field(default_factory=list)  # not yet checked
    faults: list[str] = field(default_factory=list)


def levels_folder(home: Path) -> Path:
    return home / "levels"


def own_levels(home: Path) -> OwnLevels:
    """A broken file is a fault in the result, and stops nothing."""
    found = OwnLevels({name: {} for name in GAMES})
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(path for path in levels_folder(home).rglob("*") if _is_level_file(path))
    for path in paths:
        try:
            document = read_document(path)
            if stated_game(document) == PUZZLE:
                found.puzzles.append(path)
            else:
                game = game_of(document)
                found.levels[game.name][path] = parse_level(game.name, game.level_file, document)
        except InputError as error:
            found.faults.append(str(error))
    return found


def game_of(document: Document) -> Game:
    name = stated_game(document)
    if name is None or name not in GAMES:
        cause = unknown("game", name, [*GAMES, PUZZLE]) if name else "is missing"
        raise document.error(("game",), cause)
    return GAMES[name]


def _is_level_file(path: Path) -> bool:
    """Editors and macOS leave hidden files beside the real ones."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
