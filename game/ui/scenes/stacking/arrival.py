"""The card on which a new friend shows its trait, in a few seconds of real physics."""

from pygame import Vector2

from cloudcastle.game.levels.friends import arrival_of
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks.faces import Feelings, Mood, draw_with_mood
from cloudcastle.game.ui.stacks.films import play_knocks
from cloudcastle.game.ui.stacks.ground import fit_camera, is_slab
from cloudcastle.game.ui.stacks.pieces import block_picture, draw_piece, piece_picture
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.physics.engine.world import STEP_HZ, World
from cloudcastle.physics.model import GRAVITY_MM_S2

_CARD = Vector2(1040, 560)
_POISED_S, _SHOW_S = 0.9, 3.6
_SPEED = 0.3  # toys fall too quickly to follow
_CLOSEST = 3.4


class Arrival:
    def __init__(self, stage: Stage, friend: str) -> None:
        self._friend, self._stack, self._sounds = friend, arrival_of(friend), stage.sounds
        self._world = World(self._stack.ground, self._stack.pieces)
        self._pieces, self._feelings = self._world.pieces, Feelings(stage.jobs)

    def show(self, timeline: Timeline) -> Script:
        """It cannot be hurried, since it comes only once."""
        world, sizes = self._world, {piece.name: piece.outline.size for piece in self._pieces}
        yield from timeline.wait(_POISED_S, hurried=False)
        world.pull(0, -GRAVITY_MM_S2)
        world.listen_for_knocks()
        for share in timeline.over(_SHOW_S, hurried=False):
            steps = round((share * _SHOW_S * _SPEED - world.time_s) * STEP_HZ)
            world.step(steps)
            self._pieces = [p.at(pose) for p, pose in zip(world.pieces, world.poses(), strict=True)]
            self._feelings.update(steps / STEP_HZ / _SPEED)
            self._feelings.notice(self._pieces, steps / STEP_HZ)
            if share > 0.3:
                self._feelings.react([self._friend], Mood.GIGGLE)
            play_knocks(self._sounds, world.knocks, sizes)
            world.knocks.clear()
            yield

    def draw(self, canvas: Canvas, centre: Vector2) -> None:
        card = box(centre, *_CARD)
        canvas.panel(card, 56, palette.BLUE, palette.GOLD, opacity=1)
        camera = fit_camera(self._stack, card.inflate(-260, -150).move(0, 10), _CLOSEST)
        ground = box((card.centerx, camera.origin.y + 20), card.width - 60, 40)
        canvas.panel(ground, 20, palette.WHITE, palette.LILAC, opacity=1)
        for body in (solid.body for solid in self._stack.ground if not is_slab(solid)):
            draw_piece(canvas, block_picture(body.outline, palette.GREEN), camera.sight(body.pose))
        for piece in self._pieces:
            seen = camera.sight(piece.pose)
            if card.inflate(-80, 0).collidepoint(seen.centre):
                mood = self._feelings.mood(canvas, piece.name, seen)
                mood = Mood.CALM if mood is Mood.DIZZY and abs(seen.angle) < 1 else mood  # a slope
                draw_with_mood(canvas, piece_picture(piece), seen, mood)
