"""Shows each of Cloud Stacking's events on the parts of the table."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from cloudcastle.game.levels.stacking import MOST_CRYSTALS
from cloudcastle.game.protocol import Event
from cloudcastle.game.referee.stacking import Site, inexact
from cloudcastle.game.rules.stacking import moves
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.text import say
from cloudcastle.game.ui.board.telling import Teller
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.stacking.circle import Circle
from cloudcastle.game.ui.scenes.stacking.crystals import Crystals
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.scenes.stacking.scenery import Scenery
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stacks.pieces import draw_glove
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease
from cloudcastle.game.ui.widgets.die import Die
from cloudcastle.physics.engine.settle import Settled
from cloudcastle.physics.model import Pose

_TWINKLE_S = 0.6
_DARING_MM = 230.0  # a piece that stands higher is daring, however firmly


class Story(Teller):
    def __init__(
        self, view: Stacking, stage: Stage, timeline: Timeline, remark: Callable[[str], None]
    ) -> None:
        super().__init__(stage, timeline, remark)
        self.circle = Circle(view, timeline, stage.sounds)
        self.crystals = Crystals(view, timeline, stage.sounds)
        self.pieces = Pieces(view, timeline, stage, self.circle.rosalie)
        self.scenery = Scenery(view.setup, stage.sounds)
        self.seen_live = False  # the real hand's part of the next film
        self.carrier = ""  # the character whose hand it is
        self._narrator, self._praised = stage.narrator, 0
        self.die = Die([f"stacking/die-{face}" for face in dict.fromkeys(view.setup.die)])
        self.die.face = f"stacking/die-{view.die or view.setup.die[0]}"
        self._carried: Sighting | None = None  # a piece in another's hand
        self._twinkle: tuple[str, float] | None = None
        self._put_away = float(bool(view.outcome))  # the circle, which the ending's card covers
        self.circle.near = max(self.pieces.near, self._put_away)
        self.scenery.gate_is_open = bool(view.outcome and view.outcome.won)
        self._cleared = float(bool(view.outcome and view.outcome.won))

    @property
    def gloom(self) -> float:
        return self.circle.gloom * (1 - self._cleared)

    @property
    def moving(self) -> bool:
        return self.pieces.moving or self.scenery.moving or bool(self._twinkle)

    @property
    def carried_at(self) -> Vector2 | None:
        return self._carried.centre if self._carried else None

    def update(self, dt: float) -> None:
        self.pieces.update(dt)
        self.scenery.update(dt)
        self.circle.near = max(self.pieces.near, self._put_away)
        if self._twinkle:
            name, share = self._twinkle[0], self._twinkle[1] + dt / _TWINKLE_S
            self._twinkle = (name, share) if share < 1 else None

    def take(self, name: str) -> Sighting:
        """Lifts a piece off its shelf, and says where it lay."""
        lay = self.pieces.home(self.pieces.top_of_pile(name))
        self.pieces.take(name)
        self._sounds.play("pick")
        return lay

    def carry(self, site: Site, name: str, release: Pose) -> Script:
        over = release._replace(y=max(release.y, site.top + site.outline(name).radius * 0.7))
        start = self.take(name)
        for share in self._timeline.over(0.8):
            self._carried = start.flown(self.pieces.camera.sight(over), share)
            yield
        for share in self._timeline.over(0.6):
            self._carried = self.pieces.camera.sight(over.towards(release, ease(share)))
            yield

    def tell(self, event: Event, settled: Settled | None, empty_turn: bool) -> Script:
        match event:
            case moves.DieRolled(face):
                self._sounds.play("die")
                yield from self.die.tumble(
                    self._timeline, f"stacking/die-{face}", rest=not empty_turn
                )
            case moves.RosalieMoved(tiles):
                yield from self.circle.hop(tiles, haste=2.0 if empty_turn else 1.0)
            case moves.SupplyEmpty():
                self._sounds.play("puff")
                yield from self._timeline.wait(0.3)
            case moves.CrystalPlaced(hollow):
                yield from self.crystals.fill(hollow)
            case moves.PiecePlaced(name, release):
                self._carried = self.pieces.held = None
                self.pieces.poses[name] = inexact(release)
                if settled:
                    yield from self._settle(name, settled)
            case moves.TileTurned(tile):
                yield from self.circle.reveal(tile)
                self._remark(say(f"stacking.{tile.back}"))
                yield from self._timeline.wait(1.3)
                yield from self.circle.lay_aside()

    def match(self, view: Stacking) -> Script:
        yield from self.pieces.rearrange({one.name: inexact(one.pose) for one in view.standing})
        yield from self.crystals.take_back_to(view)
        yield from self.circle.match(view)
        stays_small = bool(view.outcome and self.pieces.near)
        self._put_away = float(stays_small)
        yield from self.pieces.frame(view)
        for self._put_away in self._timeline.over(0.3) if view.outcome and not stays_small else ():
            yield
        self.scenery.gate_is_open = bool(view.outcome)
        if view.outcome and not view.outcome.won:
            yield from self.pieces.go_indoors()
            self.scenery.gate_is_open = False
        elif view.outcome and view.storms:  # a win clears the sky
            for self._cleared in self._timeline.over(0.6):
                yield

    def draw_site(self, canvas: Canvas) -> None:
        pieces = self.pieces
        self.scenery.draw_castle(
            canvas, pieces.camera, MOST_CRYSTALS if pieces.indoors else self.crystals.placed
        )
        pieces.draw_standing(canvas, pieces.camera)
        pieces.draw_puffs(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        layout, pieces = self.pieces.layout, self.pieces
        pieces.draw_flights(canvas)
        self.crystals.draw_flying(canvas, layout)
        self.circle.draw_leaving(canvas, layout)
        if self._carried and pieces.held:
            pieces.draw(canvas, pieces.held, self._carried)
            draw_glove(canvas, pieces.outlines[pieces.held], self._carried, self.carrier)
        if self._twinkle and self._twinkle[0] in pieces.poses:
            name, share = self._twinkle
            seen = pieces.camera.sight(pieces.poses[name])
            particles.sparkles(
                canvas, seen.centre, pieces.outlines[name].radius * seen.units_a_mm, share
            )

    def _settle(self, name: str, settled: Settled) -> Script:
        pieces, film = self.pieces, settled.films[0]
        seen_s, self.seen_live = film.let_go_s * self.seen_live, False
        if not film.let_go_s:
            yield from pieces.lower(name, film)
        yield from pieces.show_settling(
            settled, partial(self._remark, say("stacking.fell")), seen_s
        )
        if not settled.fallen:
            self._sounds.play("safe")
            self._twinkle = name, 0.0
            pieces.feelings.react([name], Mood.GIGGLE, 0.8)
            yield from self._praise(name)

    def _praise(self, name: str) -> Script:
        """It is spoken over what comes next, and holds nothing up."""
        pieces = self.pieces
        pieces.examine()
        while pieces.feelings.reading:
            yield
        daring = pieces.feelings.strain(name) is Mood.NERVOUS or pieces.poses[name].y > _DARING_MM
        kind, lines = ("daring", 3) if daring else ("praise", 5)
        self._praised += 1
        self._narrator.mention(say(f"stacking.{kind}-{self._praised % lines + 1}"))
        if daring:
            self._sounds.play("crystal")
