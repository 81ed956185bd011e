"""The skill tasks, each on a card that one press answers."""

from cloudcastle.game.ui.scenes.unicorn.tasks.card import TaskCard

__all__ = ["TaskCard"]
