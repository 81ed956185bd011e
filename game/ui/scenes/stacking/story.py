"""Shows each of Cloud Stacking's events on the parts of the table."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from cloudcastle.game.levels.stacking import MOST_CRYSTALS
from cloudcastle.game.protocol import Event
from cloudcastle.game.referee.stacking import Site, inexact
from cloudcastle.game.rules.stacking import moves
from cloudcastle.game.rules.stacking.state import Back, Phase, Stacking
from cloudcastle.game.text import say
from cloudcastle.game.ui.board.telling import Teller
from cloudcastle.game.ui.hand.held_piece import HIGH_DROP_MM
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.stacking.circle import Circle
from cloudcastle.game.ui.scenes.stacking.collapse import Collapse
from cloudcastle.game.ui.scenes.stacking.crystals import Crystals
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.scenes.stacking.scenery import Scenery
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stacks.pieces import draw_glove
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, awaited, ease
from cloudcastle.game.ui.widgets.die import Die
from cloudcastle.physics.engine.margin import STEP_MM, UPRIGHT_RAD, Survey, stayed
from cloudcastle.physics.engine.settle import Settled
from cloudcastle.physics.model import Pose

_TWINKLE_S = 0.6
_HUSH, _HUSH_STEPS = 0.3, 4  # how far the rest of the table dims in a collapse; each step is slow
_DUSK = "#4a36c8"
_ON_THE_FLOOR_MM = 5.0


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
        self._jobs, self._praised = stage.jobs, 0
        self._collapse = Collapse(stage, timeline, self.pieces, self.scenery, remark)
        self.die = Die([f"stacking/die-{face}" for face in dict.fromkeys(view.setup.die)])
        self.die.face = f"stacking/die-{view.die or view.setup.die[0]}"
        self._daring = False
        self._carried: Sighting | None = None  # a piece in another's hand
        self._twinkle: tuple[str, float] | None = None
        self.scenery.overcast = float(bool(view.outcome and not view.outcome.won))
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

    def tell(self, event: Event, empty_turn: bool) -> Script:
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
            case moves.TileTurned(tile):
                yield from self.circle.reveal(tile)
                self._remark(say(f"stacking.{tile.back}"))
                self.scenery.mood = "gasp" if tile.back is Back.STORM else "laugh"
                yield from self._timeline.wait(1.3)
                yield from self.circle.lay_aside()

    def match(self, view: Stacking) -> Script:
        yield from self.pieces.rearrange({one.name: inexact(one.pose) for one in view.standing})
        yield from self.crystals.take_back_to(view)
        yield from self.circle.match(view)
        self.scenery.mood = "worried" if view.phase is Phase.TURN_TILE else ""
        yield from self.pieces.frame(view)
        self.scenery.gate_is_open = bool(view.outcome)
        if view.outcome and not view.outcome.won:
            self._sounds.play("rain")
            for share in self._timeline.over(0 if self._settings.reduced_motion else 0.9):
                self.scenery.overcast = ease(share)
                yield
            yield from self.pieces.go_indoors()
            self.scenery.gate_is_open = False
        elif view.outcome and view.storms:  # a win clears the sky
            for self._cleared in self._timeline.over(0.6):
                yield

    def draw_site(self, canvas: Canvas) -> None:
        pieces = self.pieces
        if hush := round(pieces.hush * _HUSH_STEPS) / _HUSH_STEPS:
            canvas.flood(_DUSK, alpha=_HUSH * hush)
        if self.scenery.mood:
            self.scenery.draw_sun(canvas, pieces.layout)
        self.scenery.draw_castle(
            canvas, pieces.camera, MOST_CRYSTALS if pieces.indoors else self.crystals.placed
        )
        pieces.draw_standing(canvas, pieces.camera)
        pieces.draw_puffs(canvas)

    def draw_carried(self, canvas: Canvas) -> None:
        pieces = self.pieces
        if self._carried and pieces.held:
            pieces.draw(canvas, pieces.held, self._carried)
            draw_glove(canvas, pieces.outlines[pieces.held], self._carried, self.carrier)

    def draw_on_top(self, canvas: Canvas) -> None:
        layout, pieces = self.pieces.layout, self.pieces
        pieces.draw_flights(canvas)
        self.crystals.draw_flying(canvas, layout)
        self.circle.draw_leaving(canvas, layout)
        if self._twinkle and self._twinkle[0] in pieces.poses:
            name, share = self._twinkle
            seen = pieces.camera.sight(pieces.poses[name])
            radius = pieces.outlines[name].radius * seen.units_a_mm
            for ring in (1, 1.6, 2.2) if self._daring else (1,):
                particles.sparkles(canvas, seen.centre, ring * radius, share)

    def place(
        self, site: Site, event: moves.PiecePlaced, settled: Settled | None, praised: bool
    ) -> Script:
        """`site` is as it was before. Only a person is `praised` in words."""
        pieces, name = self.pieces, event.piece
        self._carried = pieces.held = None
        pieces.poses[name] = inexact(event.release)
        if not settled:
            return
        film = settled.films[0]
        seen_s, self.seen_live = film.let_go_s * self.seen_live, False
        if not film.let_go_s:
            yield from pieces.lower(name, film)
        if settled.fallen:
            yield from self._collapse.show(settled.films, seen_s)
            return
        placed = film.starts[-1]
        margin = self._jobs.compute(partial(Survey(site, placed).margin_mm, placed.pose, STEP_MM))
        yield from pieces.roll_film(film, seen_s)
        ends = zip(film.starts, film.frames[-1], strict=True)
        if toppled := [start.name for start, end in ends if not stayed(start, end)]:
            pieces.feelings.react(toppled, Mood.DIZZY, 2)
            self._announce("stacking.toppled", "puff")
            yield from self._timeline.wait(1.0)
            return
        pieces.examine()
        is_narrow = (yield from awaited(margin)) < STEP_MM and placed.bottom > _ON_THE_FLOOR_MM
        while pieces.feelings.reading:
            yield
        self._daring = is_narrow or pieces.feelings.strain(name) is Mood.NERVOUS
        self._sounds.play("crystal" if self._daring else "safe")
        self._twinkle = name, 0.0
        pieces.feelings.react(pieces.poses if self._daring else [name], Mood.GIGGLE, 0.8)
        dropped_mm = film.poses_at(film.let_go_s)[name].y - placed.pose.y
        is_askew = abs(pieces.poses[name].angle - placed.pose.angle) > UPRIGHT_RAD
        if praised and (self._daring or not (is_askew or dropped_mm > HIGH_DROP_MM)):
            kind, lines = ("daring", 3) if self._daring else ("praise", 5)
            self._praised += 1
            self._remark(say(f"stacking.{kind}-{self._praised % lines + 1}"))
            yield from self._timeline.wait(0.8)
