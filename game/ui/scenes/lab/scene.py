"""Joins the parts of the lab."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from pygame import Vector2

from cloudcastle.game.lab import stack_files
from cloudcastle.game.lab.build import Build
from cloudcastle.game.lab.supplies import (
    FRICTIONS,
    ToyBox,
    drawn_ground,
    toys_with,
)
from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.text import number, say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.hand.held_piece import HeldPiece
from cloudcastle.game.ui.hand.sandbox_controller import SandboxController, SandboxView
from cloudcastle.game.ui.input.intents import Intent, Point, Press
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, box
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.lab import controls, measures
from cloudcastle.game.ui.scenes.lab.building import Building
from cloudcastle.game.ui.scenes.lab.cards import (
    Card,
    Choice,
    ChoiceCard,
    StacksCard,
    ground_card,
    ground_picture,
)
from cloudcastle.game.ui.scenes.lab.framing import Framing
from cloudcastle.game.ui.scenes.lab.layout import TOOL, layout_for
from cloudcastle.game.ui.scenes.lab.pieces import LabPieces
from cloudcastle.game.ui.scenes.lab.puzzle_setter import PuzzleSetter
from cloudcastle.game.ui.scenes.lab.tilted import as_tilted
from cloudcastle.game.ui.scenes.lab.tray import Tray
from cloudcastle.game.ui.scenes.lab.weights import Weights
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stacks.ground import draw_ground
from cloudcastle.game.ui.stacks.pieces import draw_glove, draw_pieces, piece_at, piece_picture
from cloudcastle.game.ui.stacks.xray import XRay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.drawn import DrawnCastle, castle_from
from cloudcastle.physics.model import Ground, Role, Solid, Stack, slab

_SAVED_S = 2.5
_MOST_NOTES = 2  # more would not be read in the time that a notice stays
_ALL_MEASURED = 2
_LIFT = 12  # a piece that the hand had to lift further than this flies there


@lru_cache(4)
def _board_under(castle: str | DrawnCastle) -> Ground:
    """What pieces land on beside the recess."""
    rims = [solid.body for solid in castle_from(castle).ground if solid.role is Role.RIM]
    reach = max(rim.points[:, 0].max() for rim in rims)
    return (Solid(slab(-reach, reach, rims[0].top), Role.RIM),)


class LabScene(Scene):
    music = "menu"
    is_pastime = True
    corner_buttons = 1
    subtitle_rise = 156

    def __init__(
        self, stage: Stage, build: Build | None = None, drawing: Drawing | None = None
    ) -> None:
        """It opens with this stack, or with this drawing brought in."""
        super().__init__(stage)
        self.sandbox = stage.lab.open()
        self._drawings = stage.drawings.all()
        self.layout = layout_for(LEAST_WIDTH, LEAST_HEIGHT)
        self._controller = SandboxController(stage, self.sandbox, self._view, self._picked)
        self.weights = Weights(self.sandbox, self._view)
        self.building: Building | None = None
        self.card: Card | None = None
        self._pointer = Vector2()
        self.xray = XRay(stage)
        self._setter = PuzzleSetter(stage)
        self._framing = Framing(self.sandbox, self.layout)
        self._pieces = LabPieces(stage.jobs)
        self._fill_the_toy_box()
        self._arrangement = self.sandbox.rearrangements, -1
        self._saved, self._saved_s = "", _SAVED_S
        if build:
            self._open(build)
        if drawing:
            self._bring(drawing)

    @property
    def hand(self) -> HeldPiece | None:
        return self._controller.hand

    @property
    def camera(self) -> Camera:
        return self._framing.camera(self.layout)

    @property
    def moving(self) -> bool:
        if self.card:
            return False
        flying = bool(self._pieces.flights or self.building) or self._saved_s < _SAVED_S
        return flying or self._controller.moving or self._setter.moving or self._framing.moving

    @property
    def ready(self) -> bool:
        return not self.card or self.card.ready

    def open(self, source: str | Path) -> bool:
        """A bad file changes nothing."""
        try:
            build = stack_files.read_build(source)
        except InputError as error:
            self.stage.notices.complain(str(error))
            return False
        self.card = None
        self._open(build)
        return True

    def _open(self, build: Build) -> None:
        self.sandbox.open(build)
        if build.stack.notes:
            self.stage.notices.complain(" ".join(build.stack.notes[:_MOST_NOTES]))
        if build.parts:
            self._fill_the_toy_box()

    def _fill_the_toy_box(self) -> None:
        toys = toys_with(self.stage.friends_of(*CHARACTERS))
        self.sandbox.toys = self._toys = ToyBox(self._drawings, toys, self.sandbox.parts)
        self._tray = Tray(self._toys, self._controller.take_new)

    def _bring(self, drawing: Drawing) -> None:
        """A castle becomes the ground, and a piece is in the hand."""
        if drawing.is_castle:
            self.sandbox.set_ground(drawn_ground(drawing))
        for kind, drawn in self._toys.drawn.items():
            if drawn == drawing:
                return self._controller.take_new(
                    kind, Sighting(Vector2(self.layout.tray.center), 1.0)
                )

    def words(self) -> str:
        if self.card:
            return say(self.card.title)
        if self.sandbox.build.file.pieces or self.hand:
            return say("lab.build")
        return say("lab.parts" if self.sandbox.parts else "lab.take")

    def back(self) -> None:
        if self.card:
            self.card = None
        elif self.hand:
            self.sandbox.put_back()
        elif self.building or self.weights.chosen:
            self.building = None
            self.weights.put_down()
        else:
            super().back()

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Point | Press):
            self._pointer = intent.at
        if self.building and isinstance(intent, Press):
            self.building.is_over = True
        if self.card or self.building:
            return False
        return self.weights.handle(intent) or self._controller.handle(intent)

    def update(self, dt: float) -> None:
        sandbox = self.sandbox
        if not self.card:
            self._controller.update(dt)
        self._update_building(dt)
        arrangement = sandbox.rearrangements, len(self._stack.pieces) if self.building else -1
        rearranged, self._arrangement = arrangement != self._arrangement, arrangement
        self._framing.update(dt, self.layout, rearranged)
        camera, stack = self.camera, self._stack
        seen = [(piece, camera.sight(piece.pose)) for piece in stack.pieces]
        if self.hand:
            seen.append((self.hand.piece, self.hand.seen))
        self._pieces.feel(dt, stack, sandbox.moving, sandbox.tilt, self.hand)
        was_flying = bool(self._pieces.flights)
        self._pieces.update(dt, seen, Vector2(self.layout.tray.center), rearranged)
        if self._pieces.flights and not was_flying:
            self.stage.sounds.play("whoosh", 0.5)
        if self.xray.on:
            drop = self.hand.drop if self.hand else None
            self.xray.follow(*as_tilted(stack, drop, sandbox.tilt))
        self._saved_s += dt
        self._setter.update(dt)
        self.stage.lab.save()

    def _update_building(self, dt: float) -> None:
        """Whatever else is done in the lab ends it."""
        if building := self.building:
            building.update(dt)
            if building.is_over or self.hand or building.build is not self.sandbox.build:
                self.building = None

    @property
    def _stack(self) -> Stack:
        """As it is shown."""
        return self.building.stack if self.building else self.sandbox.build.stack

    @property
    def _measured(self) -> list[str]:
        """The pieces whose figures the X-ray writes out: all of a few, else the one in question."""
        pieces = self._stack.pieces
        if self.hand:
            return [self.hand.name]
        if len(pieces) <= _ALL_MEASURED:
            return [piece.name for piece in pieces]
        pointed = piece_at(pieces, self._pointer, self.camera)
        return [pointed.name] if pointed else []

    def _play_building(self) -> None:
        self.building = Building(self.stage, self.sandbox.build)

    def _view(self) -> SandboxView:
        layout = self.layout
        return SandboxView(self.camera, layout.site, (layout.tray, box(layout.put_away, TOOL)))

    def _picked(self, hand: HeldPiece, seen: Sighting) -> None:
        self._pieces.feelings.react([hand.name], Mood.GIGGLE, 0.7)
        self._pieces.fly(hand.piece, seen, hand.seen, least=_LIFT)

    def keep(self) -> None:
        self.sandbox.put_back()
        self.stage.lab.save(even_moving=True)

    def _save(self) -> None:
        if path := self.stage.lab.stacks.save(partial(stack_files.build_text, self.sandbox.whole)):
            self._saved, self._saved_s = path.name, 0.0
            self.stage.sounds.play("crystal")
        else:
            self._saved_s = _SAVED_S
            self.stage.notices.now("notice.cannot-save")
            self.stage.sounds.play("nope")

    def _show(self, card: Card | None) -> None:
        self.sandbox.put_back()
        self.card = card

    def _choose_stack(self) -> None:
        self._show(StacksCard(self.stage, self.open, self.back))

    def _choose_ground(self) -> None:
        self._show(ground_card(self.sandbox, self._drawings, self.back))

    def _choose_friction(self) -> None:
        now, use = self.sandbox.build.file.friction, self.sandbox.set_friction
        choices = [
            partial(
                Choice,
                f"friction.{name}",
                f"lab/friction-{name}",
                number(mu),
                mu == now,
                partial(use, mu),
            )
            for name, mu in FRICTIONS.items()
        ]
        self._show(ChoiceCard("lab.friction", choices, self.back))

    def draw(self, canvas: Canvas) -> None:
        layout = self.layout = layout_for(*canvas.area.size)
        sandbox, camera, hand = self.sandbox, self.camera, self.hand
        held = hand.piece.name if hand else None
        draw_sky(canvas, layout.ground_y + 90, layout.site.centerx)
        if castle := sandbox.build.file.ground.castle:
            draw_ground(canvas, _board_under(castle), camera)
        draw_ground(canvas, sandbox.build.stack.ground, camera)
        if self.building:
            self.building.draw_plan(canvas, camera)
        self._pieces.draw(canvas, flying=False, held=held)
        if hand and hand.drop and sandbox.paused and not self.xray.on:
            draw_pieces(canvas, [hand.piece.at(hand.drop.start)], camera, alpha=0.4)
        level, is_xrayed = replace(camera, tilt=0.0), self.xray.on and not self._pieces.flights
        if is_xrayed:
            self.xray.draw(canvas, level, self._measured)
        if not self.building:
            self.weights.draw(canvas, self._controller.by_keys)
        if is_xrayed:
            self.xray.draw_figures(canvas, level, self._measured, [hand.piece] if hand else [])
        self._controller.offer_pieces(canvas)
        measures.draw_ruler(canvas, layout, camera)
        self._draw_controls(canvas)
        if hand:
            hand.draw_refusal(canvas, piece_picture(hand.piece))
        self._pieces.draw(canvas, flying=True, held=held)
        if hand and (seen := self._pieces.seen(hand.piece)):
            draw_glove(canvas, hand.piece.outline, seen)
        if self.card:
            self.card.draw(canvas)

    def _draw_controls(self, canvas: Canvas) -> None:
        layout, sandbox, file = self.layout, self.sandbox, self.sandbox.build.file
        self._tray.draw(canvas, layout, sandbox.build, beckons=not (file.pieces or self.hand))
        widgets.button(canvas, "home", layout.home, self.stage.go_home)
        widgets.button(canvas, "open-stack", layout.open, self._choose_stack)
        can_save = bool(sandbox.whole.file.pieces)
        widgets.button(canvas, "save-stack", layout.save, self._save if can_save else None)
        self._setter.draw(canvas, layout, sandbox.whole)
        widgets.button(
            canvas, "draw", layout.draw, partial(self.stage.go, "drawing", came_from="lab")
        )
        switch(canvas, self.stage.settings_store, "muted", layout.sound)

        picture = ground_picture(file.ground)
        controls.draw_setting(canvas, "ground", picture, layout.ground, self._choose_ground)
        nearest = min(FRICTIONS, key=lambda name: abs(FRICTIONS[name] - file.friction))
        picture, figure = f"lab/friction-{nearest}", number(file.friction, ".3g")
        choose = self._choose_friction
        controls.draw_setting(canvas, "friction", picture, layout.friction, choose, figure)
        self.xray.draw_button(canvas, layout.xray, TOOL + 4)
        if self.xray.on:
            self.xray.draw_legend(canvas, layout.legend)
        if self.hand:
            controls.draw_hand_buttons(canvas, layout, self.hand, sandbox.put_away)
        elif self.building:
            self.building.draw(canvas, layout, self.camera, settled=not self._pieces.flights)
        elif chosen := self.weights.chosen:
            self.weights.draw_buttons(canvas, layout, chosen)
        else:
            hang = self.weights.hang if self.weights.can_hang else None
            is_still = sandbox.build.stack.pieces and not (sandbox.moving or sandbox.tilt_deg)
            play = self._play_building if is_still else None
            widgets.button(canvas, "weight", layout.tools[0], hang, size=TOOL + 4)
            widgets.button(canvas, "order", layout.tools[1], play, size=TOOL + 4)
        controls.draw_bars(canvas, layout, sandbox, self._controller.step)
        if self.xray.on and self.xray.reading and (limits := self.xray.reading.tilt_deg):
            measures.draw_tilt_limits(canvas, layout, limits)
        if self._saved_s < _SAVED_S:
            particles.sparkles(canvas, layout.open, 50, min(1.0, self._saved_s))
            where = layout.site.centerx, layout.site.top + 8
            widgets.caption(canvas, say("lab.saved", file=self._saved), where, layout.site.width)
