"""A person's placement, from taking the piece to the action that is sent."""

from pygame import FRect

from cloudcastle.game.protocol import Seat
from cloudcastle.game.referee.stacking import REACH_ABOVE_MM, Site, exact, inexact, logged_path
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.ui.hand.held_piece import HIGH_DROP_MM, HeldPiece, Surroundings
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stage import Stage
from cloudcastle.physics.engine.real_hand import RealHand
from cloudcastle.physics.model import Piece, Pose

_UNDER_THE_CAPTION = 92  # for the middle of a held piece


class Placement:
    def __init__(
        self, stage: Stage, view: Stacking, seat: Seat, pieces: Pieces, name: str, seen: Sighting
    ) -> None:
        self.has_felled = False
        self._view, self._pieces, self._sounds = view, pieces, stage.sounds
        self._site = self._site_before = Site(view)
        self._real: RealHand | None = None
        piece = self._site.piece(name, Pose(0, 0))
        self.held = HeldPiece(stage, piece, seen, view.setup.hand_of(seat), self._surroundings)

    @property
    def has_disturbed(self) -> bool:
        """Once the real hand has moved the stack, she cannot swap her piece for another."""
        return bool(self._real and self._real.has_disturbed)

    def update(self, dt: float) -> Place | None:
        """Returns the action, once she has let go."""
        if not self.held.update(dt):
            return None
        held, site = self.held, self._site_before
        if held.was_dragged_out and self._is_on_its_way(held.piece):
            return None
        release = exact(held.grip.pose)
        if self._real:
            return Place(held.name, release, path=logged_path(self._real.path, site))
        if site.welcomes(held.piece.at(inexact(release))):
            return Place(held.name, release)
        held.refuse()  # rounding took it over the rim
        return None

    def _is_on_its_way(self, piece: Piece) -> bool:
        """In the air and short of the castle, where a small finger slips off the button."""
        x, (left, right) = piece.pose.x, self._site.castle.top_span
        below = self._site.top_between(x - 1, x + 1)
        return not left <= x <= right and piece.bottom - below > HIGH_DROP_MM

    def _surroundings(self) -> Surroundings:
        camera, layout, site = self._pieces.camera, self._pieces.layout, self._site
        top = max(_UNDER_THE_CAPTION, camera.to_screen((0, site.top + REACH_ABOVE_MM - 1)).y)
        reach = FRect(40, top, layout.width - 80, layout.ground_y - top)
        return Surroundings(camera, layout.site, reach, site, site.welcomes, push=self._push)

    def _push(self, piece: Piece, aim: Pose, dt: float) -> Pose:
        real = self._real = self._real or RealHand(self._site.ground, self._site.standing, piece)
        knocks = real.push(piece, aim, dt)
        self._pieces.show_motion({p.name: p.pose for p in (*real.standing, real.piece)}, knocks, dt)
        del self._pieces.poses[piece.name]
        if real.has_disturbed:
            self._site = Site(self._view, real.standing)
            if not self.has_felled and real.has_felled:
                self.has_felled = True
                self._sounds.play("oops")
        return real.piece.pose
