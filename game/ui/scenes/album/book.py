"""The open book, and the places on its two pages."""

from pygame import FRect, Vector2

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box

COLUMNS = 4

_PAGE = Vector2(560, 500)
_MARGIN, _GAP = 16, 14
_COVERS = {
    "bunny": palette.PINK,
    "fox": "#f6b27a",
    "owl": palette.PURPLE,
    "bear": palette.GOLD,
    "frog": palette.GREEN,
    "kitten": palette.BLUE,
}


def draw_book(canvas: Canvas, centre: Vector2, owner: str) -> None:
    cover = _COVERS.get(owner, palette.PINK)
    canvas.panel(box(centre, 2 * _PAGE.x + 44, _PAGE.y + 32), 36, cover, palette.INK, opacity=1)
    for page in _pages(centre):
        canvas.panel(page, 24, edge=palette.LILAC, opacity=1)
    for down in range(-2, 3):
        ring = box(centre + (0, down * _PAGE.y / 5.4), 40, 14)
        canvas.panel(ring, 7, palette.GOLD, palette.INK, opacity=1)


def places(centre: Vector2, rows: int) -> list[FRect]:
    """Row by row, the left page and then the right."""
    across = COLUMNS // 2
    size = (_PAGE - Vector2(2 * _MARGIN)).elementwise() / Vector2(across, rows)
    return [
        FRect(Vector2(page.topleft) + (column * size.x, row * size.y), size)
        .move(_MARGIN, _MARGIN)
        .inflate(-_GAP, -_GAP)
        for page in _pages(centre)
        for row in range(rows)
        for column in range(across)
    ]


def _pages(centre: Vector2) -> list[FRect]:
    return [box(centre + (side * (_PAGE.x / 2 + 3), 0), *_PAGE) for side in (-1, 1)]
