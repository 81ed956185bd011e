"""A go at a puzzle as it is shown: each move is worked out off the frame loop, then acted out."""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from cloudcastle.game.protocol import Hand
from cloudcastle.game.puzzles import Attempt, Placement
from cloudcastle.game.text import say
from cloudcastle.game.ui.hand.held_piece import HeldPiece, Surroundings
from cloudcastle.game.ui.scenes.puzzles.layout import Layout
from cloudcastle.game.ui.scenes.puzzles.pieces import PuzzlePieces
from cloudcastle.game.ui.stacks.faces import has_a_face
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, awaited
from cloudcastle.physics.engine.settle import Settled
from cloudcastle.physics.model import Pose

Result = TypeVar("Result")


def _advice(attempt: Attempt) -> tuple[Attempt, Placement | None]:
    """The next piece, once those that are in its way have gone home."""
    while not (hint := attempt.next_hint()) and attempt.strays:
        rest = tuple(piece for piece in attempt.standing if piece.name not in attempt.strays[1:])
        attempt, _ = replace(attempt, standing=rest).take_back(attempt.strays[0])
    return attempt, hint


class Bench:
    def __init__(
        self,
        stage: Stage,
        attempt: Attempt,
        hand: Hand,
        layout: Layout,
        keep: Callable[[Attempt], None],
    ) -> None:
        """`keep` is given each state as soon as it is known, before it is shown."""
        self.attempt, self._keep = attempt, keep
        self.timeline = Timeline()
        self.pieces = PuzzlePieces(attempt.puzzle, layout, self.timeline, stage)
        self.pieces.poses = {piece.name: piece.pose for piece in attempt.standing}
        self.hand: HeldPiece | None = None
        self.remark = ""
        self.falls_in_a_row = 0
        self._stage, self._way = stage, hand
        self._history: list[Attempt] = []

    @property
    def layout(self) -> Layout:
        return self.pieces.layout

    @property
    def busy(self) -> bool:
        return self.timeline.playing

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def update(self, dt: float) -> None:
        self.timeline.pace = self._stage.settings.speed
        self.timeline.update(dt)
        hand, feelings = self.hand, self.pieces.feelings
        feelings.update(dt)
        feelings.watched = hand.seen.centre if hand else None
        if not self.busy and any(
            has_a_face(self.pieces.picture(name)) for name in self.pieces.outlines
        ):
            feelings.examine(replace(self.attempt.puzzle.stack, pieces=self.attempt.standing))
        if hand and hand.update(dt):
            if self.busy:
                hand.letting_go = True
            else:
                self.timeline.add(self._place(hand.name, self._open_hand(hand)))

    def pick_up(self, name: str) -> HeldPiece:
        """From its shelf, or from the stack, which may not stand without it."""
        pieces, before = self.pieces, self.attempt
        camera = pieces.camera
        self.put_back()
        pose = pieces.poses.pop(name, None)
        if name not in before.supply:
            rest = tuple(piece for piece in before.standing if piece.name != name)
            self._go_on(replace(before, standing=rest))
            self.timeline.add(self._settle_without(before, name))
        seen = camera.sight(pose) if pose else pieces.home(name)
        sounds, piece = self._stage.sounds, before.puzzle.pieces[name]
        self.hand = HeldPiece(self._stage, piece, seen, self._way, self._surroundings)
        self.remark = ""
        pieces.take(name)
        sounds.play("pick")
        return self.hand

    def put_back(self) -> None:
        if self.hand:
            self._open_hand(self.hand)
            self.timeline.add(self._tidy())

    def undo(self) -> None:
        self._return_to(self._history.pop())

    def start_over(self) -> None:
        self._history.append(self.attempt)
        self._return_to(Attempt.start(self.attempt.puzzle))

    def hint(self) -> None:
        self.timeline.add(self._hint())

    def shake(self) -> None:
        self.timeline.add(self._shake())

    def _surroundings(self) -> Surroundings:
        """The hand reaches as far as can be seen, but not under the table."""
        camera, site, obstacles = self.pieces.camera, self.layout.site, self.attempt.obstacles
        table = camera.to_screen((0, min(solid.body.top for solid in obstacles.ground))).y
        reach = FRect(site.left, 30, site.width, min(table, site.bottom - 30) - 30)
        return Surroundings(camera, site, reach, obstacles, self.attempt.welcomes)

    def _return_to(self, attempt: Attempt) -> None:
        self.attempt, self.remark, self.falls_in_a_row = attempt, "", 0
        self._keep(attempt)
        self.put_back()
        self.timeline.add(self._tidy())

    def _go_on(self, attempt: Attempt) -> None:
        if attempt.standing != self.attempt.standing:
            self._history.append(self.attempt)
        self.attempt = attempt

    def _open_hand(self, hand: HeldPiece) -> Pose:
        self.hand = self.pieces.held = None
        self.pieces.poses[hand.name] = hand.grip.pose
        return hand.grip.pose

    def _worked_out(self, work: Callable[[], Result]) -> Generator[None, None, Result]:
        return awaited(self._stage.jobs.compute(work))

    def _place(self, name: str, pose: Pose) -> Script:
        after, settled = yield from self._worked_out(
            partial(self.attempt.place, name, pose, self._way)
        )
        self._keep(after)
        yield from self.pieces.lower(name, settled.films[0])
        yield from self._settle(settled)
        self._go_on(after)
        self.falls_in_a_row = self.falls_in_a_row + 1 if settled.fallen else 0
        if not settled.fallen:
            self._stage.sounds.play("safe")

    def _settle_without(self, before: Attempt, name: str) -> Script:
        after, settled = yield from self._worked_out(partial(before.take_back, name))
        self._keep(after)
        yield from self._settle(settled)
        self.attempt = after

    def _settle(self, settled: Settled) -> Script:
        yield from self.pieces.show_settling(settled, self._lament)
        self.pieces.poses.update((piece.name, piece.pose) for piece in settled.standing)

    def _lament(self) -> None:
        self.remark = say("stacking.fell")

    def _tidy(self) -> Script:
        yield from self.pieces.rearrange({p.name: p.pose for p in self.attempt.standing})

    def _hint(self) -> Script:
        cleared, hint = yield from self._worked_out(partial(_advice, self.attempt))
        if hint is None:
            self.remark = say(
                "puzzle.shake-now" if self.attempt.needs_shake else "stacking.no-safe-place"
            )
            return
        self._stage.sounds.play("hint")
        self._go_on(cleared)
        self._keep(cleared)
        if self.hand and self.hand.name != hint.piece:
            self._open_hand(self.hand)
        yield from self._tidy()
        (self.hand or self.pick_up(hint.piece)).follow_hint(hint.pose)

    def _shake(self) -> Script:
        after, film, offset_mm = yield from self._worked_out(self.attempt.shake)
        self._keep(after)
        self._stage.sounds.play("stomp")
        for _ in self.pieces.show_settling(
            Settled(after.standing, (), None, (film,)), self._lament
        ):
            self.pieces.table_offset_mm = offset_mm(self.pieces.film_s)
            yield
        self._go_on(after)
        yield from self._tidy()
