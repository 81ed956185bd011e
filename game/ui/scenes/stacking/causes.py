"""The picture that shows why a piece fell, drawn over the moment when it gave way."""

from pygame import Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.physics.engine.causes import Cause, Explanation
from cloudcastle.physics.engine.settle import Film
from cloudcastle.physics.model import Point

ICONS = {
    Cause.EDGE: "stacking/cause-edge",
    Cause.NO_ROOM: "stacking/cause-edge",
    Cause.TIPPED: "stacking/cause-tipped",
    Cause.CROOKED: "buttons/turn-left",
    Cause.SLIPPERY: "lab/friction-ice",
    Cause.TOO_HIGH: "buttons/hand-free",
    Cause.KNOCKED: "buttons/hand-real",
    Cause.TOO_HEAVY: "stacking/cause-heavy",
}

_DOT_STEP = 16


def draw_cause(canvas: Canvas, camera: Camera, film: Film, told: Explanation) -> None:
    poses, placed = film.poses_at(told.time_s), film.starts[-1]
    centre = camera.sight(poses[told.piece]).centre
    way = camera.sight(film.poses_at(told.time_s + 0.06)[told.piece]).centre - centre
    contacts = [camera.to_screen(point) for point in told.contacts]
    match told.cause:
        case Cause.EDGE | Cause.NO_ROOM | Cause.CROOKED | Cause.TIPPED:
            if told.bump:
                _draw_push(canvas, camera, centre, way, told.bump)
            else:
                _draw_balance(canvas, centre, contacts)
        case Cause.SLIPPERY:
            for contact in contacts:
                canvas.picture(ICONS[Cause.SLIPPERY], contact, 54)
            forces.draw_arrow(
                canvas, centre, Vector2().move_towards(1000 * way, 100) or Vector2(0, 100)
            )
        case Cause.TOO_HIGH:
            release = camera.sight(film.poses_at(film.let_go_s)[placed.name]).centre
            _draw_dots(canvas, release, camera.sight(placed.pose).centre)
            canvas.picture("scenery/grab", release - (0, 30), 72)
            forces.draw_arrow(canvas, release + (56, 0), Vector2(0, 100))
        case Cause.KNOCKED:
            _draw_push(canvas, camera, centre, way, told.bump or poses[told.piece][:2])
        case Cause.TOO_HEAVY:
            load = camera.sight(poses[placed.name]).centre
            canvas.picture(ICONS[Cause.TOO_HEAVY], load - (0, 120), 84)
            forces.draw_arrow(canvas, load - (0, 76), Vector2(0, 90))


def _draw_push(canvas: Canvas, camera: Camera, centre: Vector2, way: Vector2, bump: Point) -> None:
    """The bump where two pieces met, and an arrow on the one that gave way."""
    canvas.picture("stacking/bump", camera.to_screen(bump), 46)
    reach = Vector2().move_towards(1000 * way, 80) or Vector2(0, 80)
    forces.draw_arrow(canvas, centre + reach / 3, reach)


def _draw_balance(canvas: Canvas, centre: Vector2, contacts: list[Vector2]) -> None:
    """The balance point, its plumb line, and the support that the line misses."""
    lowest = max([centre.y, *(contact.y for contact in contacts)])
    _draw_dots(canvas, centre, Vector2(centre.x, lowest + 60))
    forces.draw_arrow(canvas, (centre.x, lowest + 60), Vector2(0, 50))
    for contact in contacts:
        canvas.picture("stacking/support", contact + (0, 17), 44)
    canvas.picture(forces.CENTRE_OF_MASS, centre, 34)


def _draw_dots(canvas: Canvas, start: Vector2, end: Vector2) -> None:
    for along in range(0, round(start.distance_to(end)), _DOT_STEP):
        canvas.picture(svg.dot(palette.INK), start.move_towards(end, along), 13)
