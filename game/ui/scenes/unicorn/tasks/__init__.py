"""The tasks at the fountains and the volcano, each on a card."""

from cloudcastle.game.ui.scenes.unicorn.tasks.card import TaskCard

__all__ = ["TaskCard"]
