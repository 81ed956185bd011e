"""What there is to win, and where each sticker is won."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.puzzles.journey import journey
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.wins import castle_sticker, level_sticker
from cloudcastle.physics.files.outlines import named_castles

_MASCOTS = {
    "stacking": "pieces/foal",
    "smashy": "smashy/smashy-happy",
    "white-unicorn": "white-unicorn/unicorn-free",
}
_FAINT = 0.45
_STEP_DEGREES = 28


class Sticker(NamedTuple):
    key: str
    label: str  # a text id
    picture: str
    won: bool
    go: Callable[[], None]  # to where it is won
    stands: bool = False  # on the middle of its picture, as a castle does
    steps: tuple[bool, ...] = ()  # towards it, and whether each is done


def mascot(game: str) -> str:
    return _MASCOTS.get(game, "stacking/trophy-rainbow")


def game_stickers(stage: Stage, player: str, name: str) -> Iterator[Sticker]:
    has, game = partial(stage.wins.has, player), GAMES[name]
    go = partial(stage.go, "setup", game=name, player=player)
    yield Sticker(name, f"game.{name}", mascot(name), has(name), go)
    for level in game.levels:
        key, picture = level_sticker(name, level), f"{name}/level-{level}"
        yield Sticker(key, f"level.{level}", picture, has(key), partial(go, level=level))
    for castle in named_castles() if "castle" in game.level_file.model_fields else ():
        key, there = castle_sticker(castle), partial(go, variation={"castle": castle})
        yield Sticker(key, f"ground.{castle}", f"pieces/{castle}", has(key), there, stands=True)


def trail_stickers(stage: Stage, player: str) -> Iterator[Sticker]:
    for index, (land, puzzles) in enumerate(journey()):
        solved = tuple(stage.progress.has_solved(player, puzzle) for puzzle in puzzles)
        go = partial(stage.go, "puzzles", page=index, player=player)
        picture = f"puzzles/emblem-{land}"
        yield Sticker(f"trail/{index}", "game.puzzles", picture, all(solved), go, steps=solved)


def draw_sticker(canvas: Canvas, sticker: Sticker, cell: FRect, colour: str) -> None:
    size, key = min(cell.size), ("sticker", sticker.key)
    centre, scale = Vector2(cell.center), widgets.liveliness(canvas, key, False)
    canvas.picture(_rosette(colour) if sticker.won else _empty(), centre, size, scale=scale)
    across, down = natural_size(sticker.picture)
    share, shape = (0.76, 1.8 * across / down) if sticker.stands else (0.68, across / down)
    width = share * size * min(1.0, shape)
    place = centre + (0, width * down / across / 4 if sticker.stands else 0)
    canvas.picture(sticker.picture, place, width, scale=scale, alpha=1 if sticker.won else _FAINT)
    corner = Vector2(0.34 * size)
    if sticker.won:
        canvas.picture("scenery/star", centre + corner.rotate(-90), 0.32 * size, degrees=-12)
    else:
        canvas.picture("buttons/play", centre + corner, 0.3 * size)
        for index, done in enumerate(sticker.steps if any(sticker.steps) else ()):
            on_rim = centre + Vector2(0, -0.43 * size).rotate(
                _STEP_DEGREES * (index - (len(sticker.steps) - 1) / 2)
            )
            mark = "scenery/star" if done else svg.dot(palette.WHITE, palette.PURPLE)
            canvas.picture(mark, on_rim, (0.22 if done else 0.1) * size)
    canvas.target(key, box(centre, size), sticker.go, sticker.label)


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
