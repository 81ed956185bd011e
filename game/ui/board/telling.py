"""What the stories of all the boards tell their events with."""

from collections.abc import Callable

from cloudcastle.game.text import say
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Timeline


class Teller:
    def __init__(self, stage: Stage, timeline: Timeline, remark: Callable[[str], None]) -> None:
        self._settings, self._sounds = stage.settings, stage.sounds
        self._timeline, self._remark = timeline, remark

    def _announce(self, text_id: str, sound: str, **values: str) -> None:
        self._remark(say(text_id, **values))
        self._sounds.play(sound)
