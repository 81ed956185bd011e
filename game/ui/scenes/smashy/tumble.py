"""Blocks that fall in a world of the physics engine, for show. No rule depends on them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Vector2

from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Outline, Piece, Point, Pose, Role, Solid, slab

GRAVITY = 1300.0  # a unit of the screen is a millimetre, and real gravity too quick to follow

_STEP_HZ = 240
_BOUNCE = 0.3
_GRIP = 3.0  # of the ground, so that what is struck topples and does not slide
_FAR = 6000  # the ground runs on past any window, so that nothing meets its edge
_SETTLING_S, _AT_REST, _MOST_SETTLINGS = 0.25, 0.1, 24
_LOUD_KNOCK = 200.0  # in units a second
_SHOT = "shot"


class Block(NamedTuple):
    """Its pose is measured from a place on the ground, with y up."""

    picture: str
    width: float  # of the picture
    outline: Outline
    pose: Pose
    density: float = 1.0

    def at(self, pose: Pose) -> "Block":
        return self._replace(pose=pose)

    def centre(self, origin: Vector2, zoom: float = 1.0) -> Vector2:
        return origin + Vector2(self.pose.x, -self.pose.y) * zoom

    def draw(self, canvas: Canvas, origin: Vector2, zoom: float = 1.0, alpha: float = 1.0) -> None:
        centre, degrees = self.centre(origin, zoom), math.degrees(self.pose.angle)
        canvas.picture(self.picture, centre, self.width * zoom, degrees=degrees, alpha=alpha)


class Tumble:
    """One run, on open ground."""

    def __init__(self, blocks: Iterable[Block], fixed: Iterable[Block] = ()) -> None:
        self.stood = list(blocks)
        self.blocks = list(self.stood)
        self.shot = Pose(0, 0)
        ground = [
            slab(-_FAR, _FAR, friction=_GRIP),
            *(Piece("fixed", block.outline, block.pose) for block in fixed),
        ]
        self._world = World(
            tuple(Solid(part, Role.FLOOR) for part in ground), (), _STEP_HZ, _BOUNCE
        )
        for index, block in enumerate(self.stood):
            self._world.add(Piece(str(index), block.outline, block.pose, block.density))
        self._world.pull(0, -GRAVITY)
        self._world.listen_for_knocks()

    def shoot(self, outline: Outline, start: Pose, velocity: Point, density: float) -> None:
        self.shot = start
        self._world.add(Piece(_SHOT, outline, start, density), velocity)

    def remove_shot(self) -> None:
        self._world.remove(_SHOT)

    def play(self, timeline: Timeline, sounds: Sounds, seconds: float) -> Script:
        """It takes the same steps at any frame rate, and so always ends alike."""
        world, taken = self._world, 0
        for share in timeline.over(seconds):
            due = round(share * seconds * _STEP_HZ)
            world.step(due - taken)
            taken, poses = due, world.poses()
            self.blocks = [block.at(pose) for block, pose in zip(self.stood, poses, strict=False)]
            if len(poses) > len(self.stood):
                self.shot = poses[-1]
            if any(knock.speed_mm_s > _LOUD_KNOCK for knock in world.knocks):
                sounds.play(f"knock-{1 + due % 3}", 0.6)
            world.knocks.clear()
            yield

    def settle(self, timeline: Timeline, sounds: Sounds) -> Script:
        """Plays on until every block lies still."""
        for _ in range(_MOST_SETTLINGS):
            before = self.blocks
            yield from self.play(timeline, sounds, _SETTLING_S)
            moves = zip(before, self.blocks, strict=True)
            if all(math.dist(was.pose[:2], now.pose[:2]) < _AT_REST for was, now in moves):
                return

    def seen(self, canvas: Canvas) -> list[Block]:
        """With reduced motion they stay where they stood."""
        return self.stood if canvas.calm else self.blocks
