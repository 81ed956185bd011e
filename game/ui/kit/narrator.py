"""Speaks one line at a time."""

from pathlib import Path

from cloudcastle.game.profile import Settings


class Narrator:
    def __init__(self, settings: Settings, home: Path) -> None:
        self.speaking = False

    def say(self, line: str) -> None:
        pass

    def repeat(self) -> None:
        pass
