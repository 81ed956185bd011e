"""The sky friends and the drawings that the players invite into a game of Cloud Stacking."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from cloudcastle.game.rules.stacking.friends import MOST_INVITED
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.setup.gallery import Exhibit, Gallery, draw_exhibit
from cloudcastle.game.ui.stacks.crayon_art import drawn_picture, width_to_fit
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood, idle_mood
from cloudcastle.game.ui.stacks.pieces import fitted
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.files.outlines import named_outlines


class Guests:
    """Those that these players can invite. The choice is remembered, the latest first."""

    def __init__(self, stage: Stage, players: Sequence[str], drawings: Sequence[Drawing]) -> None:
        self._stage = stage
        self.known: dict[str, str | Drawing] = {name: name for name in stage.friends_of(*players)}
        self.known |= {one.path.name: one for one in drawings if not one.is_castle}

    @property
    def invited(self) -> list[str]:
        return [key for key in self._stage.settings.invited if key in self.known][:MOST_INVITED]

    def as_in_a_level(self) -> list[object]:
        guests = (self.known[key] for key in self.invited)
        return [
            one if isinstance(one, str) else one.shape.model_dump(mode="json") for one in guests
        ]

    def draw(self, canvas: Canvas, frame: FRect) -> None:
        draw_exhibit(
            canvas, Exhibit("friends", "setup.friends", self._draw_invited, self._offer), frame
        )

    def _draw_invited(self, canvas: Canvas, window: FRect) -> None:
        shown = self.invited or [*self.known][:1]
        width = window.width / (len(shown) + (not self.invited))
        places = widgets.row(window.center, len(shown) + (not self.invited), width)
        for key, place in zip(shown, places, strict=False):
            self._draw_guest(key, canvas, box(place, width - 4, window.height), bool(self.invited))
        if not self.invited:
            canvas.picture("buttons/add", places[-1], 64)

    def _draw_guest(self, key: str, canvas: Canvas, window: FRect, is_solid: bool = True) -> None:
        guest, alpha = self.known[key], 1.0 if is_solid else 0.5
        if isinstance(guest, Drawing):
            picture = drawn_picture(guest)
            canvas.picture(picture, window.center, width_to_fit(picture, *window.size), alpha=alpha)
        else:
            mood = Mood.GIGGLE if canvas.pointed == ("friends", key) else idle_mood(canvas, key)
            seen = fitted(named_outlines()[guest], window, 3.0)
            draw_with_mood(canvas, f"pieces/{guest}", seen, mood, alpha)

    def _offer(self) -> None:
        self._gallery = Gallery(self._stage, "setup.friends", self._exhibits(), picks_several=True)
        self._stage.show(self._gallery)

    def _exhibits(self) -> list[Exhibit]:
        invited = self.invited
        return [
            Exhibit(
                ("friends", key),
                "thing.drawing" if isinstance(guest, Drawing) else f"thing.{guest}",
                partial(self._draw_guest, key),
                partial(self._toggle, key),
                key in invited,
            )
            for key, guest in self.known.items()
        ]

    def _toggle(self, key: str) -> None:
        """A fourth takes the place of the one that has been there longest."""
        others = [other for other in self.invited if other != key]
        chosen = others if key in self.invited else [key, *others]
        self._stage.settings_store.change("invited", tuple(chosen[:MOST_INVITED]))
        self._stage.sounds.play("giggle" if key in chosen else "puff")
        self._gallery.exhibits = self._exhibits()
