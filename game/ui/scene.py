"""A screen that has the stage's services."""

from cloudcastle.game.ui.screen import Gesture, Screen
from cloudcastle.game.ui.stage import Stage

__all__ = ["Gesture", "Scene"]


class Scene(Screen):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def back(self) -> None:
        self.stage.go_home()
