"""The one list of games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cloudcastle.game.bots import Bot
from cloudcastle.game.bots import smashy as flippers
from cloudcastle.game.bots import stacking as stackers
from cloudcastle.game.bots import unicorn as racers
from cloudcastle.game.levels.level_file import LevelFile, built_in_document, parse_level
from cloudcastle.game.levels.smashy import SmashyFile
from cloudcastle.game.levels.stacking import StackingFile
from cloudcastle.game.levels.unicorn import UnicornFile
from cloudcastle.game.protocol import Action, Level, Rules
from cloudcastle.game.referee import Referee
from cloudcastle.game.referee.heights import height_stats
from cloudcastle.game.referee.stacking import judge as judge_placement
from cloudcastle.game.referee.unicorn import judge as judge_task
from cloudcastle.game.rules import smashy, stacking, unicorn
from cloudcastle.physics.documents.document import Document, read_document
from cloudcastle.physics.documents.schema import unknown
from cloudcastle.physics.errors import InputError


@dataclass(frozen=True)
class Game:
    name: str
    rules: Rules[Any]
    level_file: type[LevelFile]
    bots: Mapping[str, type[Bot]]
    hint: type[Bot]
    referee: Referee | None = None
    measures: Callable[[Any, Sequence[Action]], dict[str, int]] = lambda _setup, _log: {}

    @property
    def players(self) -> range:
        return self.rules.players

    @property
    def companion(self) -> str:
        """The bot that sits down with people."""
        return "careful" if "careful" in self.bots else "child"

    @property
    def levels(self) -> tuple[str, ...]:
        return self.level_file.built_in

    @property
    def default_level(self) -> str:
        return self.level_file.usual

    def level(self, name_or_file: str | None = None) -> Level:
        wanted = self.default_level if name_or_file is None else name_or_file
        path = Path(wanted)
        if wanted in self.levels:
            document = built_in_document(self.name, wanted)
        elif path.suffix or len(path.parts) > 1 or path.is_file():
            document = read_document(path)
        else:
            raise InputError(unknown("level", wanted, self.levels))
        return parse_level(self.name, self.level_file, document)

    def amended(self, level: Level, changes: Mapping[str, object]) -> Level:
        return parse_level(
            self.name, self.level_file, Document(level.name, {**level.content, **changes})
        )


_GAMES = (
    Game(
        "stacking",
        stacking.RULES,
        StackingFile,
        stackers.BOTS,
        stackers.Hint,
        judge_placement,
        height_stats,
    ),
    Game("smashy", smashy.RULES, SmashyFile, flippers.BOTS, flippers.Hint),
    Game("white-unicorn", unicorn.RULES, UnicornFile, racers.BOTS, racers.Hint, judge_task),
)
GAMES = {game.name: game for game in _GAMES}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise InputError(unknown("game", name, GAMES))
    return GAMES[name]
