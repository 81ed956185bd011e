"""Weights that hang from the lab's pieces. Each is a downward load, as a stack file has them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import shapely
from pygame import FRect, Vector2
from shapely.ops import nearest_points

from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.hand.sandbox_controller import SandboxView
from cloudcastle.game.ui.input.intents import Cancel, Command, Intent, Point, Press, Release, Turn
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, box
from cloudcastle.game.ui.scenes.lab.layout import TOOL, Layout
from cloudcastle.game.ui.stacks import forces
from cloudcastle.physics.files.stack_schema import MOST_LOADS
from cloudcastle.physics.model import GRAVITY_MM_S2, Load, Piece

FIRST_G, MOST_G = 5, 10_000

_SIZE, _DROP = 64, 54  # of its picture, and from its hook to that picture's middle
_STEP, _DRAG = 12, 10
_STRING = svg.document(8, 36, svg.line([(0, -16), (0, 16)], palette.INK, 3))


class Weight(NamedTuple):
    piece: str
    number: int  # among that piece's loads


def next_grams(grams: float, way: int) -> int:
    """By one gram up to 20, and then by ever larger round steps."""
    near = round(grams) - (way < 0)
    step = 1 if near < 20 else 5 if near < 100 else 10 ** (len(str(near)) - 2)
    return min(MOST_G, max(1, near // step * step + step * (way > 0)))


class Weights:
    def __init__(self, sandbox: Sandbox, view: Callable[[], SandboxView]) -> None:
        self._sandbox, self._view = sandbox, view
        self._chosen: Weight | None = None
        self._pressed_at: Vector2 | None = None
        self._dragged_to: Vector2 | None = None

    @property
    def chosen(self) -> Weight | None:
        """The one that the buttons change."""
        return self._chosen if self._chosen in self._hooks and not self._sandbox.held else None

    @property
    def can_hang(self) -> bool:
        pieces = self._sandbox.build.stack.pieces
        return bool(pieces) and sum(len(piece.loads) for piece in pieces) < MOST_LOADS

    def hang(self) -> None:
        """From the highest piece, under its centre of mass."""
        piece = max(self._pieces.values(), key=lambda piece: piece.top)
        self._put(None, piece.centre_mm, FIRST_G, piece)

    def put_down(self) -> None:
        self._chosen = self._pressed_at = self._dragged_to = None

    def handle(self, intent: Intent) -> bool:
        chosen, (camera, site, _) = self.chosen, self._view()
        match intent:
            case Press(at) if not self._sandbox.held:
                under = (it for it, hook in self._hooks.items() if _area(hook).collidepoint(at))
                self.put_down()
                self._chosen = next(under, None)
                self._pressed_at = at if self._chosen else None
                return self._chosen is not None
            case Point(at) if chosen and self._pressed_at:
                if self._dragged_to or at.distance_to(self._pressed_at) > _DRAG:
                    self._dragged_to = self._hooks[chosen] + at - self._pressed_at
            case Release() | Cancel():
                hook, self._pressed_at, self._dragged_to = self._dragged_to, None, None
                if chosen and hook and site.collidepoint(hook):
                    self._put(chosen, camera.to_world(hook), self._grams(chosen))
                elif chosen and hook and hook.x < site.left:
                    self._remove(chosen)
            case Turn(steps) if chosen:
                place = camera.to_world(self._hooks[chosen] - (steps * _STEP, 0))
                self._put(chosen, place, self._grams(chosen))
                return True
            case Command.REMOVE if chosen:
                self._remove(chosen)
                return True
        return False

    def draw(self, canvas: Canvas, by_keys: bool) -> None:
        camera, hooks, chosen = self._view().camera, self._hooks, self.chosen
        for piece in self._pieces.values():
            for load in (load for load in piece.loads if not _hangs(load)):
                forces.draw_load(canvas, piece, load, camera)
        for weight, hook in hooks.items():
            hook = self._dragged_to if weight == chosen and self._dragged_to else hook
            area = _area(hook)
            if weight == chosen:
                canvas.picture(svg.halo(palette.GLOW), area.center, 2 * _SIZE)
            canvas.picture(_STRING, hook + (0, 16), 8)
            canvas.picture(svg.dot(palette.INK), hook, 9)
            canvas.picture("lab/weight", area.center, _SIZE)
            label = forces.grams_label(self._grams(weight))
            canvas.text(label, (area.centerx + 2, area.centery + 10), 18, 0.68 * _SIZE, lines=1)
            if by_keys:
                choose = partial(setattr, self, "_chosen", weight)
                canvas.target(("weight", *weight), box(area.center, 0), choose, "button.weight")

    def draw_buttons(self, canvas: Canvas, layout: Layout, chosen: Weight) -> None:
        button = partial(widgets.button, canvas, size=TOOL + 4)
        for name, place, way in (("heavier", layout.tools[0], 1), ("lighter", layout.tools[1], -1)):
            button(name, place, partial(self._change, chosen, way), repeats=Repeats.WHILE_HELD)
        button("yes", layout.tools[2], self.put_down)
        button("put-away", layout.tools[3], partial(self._remove, chosen))

    @property
    def _pieces(self) -> dict[str, Piece]:
        return {piece.name: piece for piece in self._sandbox.build.stack.pieces}

    @property
    def _hooks(self) -> dict[Weight, Vector2]:
        """Where each hangs from, on the screen."""
        camera = self._view().camera
        return {
            Weight(piece.name, number): camera.to_screen(load.point(piece.pose))
            for piece in self._sandbox.build.stack.pieces
            for number, load in enumerate(piece.loads)
            if _hangs(load)
        }

    def _grams(self, weight: Weight) -> float:
        return -self._pieces[weight.piece].loads[weight.number].grams.imag

    def _change(self, weight: Weight, way: int) -> None:
        piece = self._pieces[weight.piece]
        place = piece.loads[weight.number].point(piece.pose)
        self._put(weight, place, next_grams(self._grams(weight), way), piece)

    def _remove(self, weight: Weight) -> None:
        self._sandbox.set_loads(self._without(weight))
        self.put_down()

    def _without(self, weight: Weight) -> dict[str, tuple[Load, ...]]:
        loads = self._pieces[weight.piece].loads
        return {weight.piece: loads[: weight.number] + loads[weight.number + 1 :]}

    def _put(
        self, old: Weight | None, place: tuple[float, float], grams: float, on: Piece | None = None
    ) -> None:
        """At the nearest point of this piece, or else of the nearest one."""
        wanted = shapely.Point(place)
        piece = on or min(self._pieces.values(), key=lambda piece: piece.shape.distance(wanted))
        hook, _ = nearest_points(piece.shape, wanted)
        load = Load.on(piece.pose, (hook.x, hook.y), (0.0, -grams * GRAVITY_MM_S2 / 1e6))
        loads = self._without(old) if old else {}
        loads[piece.name] = (*loads.get(piece.name, piece.loads), load)
        self._sandbox.set_loads(loads)
        self._chosen = Weight(piece.name, len(loads[piece.name]) - 1)


def _hangs(load: Load) -> bool:
    return load.newtons[0] == 0 and load.newtons[1] < 0


def _area(hook: Vector2) -> FRect:
    return box(hook + (0, _DROP), _SIZE + 8)
