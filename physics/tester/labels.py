"""Where a picture's words go, so that they do not hide a small piece. All is in millimetres."""

from collections.abc import Sequence

import shapely

from cloudcastle.physics.model import Piece, Point

LEFT, RIGHT = -1, 1
MOST_NAMED = 40


def beside(piece: Piece, pieces: Sequence[Piece], size: Point, side: int) -> Point | None:
    """The middle of a label in the clear next to a small piece, if there is room."""
    (width, height), (x, y) = size, piece.centre_mm
    left, bottom, right, top = shapely.Polygon(piece.points).bounds
    if top - bottom < height or right - left > 6 * height or len(pieces) > MOST_NAMED:
        return None
    shapes = [shapely.Polygon(each.points) for each in pieces]
    centres = shapely.MultiPoint([each.centre_mm for each in pieces if each.name != piece.name])
    first, _, last, _ = shapely.total_bounds(shapes)
    reach = max((last - first) / 2, 12 * height)  # from the middle, so that it is on the page
    for gap in (0.3, 1, 2):
        near = (left if side == LEFT else right) + side * gap * height
        far = near + side * width
        if abs(far - (first + last) / 2) > reach or centres.intersects(
            shapely.box(x, y - height, far, y + height)
        ):
            break  # past a neighbour, it would seem to be the neighbour's
        if not shapely.intersects(
            shapes, shapely.box(near, y - height / 2, far, y + height / 2)
        ).any():
            return (near + far) / 2, y
    return None
