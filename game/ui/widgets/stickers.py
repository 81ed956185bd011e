"""A sticker: a picture on a rosette, or faint in an empty ring while it is still to be won."""

from functools import cache

from pygame import Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size, read_art

_MASCOTS = {
    "stacking": "pieces/foal",
    "smashy": "smashy/smashy-happy",
    "white-unicorn": "white-unicorn/unicorn-free",
}
_FAINT = 0.45


def sticker_picture(sticker: str) -> str:
    """By its name, as in `smashy`, `smashy/hard`, `castle/spire` or `trail/forest`."""
    match sticker.split("/"):
        case ["castle", castle]:
            return f"pieces/{castle}"
        case ["trail", land]:
            return f"puzzles/emblem-{land}"
        case [game, level]:
            return f"{game}/level-{level}"
    return _MASCOTS.get(sticker, "stacking/trophy-rainbow")


def has_a_picture(sticker: str) -> bool:
    """That of a family's own level has none, and no place in the album."""
    return sticker_picture(sticker) in read_art()


def draw_sticker(
    canvas: Canvas, sticker: str, colour: str | None, size: float, centre: Vector2, scale: float
) -> None:
    """Without a colour, it is still to be won."""
    canvas.picture(_rosette(colour) if colour else _empty(), centre, size, scale=scale)
    picture, stands = sticker_picture(sticker), sticker.startswith("castle/")
    across, down = natural_size(picture)  # a castle stands on the middle of its picture
    share, shape = (0.76, 1.8 * across / down) if stands else (0.68, across / down)
    width = share * size * min(1.0, shape)
    place = centre + (0, scale * width * down / across / 4 if stands else 0)
    canvas.picture(picture, place, width, scale=scale, alpha=1 if colour else _FAINT)


@cache
def _rosette(colour: str) -> str:
    frill = (Vector2(43, 0).rotate(turn) for turn in range(0, 360, 20))
    puffs = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="8.5"/>' for x, y in frill)
    line = f'<g stroke="{palette.INK}" stroke-width="2">{puffs}</g>'
    face = f'<circle r="42" fill="{colour}" stroke="{palette.WHITE}" stroke-width="3"/>'
    return svg.document(106, 106, f'{line}<g fill="{palette.GOLD}">{puffs}</g>{face}')


@cache
def _empty() -> str:
    dashes = f'stroke="{palette.PURPLE}" stroke-width="2" stroke-dasharray="5 4.42"'
    return svg.document(106, 106, f'<circle r="45" fill="{palette.WHITE}" {dashes}/>')
