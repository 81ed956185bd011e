"""What the player is told at the top of the window, one notice at a time."""

from cloudcastle.game.text import say

NOTICE_S = 8.0


class Complaint(str):
    """A notice that is its own words, not a text id."""


class Notices(list[str]):
    """Text ids, the one on screen first."""

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._shown, self._shown_s = "", 0.0

    def once(self, text_id: str) -> None:
        if text_id not in self._told and text_id not in self:
            self.append(text_id)
        self._told.add(text_id)

    def now(self, text_id: str) -> None:
        self[:] = text_id, *(notice for notice in self if notice != text_id)

    def complain(self, message: str) -> None:
        """It is shown at once, in place of any earlier complaint."""
        self[:] = Complaint(message), *(other for other in self if not isinstance(other, Complaint))

    def update(self, dt: float) -> str:
        """Returns the words to show, if any."""
        if not self:
            return ""
        if (notice := self[0]) is not self._shown:
            self._shown, self._shown_s = notice, 0.0
        self._shown_s += dt
        if self._shown_s > NOTICE_S:
            self._shown_s = 0.0
            del self[0]
        return notice if isinstance(notice, Complaint) else say(notice)
