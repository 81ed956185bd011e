"""Choosing the players and the level."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import Vector2

from cloudcastle.game.catalog import Game
from cloudcastle.game.levels.friends import invited_to, inviting
from cloudcastle.game.protocol import Level, Seat
from cloudcastle.game.table import CHARACTERS, Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Variation
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.setup.gallery import Exhibit, Gallery, draw_exhibit
from cloudcastle.game.ui.scenes.setup.guests import Guests
from cloudcastle.game.ui.scenes.setup.levels import LevelRow
from cloudcastle.game.ui.scenes.setup.naming import NamingScene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.game.userdata.wins import castle_sticker

SEAT_STEP = 200
PORTRAIT = 124
SIDE_WIDTH = 260

_PEOPLE = ("child-plaits", "child", "child-bunches")  # the characters have them in turn


class SetupScene(Scene):
    def __init__(
        self,
        stage: Stage,
        game: Game,
        board: type[Board[Any]],
        player: str = "",
        level: str = "",
        variation: Mapping[str, object] | None = None,
    ) -> None:
        """It opens with this player seated, and this level and variation picked."""
        super().__init__(stage)
        self._game, self._board = game, board
        self._variations = board.variations(stage)
        self._takes_guests = "friends" in game.level_file.model_fields
        self._drawings = stage.drawings.all() if self._takes_guests else []
        self._guests_of: dict[tuple[str, ...], Guests] = {}
        self._picked: dict[str, Variation] = {}
        self._row = LevelRow(stage, game, self._choose_level)
        self._level = self._row.level
        remembered = [
            self._seat(seat.character, bool(seat.bot))
            for seat in stage.settings.seats[: game.players[-1]]
            if seat.character in CHARACTERS
        ]
        self._seats = remembered or [stage.settings.player(name) for name in CHARACTERS[:2]]
        while len(self._seats) not in game.players:
            self._add_player()
        if player:
            characters = [seat.character for seat in self._seats]
            self._seats[characters.index(player) if player in characters else 0] = self._seat(
                player
            )
        for kind, variations in self._variations.items():
            if wanted := next((one for one in variations if one.source == variation), None):
                self._picked[kind] = wanted
        self._row.pick(level or self._row.key)

    def words(self) -> str:
        return say("setup.players")

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        middle = Vector2(area.center)
        draw_sky(canvas, area.bottom - 125)
        widgets.button(canvas, "back", (52, 50), self.back)
        widgets.caption(canvas, self.words(), middle - (0, 378), 700, size=30)
        self._draw_seats(canvas, middle - (0, 175))
        beside = SIDE_WIDTH if self._board.switches or self._variations else 0
        self._row.draw(canvas, middle + (-beside / 2, 100))
        side = middle + (self._row.width / 2 + 10, 100)
        if self._variations:  # which fill the side, so the switches go beside the play button
            for index, key in enumerate(self._board.switches):
                self._draw_switch(canvas, key, middle + (170 + 104 * index, 312))
        elif self._board.switches:
            self._draw_switches(canvas, side)
        self._draw_variations(canvas, side + (0, 12))
        widgets.button(canvas, "play", middle + (0, 312), self._play, size=132, cue=True)
        rules = partial(self.stage.visit, "rules", panels=self._board.comic_for(self._level))
        widgets.button(canvas, "rules", middle + (-170, 312), rules, size=92)

    def _draw_seats(self, canvas: Canvas, centre: Vector2) -> None:
        count, allowed = len(self._seats), self._game.players
        for index, place in enumerate(widgets.row(centre, count, SEAT_STEP)):
            self._draw_seat(canvas, index, place)
        edge = Vector2(allowed[-1] * SEAT_STEP / 2 + 56, 0)
        fewer = self._seats.pop if count - 1 in allowed else None
        more = self._add_player if count + 1 in allowed else None
        widgets.button(canvas, "remove", centre - edge, fewer, size=84)
        widgets.button(canvas, "add", centre + edge, more, size=84)

    def _draw_seat(self, canvas: Canvas, index: int, centre: Vector2) -> None:
        seat, face, key = self._seats[index], centre - (0, 54), ("character", index)
        canvas.panel(box(centre, SEAT_STEP - 20, 264), radius=44)
        widgets.portrait(canvas, seat, face, PORTRAIT, widgets.liveliness(canvas, key, False))
        change = partial(self._next_character, index)
        canvas.target(key, box(face, PORTRAIT), change, f"character.{seat.character}")
        canvas.text(widgets.player_name(seat), centre + (0, 28), 24, SEAT_STEP - 36, lines=1)
        if not seat.bot:
            name = partial(self._ask_name, index)
            widgets.button(canvas, "name", centre + (70, -116), name, size=60, key=("name", index))

        choice = None if seat.bot else self._board.seat_choice(self._level, seat)
        places = widgets.row(centre + (0, 86), 2 if choice else 1, 76)
        swap = partial(self._seats.__setitem__, index, self._seat(seat.character, not seat.bot))
        person = _PEOPLE[CHARACTERS.index(seat.character) % len(_PEOPLE)]
        picture, label = ("robot", "button.robot") if seat.bot else (person, "button.child")
        area = box(places[0], widgets.BUTTON)
        widgets.pickable(canvas, ("bot", index), f"buttons/{picture}", area, swap, label)
        if choice:
            cycle = partial(self._remember, index, choice.changed)
            widgets.button(canvas, choice.button, places[1], cycle, key=("choice", index))

    def _draw_switches(self, canvas: Canvas, centre: Vector2) -> None:
        canvas.panel(box(centre + (0, 12), SIDE_WIDTH - 20, 232), radius=48)
        for index, key in enumerate(self._board.switches):
            self._draw_switch(
                canvas, key, centre + (-52 + 104 * (index % 2), -40 + 104 * (index // 2))
            )

    def _draw_switch(self, canvas: Canvas, key: str, place: Vector2) -> None:
        is_on = self._level.content[key]
        if is_on:
            canvas.picture(svg.halo(palette.GOLD), place, 116)
        flip = partial(self._amend_level, key, not is_on)
        widgets.button(canvas, key.replace("_", "-"), place, flip, size=84)
        if is_on:
            canvas.picture("buttons/yes", place + (32, -30), 38)

    def _amend_level(self, key: str, value: object) -> None:
        self._level = self._game.amended(self._level, {key: value})

    def _choose_level(self, level: Level) -> None:
        changes = {
            key: value for one in self._picked.values() for key, value in one.changes.items()
        }
        self._level = self._game.amended(level, changes) if changes else level

    def _draw_variations(self, canvas: Canvas, centre: Vector2) -> None:
        guests = self._guests()
        count = len(self._variations) + bool(guests)
        frames = [
            box(centre + (0, 242 * (index + 0.5) / count - 121), SIDE_WIDTH - 20, 242 / count - 10)
            for index in range(count)
        ]
        if guests:
            guests.draw(canvas, frames[-1])
        for kind, frame in zip(self._variations, frames, strict=False):
            offer = partial(self._offer, kind)
            draw_exhibit(
                canvas, Exhibit(kind, f"setup.{kind}", self._current(kind).draw, offer), frame
            )

    def _guests(self) -> Guests | None:
        """None if the game takes none, or the players have none."""
        people = tuple(seat.character for seat in self._seats if not seat.bot)
        if people not in self._guests_of and self._takes_guests:
            self._guests_of[people] = Guests(self.stage, people, self._drawings)
        return guests if (guests := self._guests_of.get(people)) and guests.known else None

    def _current(self, kind: str) -> Variation:
        first, *others = self._variations[kind]
        named = (one for one in others if not isinstance(one.source, Drawing))
        in_level = (one for one in named if one.changes.items() <= self._level.content.items())
        return self._picked.get(kind) or next(in_level, first)

    def _offer(self, kind: str) -> None:
        exhibits = [
            Exhibit(
                (kind, index),
                one.label,
                one.draw,
                partial(self._pick, kind, one),
                one is self._current(kind),
                self._winners(one),
            )
            for index, one in enumerate(self._variations[kind])
        ]
        self.stage.show(Gallery(self.stage, f"setup.{kind}", exhibits))

    def _winners(self, variation: Variation) -> list[str]:
        source = variation.source
        if isinstance(source, Drawing) or not isinstance(castle := source.get("castle"), str):
            return []
        people = (seat.character for seat in self._seats if not seat.bot)
        return [one for one in people if self.stage.wins.has(one, castle_sticker(castle))]

    def _pick(self, kind: str, variation: Variation) -> None:
        self._picked[kind] = variation
        self._choose_level(self._row.level)
        self.stage.show(self)

    def _seat(self, character: str, bot: bool = False) -> Seat:
        companion = Seat(character, self._game.companion)
        return companion if bot else self.stage.settings.player(character)

    def _remember(self, index: int, seat: Seat) -> None:
        self._seats[index] = self.stage.settings.players[seat.character] = seat
        self.stage.settings_store.save()

    def _ask_name(self, index: int) -> None:
        self.stage.show(NamingScene(self.stage, self._seats[index], partial(self._remember, index)))

    def _free_character(self, after: str) -> str:
        start = CHARACTERS.index(after) + 1
        taken = {seat.character for seat in self._seats}
        return next(name for name in CHARACTERS[start:] + CHARACTERS[:start] if name not in taken)

    def _next_character(self, index: int) -> None:
        seat = self._seats[index]
        self._seats[index] = self._seat(self._free_character(seat.character), bool(seat.bot))

    def _add_player(self) -> None:
        self._seats.append(self._seat(self._free_character(CHARACTERS[-1])))

    def _play(self) -> None:
        self.stage.go("game", table=self.lay_table())

    def lay_table(self, drawing: Drawing | None = None) -> Table:
        """A new game. Its players and its level are remembered for the next."""
        settings = self.stage.settings
        settings.seats = tuple(self._seats)
        settings.levels[self._game.name] = self._row.key
        self.stage.settings_store.save()
        level = self._level
        if guests := self._guests():
            friends = *invited_to(level), *guests.as_in_a_level()
            level = self._game.amended(level, inviting(level, friends))
        if drawing:
            level = self._game.amended(level, drawing.level_changes())
        return Table.new(self._game, level, self._seats)
