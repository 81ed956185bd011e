"""A screen that has the stage's services."""

from cloudcastle.game.ui.screen import Gesture, Screen
from cloudcastle.game.ui.stage import Stage

__all__ = ["Gesture", "Overlay", "Scene"]


class Scene(Screen):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def back(self) -> None:
        self.stage.go_home()


class Overlay(Scene):
    """A scene that leads back to the one from which it was opened, which waits behind it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.behind = stage.scene

    @property
    def in_play(self) -> bool:
        return self.behind.in_play

    def keep(self) -> None:
        self.behind.keep()

    def back(self) -> None:
        self.stage.show(self.behind)
