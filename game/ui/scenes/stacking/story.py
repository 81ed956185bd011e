"""Shows each of Cloud Stacking's events on the parts of the table."""

from collections.abc import Callable
from functools import partial

from cloudcastle.game.protocol import Event
from cloudcastle.game.referee.stacking import Site, inexact
from cloudcastle.game.rules.stacking import moves
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.text import say
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.play.telling import Teller
from cloudcastle.game.ui.scenes.stacking.circle import Circle
from cloudcastle.game.ui.scenes.stacking.crystals import Crystals
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.pieces import draw_glove
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease
from cloudcastle.game.ui.widgets.die import Die
from cloudcastle.physics.engine.settle import Settled
from cloudcastle.physics.model import Pose


class Story(Teller):
    def __init__(
        self, view: Stacking, stage: Stage, timeline: Timeline, remark: Callable[[str], None]
    ) -> None:
        super().__init__(stage, timeline, remark)
        self.circle = Circle(view, timeline, stage.sounds)
        self.crystals = Crystals(view, timeline, stage.sounds)
        self.pieces = Pieces(view, timeline, stage.sounds, self.circle.rosalie)
        self.die = Die([f"stacking/die-{face}" for face in dict.fromkeys(view.setup.die)])
        self.die.face = f"stacking/die-{view.die or view.setup.die[0]}"
        self._carried: Sighting | None = None  # a piece in another's hand
        self._twinkle: tuple[str, float] | None = None
        self._cleared = float(bool(view.outcome and view.outcome.won))

    @property
    def gloom(self) -> float:
        return self.circle.gloom * (1 - self._cleared)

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

    def tell(self, event: Event, settled: Settled | None) -> Script:
        match event:
            case moves.DieRolled(face):
                self._sounds.play("die")
                yield from self.die.tumble(self._timeline, f"stacking/die-{face}")
            case moves.RosalieMoved(tiles):
                yield from self.circle.hop(tiles)
            case moves.SupplyEmpty():
                self._announce("stacking.none-left", "nope")
                yield from self._timeline.wait(1.2)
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
        self.pieces.keep_in_sight(view)
        if view.outcome and view.outcome.won and view.storms:  # a win clears the sky
            for self._cleared in self._timeline.over(0.6):
                yield

    def draw_on_top(self, canvas: Canvas) -> None:
        layout, pieces = self.pieces.layout, self.pieces
        pieces.draw_flights(canvas)
        self.crystals.draw_flying(canvas, layout)
        self.circle.draw_leaving(canvas, layout)
        if self._carried and pieces.held:
            pieces.draw(canvas, pieces.held, self._carried)
            draw_glove(canvas, pieces.outlines[pieces.held], self._carried)
        if self._twinkle:
            name, share = self._twinkle
            seen = pieces.camera.sight(pieces.poses[name])
            particles.sparkles(
                canvas, seen.centre, pieces.outlines[name].radius * seen.units_a_mm, share
            )

    def _settle(self, name: str, settled: Settled) -> Script:
        yield from self.pieces.lower(name, settled.films[0])
        yield from self.pieces.show_settling(settled, partial(self._remark, say("stacking.fell")))
        if not settled.fallen:
            self._sounds.play("safe")
            for share in self._timeline.over(0.5):
                self._twinkle = name, share
                yield
            self._twinkle = None
