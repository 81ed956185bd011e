"""A game of Cloud Stacking whose stack grows by one block of a known height at each cloud."""

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.referee.heights import friends_heights_mm
from cloudcastle.game.referee.stacking import Site, exact
from cloudcastle.game.rules.stacking.moves import ChooseTile, Place
from cloudcastle.game.rules.stacking.state import Face
from cloudcastle.game.table import Table, seats_for
from cloudcastle.physics.model import Pose

PLINTH, BLOCK = 60, 45


def box(width, height):
    return {"outline": [[-width / 2, 0], [width / 2, 0], [width / 2, height], [-width / 2, height]]}


def tower_table(bots=(None,), **changes):
    game = GAMES["stacking"]
    tower = {"castle": box(200, PLINTH), "white_cloud": box(80, BLOCK), "die": ["star"]}
    pieces = {"white_cloud": 8, "blue_cloud": 2, "unicorn": 1}
    level = game.amended(game.level("easy"), tower | {"pieces": pieces} | changes)
    return Table.new(game, level, seats_for(bots), 1)


def tower_move(table, x_mm=0.0):
    view, option = table.view, table.options[0]
    if isinstance(option, ChooseTile):
        return ChooseTile(
            next(tile.number for tile in view.circle if tile.face is Face.WHITE_CLOUD)
        )
    if isinstance(option, Place):
        return Place(
            option.piece, exact(Site(view).hovering(option.piece, Pose(x_mm, 0), 0.2).pose)
        )
    return option


def next_placement(table, x_mm=0.0):
    while not isinstance(table.options[0], Place):
        table.act(tower_move(table))
    table.act(tower_move(table, x_mm))


def sit_down(window, bots=(None, None)):
    table = tower_table(bots)
    window.stage.go("game", table=table)
    window.frame()
    return table


def build_to(window, height_mm):
    """Returns as soon as the move is made, before any of it is shown."""
    scene, table = window.scene, window.scene.table
    while table.summary()["stats"]["top_mm"] < height_mm:
        window.until(lambda: scene.board.offers, dt=1)
        moves = len(table.log)
        scene.send(tower_move(table))
        window.until(lambda moves=moves: len(table.log) > moves, dt=0.01)


def lowest_mm(table):
    return friends_heights_mm(table.level.setup)[0]
