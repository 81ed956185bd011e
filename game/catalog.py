"""The one list of games."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cloudcastle.game.bots import Bot
from cloudcastle.game.bots import smashy as flippers
from cloudcastle.game.bots import stacking as stackers
from cloudcastle.game.bots.unicorn import ChildRacer, RandomRacer
from cloudcastle.game.bots.unicorn_expert import ExpertRacer
from cloudcastle.game.loader.levels import LevelFile, built_in_document, parse_level
from cloudcastle.game.loader.smashy import SmashyFile
from cloudcastle.game.loader.stacking import StackingFile
from cloudcastle.game.loader.unicorn import UnicornFile
from cloudcastle.game.protocol import Level, Rules
from cloudcastle.game.referee import Referee
from cloudcastle.game.referee import stacking as stacking_referee
from cloudcastle.game.referee import unicorn as unicorn_referee
from cloudcastle.game.rules import smashy, stacking, unicorn
from cloudcastle.physics.files.document import Document, InputError, read_document
from cloudcastle.physics.files.schema import unknown


@dataclass(frozen=True)
class Game:
    name: str
    rules: Rules[Any]
    level_file: type[LevelFile]
    levels: tuple[str, ...]  # built in, easiest first
    default_level: str
    bots: Mapping[str, type[Bot]]
    hint: type[Bot]
    referee: Referee | None = None
    players: range = range(1, 5)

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


GAMES = {
    game.name: game
    for game in [
        Game(
            "stacking",
            stacking.RULES,
            StackingFile,
            levels=("first-game", "easy", "standard", "hard"),
            default_level="standard",
            bots={
                "random": stackers.RandomStacker,
                "child": stackers.ChildStacker,
                "expert": stackers.ExpertStacker,
            },
            hint=stackers.StackingHint,
            referee=stacking_referee.judge,
        ),
        Game(
            "smashy",
            smashy.RULES,
            SmashyFile,
            levels=("first-game", "easy", "medium", "hard", "ultra"),
            default_level="easy",
            bots={
                "random": flippers.RandomFlipper,
                "child": flippers.ChildFlipper,
                "expert": flippers.ExpertFlipper,
            },
            hint=flippers.SmashyHint,
        ),
        Game(
            "white-unicorn",
            unicorn.RULES,
            UnicornFile,
            levels=("first-game", "standard", "all-options"),
            default_level="standard",
            bots={"random": RandomRacer, "child": ChildRacer, "expert": ExpertRacer},
            hint=ExpertRacer,
            referee=unicorn_referee.judge,
            players=range(2, 5),
        ),
    ]
}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise InputError(unknown("game", name, GAMES))
    return GAMES[name]
