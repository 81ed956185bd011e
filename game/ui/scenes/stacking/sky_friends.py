"""The three friends that wait in the sky, and the line of the family's record."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise

from pygame import Vector2

from cloudcastle.game.referee.heights import friends_heights_mm, reached_mm
from cloudcastle.game.rules.stacking.friends import FRIENDS, LINES, MOST_INVITED
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board.prizes import Prizes
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.stacking.arrival import Arrival
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood
from cloudcastle.game.ui.stacks.pieces import fitted
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, arc, wave
from cloudcastle.game.userdata.wins import Wins, castle_sticker, friend_sticker
from cloudcastle.physics.files.outlines import named_castles, named_outlines

_NEAR_MM = 45.0  # a friend cheers a stack that is this close
_OVER_A_FRIEND_MM = 45.0  # of sky in sight
_PERCH, _CLOUD, _FAR = Vector2(104, 76), 124, 0.7
_STAGGER = 84
_HIGHEST_Y = 128  # those above the view wait here, and look far off
_ON_THE_BOARD = (-30, -24), (52, -26), (12, 16)
_HOPS, _HOP_S = 4, 0.42


@dataclass
class _Friend:
    name: str
    rank: int  # of its height, from the lowest
    height_mm: int
    is_new: bool  # to anyone at the table
    is_reached: bool = False

    @property
    def key(self) -> str:
        """Among the feelings, which may also hold an invited one of its name."""
        return f"sky/{self.name}"


class SkyFriends:
    def __init__(
        self,
        stage: Stage,
        table: Table,
        timeline: Timeline,
        pieces: Pieces,
        prizes: Prizes,
        remark: Callable[[str], None],
    ) -> None:
        self._stage, self._table, self._timeline = stage, table, timeline
        self._pieces, self._prizes, self._remark = pieces, prizes, remark
        self._people = [table.seats[seat].character for seat in sorted(table.people)]
        self.record_before_mm = self._record_mm = stage.wins.record_mm
        self._reached_mm = reached_mm(table.level.setup, table.log)
        heights = enumerate(friends_heights_mm(table.level.setup))
        self.waiting = [self._next_at(rank, mm) for rank, mm in heights if mm > self._reached_mm]
        self.invited: list[str] = []  # to the next game, the latest first
        self._landed: list[_Friend] = []
        self._has_called = bool(table.view.placements)
        self._climber: tuple[str, Sighting] | None = None
        self._arrival: Arrival | None = None
        self._cheer: tuple[Callable[[], Vector2], float] | None = None  # and the share that is over
        self._keep_in_sight()

    def _next_at(self, rank: int, height_mm: int) -> _Friend:
        """When they have all, it is one that is not in this game, so the next game differs."""
        wins, table, line = self._stage.wins, self._table, LINES[rank]
        for name in line:
            if not all(wins.has(person, friend_sticker(name)) for person in self._people):
                return _Friend(name, rank, height_mm, is_new=True)
        playing = {piece.name for piece in table.level.setup.pieces}
        free = [name for name in line if name not in playing] or list(line)
        return _Friend(free[table.session.seed % len(free)], rank, height_mm, is_new=False)

    def _keep_in_sight(self) -> None:
        self._pieces.sky_mm = self.waiting[0].height_mm + _OVER_A_FRIEND_MM if self.waiting else 0

    def keep(self) -> None:
        """What the last move has reached. A friend is also invited to the next game."""
        stage, table = self._stage, self._table
        self._reached_mm = max(self._reached_mm, reached_mm(table.level.setup, table.log[-1:]))
        stage.wins.add(Wins(record_mm=self._reached_mm))
        for friend in self.waiting:
            if friend.height_mm <= self._reached_mm and not friend.is_reached:
                friend.is_reached = True
                if friend.is_new:
                    hers = (friend_sticker(friend.name),)
                    stage.wins.add(Wins(stickers=dict.fromkeys(self._people, hers)))
                if friend.name not in LINES[-1]:  # the difficult ones come only when asked
                    self.invited.insert(0, friend.name)
                    invited = dict.fromkeys((friend.name, *stage.settings.invited))
                    stage.settings_store.change("invited", tuple(invited)[:MOST_INVITED])

    @property
    def has_news(self) -> bool:
        """Whether a new friend waits that has not yet called to her."""
        return not self._has_called and any(friend.is_new for friend in self.waiting)

    def call(self) -> Script:
        self._has_called, friend = True, next(one for one in self.waiting if one.is_new)
        self._remark(say("friends.waiting"))
        self._pieces.tickle(friend.key)
        for share in self._timeline.over(2.4):
            self._cheer = partial(self._place_of, friend), share
            yield
        self._cheer = None
        self._remark("")

    def next_castle(self) -> str | None:
        """Once they have every friend, the new thing is a castle on which they have not won."""

        def all_have(sticker: str) -> bool:
            return all(self._stage.wins.has(person, sticker) for person in self._people)

        new = (castle for castle in named_castles() if not all_have(castle_sticker(castle)))
        return next(new, None) if all(all_have(friend_sticker(one)) for one in FRIENDS) else None

    def greet(self) -> Script:
        """After a placement has been shown."""
        if 0 < self._record_mm < self._reached_mm:
            is_first, self._record_mm = self._record_mm == self.record_before_mm, self._reached_mm
            if is_first:
                self._remark(say("friends.record"))
                yield from self._cheering(self._trophy, 1.6)
        while self.waiting and self.waiting[0].is_reached:
            yield from self._welcome(self.waiting[0])
        self._keep_in_sight()

    def _cheering(self, place: Callable[[], Vector2], seconds: float) -> Script:
        self._stage.sounds.play("sun")
        self._pieces.feelings.react(self._pieces.poses, Mood.GIGGLE, seconds)
        for share in self._timeline.over(seconds, hurried=False):
            self._cheer = place, share
            yield
        self._cheer = None

    def _welcome(self, friend: _Friend) -> Script:
        self._stage.keeper.flush()  # she never sees a friend arrive that a kill could take away
        self._remark(say("friends.reached" if friend.is_new else "friends.again"))
        yield from self._cheering(partial(self._place_of, friend), 1.0)
        way = self._way_down(friend)
        self.waiting.remove(friend)
        for number, (start, end) in enumerate(pairwise(way)):
            self._stage.sounds.play(f"hop-{number % 3 + 1}")
            for share in self._timeline.over(_HOP_S, hurried=not friend.is_new):
                seen = start.flown(end, share)
                seen = seen._replace(centre=arc(start.centre, end.centre, share, 60))
                self._climber = friend.name, seen._replace(flip=end.centre.x < start.centre.x)
                yield
        self._climber = None
        self._landed.append(friend)
        if friend.is_new:
            self._stage.sounds.play("win")
            self._arrival = Arrival(self._stage, friend.name)
            self._remark(say(f"trait.{friend.name}"))
            yield from self._arrival.show(self._timeline)
            self._arrival = None
            self._prizes.give(partial(_draw_friend, friend.name))
        while self._prizes.moving:
            yield

    def _way_down(self, friend: _Friend) -> list[Sighting]:
        """From its cloud onto the top of the stack, and down that to the side of the board."""
        pieces, outline = self._pieces, named_outlines()[friend.name]
        camera, lowest_mm = pieces.camera, float(outline.points[:, 1].min())
        highest_first = sorted(pieces.standing, key=lambda piece: -piece.top)
        stairs = highest_first[:: max(1, len(highest_first) // _HOPS)][:_HOPS]
        feet = [camera.to_screen((piece.pose.x, piece.top - lowest_mm)) for piece in stairs]
        way = [self._perch(friend), *(Sighting(foot, camera.units_a_mm) for foot in feet)]
        return [*way, self._on_the_board(friend)]

    def _on_the_board(self, friend: _Friend) -> Sighting:
        centre = self._pieces.layout.waiting + _ON_THE_BOARD[friend.rank]
        return fitted(named_outlines()[friend.name], box(centre, 84, 66), 1.2)

    def draw_landed(self, canvas: Canvas) -> None:
        """Those that have come down watch the rest of the game."""
        for friend in self._landed:
            seen = self._on_the_board(friend)
            mood = self._pieces.feelings.mood(canvas, friend.key, seen)
            draw_with_mood(canvas, f"pieces/{friend.name}", seen, mood)

    def _line_y(self, height_mm: float) -> float:
        return self._pieces.camera.to_screen((0, height_mm)).y

    def _seat(self, friend: _Friend) -> tuple[Vector2, float]:
        """The top of its cloud, and how large it looks."""
        y, left = self._line_y(friend.height_mm), self._pieces.layout.site.left
        beyond = min(1.0, max(0.0, (_HIGHEST_Y - y) / 40))
        x = left + 62 + _STAGGER * friend.rank
        return Vector2(x, max(y, _HIGHEST_Y - 8 * beyond)), round(1 - (1 - _FAR) * beyond, 2)

    def _perch(self, friend: _Friend) -> Sighting:
        (seat, scale), outline = self._seat(friend), named_outlines()[friend.name]
        seen = fitted(outline, box(seat, *_PERCH * scale), 1.5 * scale)
        rise = -float(outline.points[:, 1].min()) * seen.units_a_mm
        return seen._replace(centre=Vector2(seen.centre.x, seat.y + 6 - rise))

    def _place_of(self, friend: _Friend) -> Vector2:
        return self._perch(friend).centre

    def _trophy(self) -> Vector2:
        return Vector2(self._pieces.layout.site.right - 180, self._line_y(self._record_mm) - 22)

    def poke(self, at: Vector2) -> bool:
        for friend in self.waiting:
            if at.distance_to(self._place_of(friend)) < _PERCH.x / 2:
                self._pieces.tickle(friend.key)
                return True
        return False

    def draw(self, canvas: Canvas, held_mm: float) -> None:
        """`held_mm` is how high the held piece would reach if it were let go."""
        pieces, site = self._pieces, self._pieces.layout.site
        if self._record_mm and (trophy := self._trophy()).y > _HIGHEST_Y - 22:
            width = round(site.width) - 420
            canvas.picture(_line(width, palette.RAINBOW), trophy + (-width / 2 + 30, 22), width)
            canvas.picture("stacking/trophy-rainbow", trophy, 72)
        for friend in reversed(self.waiting):
            (seat, scale), seen = self._seat(friend), self._perch(friend)
            short_mm = friend.height_mm - max(pieces.top_mm, held_mm)
            mood = pieces.feelings.mood(canvas, friend.key, seen)
            if scale == 1 and friend is self.waiting[0]:
                width, colour = (
                    round(site.right - seat.x) - 190,
                    palette.GOLD if short_mm <= 0 else "#fff",
                )
                canvas.picture(_line(width, (colour,)), seat + (width / 2 + 50, 0), width)
            if short_mm <= 0:
                widgets.glow(canvas, seen.centre, 170)
            if pieces.hush:
                mood = Mood.GASP
            elif short_mm < _NEAR_MM:
                hop = wave(canvas.time_s, 0.5 if short_mm <= 0 else 1.0)
                mood = Mood.GIGGLE if short_mm <= 0 or hop > 0.5 else mood
                seen = seen._replace(centre=seen.centre - (0, 12 * hop))
            canvas.picture("stacking/shelf", seat + (0, 10 * scale), _CLOUD, scale=scale)
            draw_with_mood(canvas, f"pieces/{friend.name}", seen, mood)
            if friend.is_new:
                canvas.picture("scenery/star", seat + Vector2(-46, 12) * scale, 44, scale=scale)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._cheer:
            place, share = self._cheer
            for radius in (60, 110, 170):
                particles.sparkles(canvas, place(), radius, share)
        if self._climber:
            name, seen = self._climber
            canvas.picture(svg.halo(palette.WHITE), seen.centre, 220, alpha=0.7)
            draw_with_mood(canvas, f"pieces/{name}", seen, Mood.GIGGLE)
        if self._arrival:
            canvas.veil()
            self._arrival.draw(canvas, Vector2(canvas.area.center))


def _draw_friend(name: str, canvas: Canvas, centre: Vector2, scale: float) -> None:
    seen = fitted(named_outlines()[name], box(centre, 300 * scale, 240 * scale), 4 * scale)
    canvas.picture(svg.halo(palette.WHITE), centre, 400, scale=scale, alpha=0.8)
    draw_with_mood(canvas, f"pieces/{name}", seen, Mood.GIGGLE)


@lru_cache(8)
def _line(width: int, colours: tuple[str, ...]) -> str:
    beads = (
        f'<circle cx="{x}" r="4.5" fill="{colours[index % len(colours)]}" stroke="{palette.INK}" '
        'stroke-opacity="0.45"/>'
        for index, x in enumerate(range(8 - width // 2, width // 2 - 7, 20))
    )
    return svg.document(width, 12, "".join(beads))
