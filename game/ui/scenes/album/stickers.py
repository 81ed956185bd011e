"""What there is to win, and where each sticker is won."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.puzzles.journey import journey
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood, idle_mood
from cloudcastle.game.ui.stacks.pieces import draw_piece, fitted
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.stickers import draw_sticker
from cloudcastle.game.userdata.wins import castle_sticker, level_sticker
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.model import Outline

_STEP_DEGREES = 28


class Sticker(NamedTuple):
    key: str
    label: str  # a text id
    won: bool
    go: Callable[[], None]  # to where it is won
    steps: tuple[bool, ...] = ()  # towards it, and whether each is done


class Friend(NamedTuple):
    name: str
    won: bool
    go: Callable[[], None]  # to its puzzle, or to the game in which it waits
    is_solved: bool  # its puzzle


def game_stickers(stage: Stage, player: str, name: str) -> Iterator[Sticker]:
    has, game = partial(stage.wins.has, player), GAMES[name]
    go = partial(stage.go, "setup", game=name, player=player)
    yield Sticker(name, f"game.{name}", has(name), go)
    for level in game.levels:
        key = level_sticker(name, level)
        yield Sticker(key, f"level.{level}", has(key), partial(go, level=level))
    for castle in named_castles() if "castle" in game.level_file.model_fields else ():
        key, there = castle_sticker(castle), partial(go, variation={"castle": castle})
        yield Sticker(key, f"ground.{castle}", has(key), there)


def trail_stickers(stage: Stage, player: str) -> Iterator[Sticker]:
    for index, (land, puzzles) in enumerate(journey()):
        solved = tuple(stage.progress.has_solved(player, puzzle) for puzzle in puzzles)
        go = partial(stage.go, "puzzles", page=index, player=player)
        yield Sticker(f"trail/{land}", "game.puzzles", all(solved), go, solved)


def friends(stage: Stage, player: str) -> Iterator[Friend]:
    hers, build = stage.friends_of(player), partial(stage.go, "setup", game="stacking")
    for name in FRIENDS:
        go = partial(stage.go, "puzzles", to_play=name) if name in hers else build
        solved = stage.progress.has_solved(player, name)
        yield Friend(name, name in hers, partial(go, player=player), solved)


def draw_in_place(canvas: Canvas, sticker: Sticker, cell: FRect, colour: str) -> None:
    size, key, centre = min(cell.size), ("sticker", sticker.key), Vector2(cell.center)
    scale = widgets.liveliness(canvas, key, False)
    draw_sticker(canvas, sticker.key, colour if sticker.won else None, size, centre, scale)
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


def draw_friend(canvas: Canvas, friend: Friend, cell: FRect, colour: str) -> None:
    """One that is still to come is an outline."""
    key, outline = ("friend", friend.name), named_outlines()[friend.name]
    lit = canvas.pointed == key
    seen = fitted(outline, cell.inflate(-40, -22), 2.4)
    if friend.won:
        canvas.panel(cell, 24, palette.mixed(colour, palette.WHITE, 0.5), opacity=1)
        mood = Mood.GIGGLE if lit else idle_mood(canvas, friend.name)
        draw_with_mood(canvas, f"pieces/{friend.name}", seen, mood)
        badge = "scenery/star" if friend.is_solved else "buttons/save-puzzle"
        canvas.picture(badge, cell.move(-22, -22).bottomright, 48)
    else:
        draw_piece(canvas, _dashed(outline, palette.GOLD if lit else palette.PURPLE), seen)
    label = f"thing.{friend.name}" if friend.won else "game.stacking"
    canvas.target(key, cell, friend.go, label)


@cache
def _dashed(outline: Outline, colour: str) -> str:
    corners = svg.spelled(outline.points * (1, -1))
    line = f'stroke="{colour}" stroke-width="1.6" stroke-dasharray="4 2.5" stroke-linejoin="round"'
    width, height = 2 * abs(outline.points).max(axis=0) + 4
    return svg.document(width, height, f'<polygon points="{corners}" fill="#f3eefc" {line}/>')
