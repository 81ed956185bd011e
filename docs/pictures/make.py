"""Takes the manual's screenshots from the real scenes. It needs Pillow."""

import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
sys.path[:0] = [str(HERE.parents[1] / "tests" / folder) for folder in ("", "benchmarks")]
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image
from timing.window import placements

from cloudcastle.game.cli.stack_pictures.page import draw_report
from cloudcastle.game.protocol import Tasks
from cloudcastle.game.puzzles import TRAIL
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.offscreen import png_canvas
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.stacking.board import StackingBoard
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.physics.files.outlines import named_castles, named_piece
from cloudcastle.physics.files.stacks import load_stack
from cloudcastle.physics.tester.stability import check_stack
from support import (
    artist,
    lab_player,
    puzzle_player,
    smashy_player,
    unicorn_player,
)
from support import stacking_player as player
from support.devices import Mouse
from support.window import Window

SKY = "#e4f0fd"
GIF_FRAME_S = 0.08


def setup(window):
    for key in ("stacking", "add", ("bot", 2), ("level", "standard"), ("choice", 0)):
        window.pick(key)
    window.move((0, 0))


def stacking(window):
    table = player.open_game(window, bots=(None, None, None), seed=3)
    while len(table.view.standing) < 8:
        player.pick_up_a_piece(window)
        player.place_on_hint(window)
    holding = player.pick_up_a_piece(window)
    window.move(player.on_screen(window, (-20, holding.around.obstacles.top - 10)))
    window.wait(1)


def xray(window):
    board = window.scene.board
    player.switch_on_the_xray(window)
    window.move(player.on_screen(window, (-30, board.holding.around.obstacles.top - 30)))
    window.wait(1)
    window.until(lambda: not board.castle_xray.xray.busy)


def why(window):
    window.pick("xray")
    holding = window.scene.board.holding
    player.let_go_at(window, (112, holding.around.obstacles.top + 40))
    while "why" not in window.targets:
        holding = player.pick_up_a_piece(window)
        player.let_go_at(window, (-112, holding.around.obstacles.top + 40))
    window.pick("why")
    window.until(lambda: window.scene.marked and not window.stage.jobs.taking_long)
    window.wait(1)


def lab(window):
    window.stage.go_home()
    window.pick("lab")
    window.pick("ground")
    window.pick("ground.table")
    for toy, x, y in (("bridge", -30, 30), ("plank", -20, 60), ("cube", -60, 85), ("foal", 5, 95)):
        lab_player.drop(window, toy, (x, y))
    lab_player.drop(window, "brick", (85, 25))
    window.pick("xray")
    lab_player.hold(window, "roof", (-52, 150))
    window.until(lambda: window.scene.xray.reading and not window.scene.xray.busy)
    window.frame()


def trail(window):
    for name in TRAIL[:3]:
        puzzle_player.open_puzzle(window, name)
        puzzle_player.solve(window, Mouse(window))
    puzzle_player.open_trail(window)
    window.move((0, 0))


def drawing(window):
    window.stage.go_home()
    window.pick("drawing")
    for thing in ("house", "person"):
        artist.draw_thing(window, thing)
        artist.finish(window)
        window.pick("draw")
    artist.draw_thing(window, "unicorn")
    window.move((0, 0))
    window.until(lambda: not window.scene.moving)


def smashy(window):
    window.open_game("smashy", "medium", bots=(None, None), seed=9)
    smashy_player.play_until(window, lambda state: state.turns == 3)
    smashy_player.play_until(window, lambda state: state.turns == 9 and state.flipped, False)
    window.wait(0.5)


def white_unicorn(window):
    window.open_game("white-unicorn", "first-game", bots=(None,) * 3, seed=2, tasks=Tasks.DICE)
    unicorn_player.play_until(window, lambda view: view.turns > 8 and view.phase == "move")
    window.move((0, 0))


def collapse(window, path):
    """The largest fall in fine weather of some bots' games, as the screen shows it."""
    table, action = max(
        placements(8), key=lambda at: len(at[1].landing.fallen) - at[0].view.storms * 9
    )
    window.show(scene := LiveScene(window.stage, table, StackingBoard))
    window.until(lambda: window.cues)
    scene.board.offers = ()
    scene.timeline.add(scene.board.act_out(action))
    scene.send(action)
    frames = []
    while scene.timeline.playing:
        window.frame(dt=GIF_FRAME_S)
        screen = window.app.canvas.screen
        whole = Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))
        frames.append(whole.resize((800, 500), Image.Resampling.LANCZOS))
    both = Image.new("RGB", (800, 1000))  # the table in daylight, and dimmed for the fall
    both.paste(frames[0])
    both.paste(frames[len(frames) * 2 // 3], (0, 500))
    colours = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * GIF_FRAME_S, loop=0)


def castles(path):
    """All at one scale, four to a row."""
    with png_canvas((1280, 480), path) as canvas:
        canvas.screen.fill(SKY)
        width, height = canvas.area.width / 4, canvas.area.height / 2
        names = list(named_castles())
        for line, some in enumerate((names[:4], names[4:]), start=1):
            feet = widgets.row((canvas.area.centerx, line * height - 60), len(some), width)
            for name, foot in zip(some, feet, strict=True):
                draw_piece(canvas, f"pieces/{name}", Sighting(foot, width / 300))
                canvas.text(name, foot + (0, 32), 36, width)


def friends(path):
    with png_canvas((1280, 720), path) as canvas:
        canvas.screen.fill(SKY)
        width, height = canvas.area.width / 4, canvas.area.height / 3
        for index, name in enumerate(FRIENDS):
            foot = pygame.Vector2((index % 4 + 0.5) * width, (index // 4 + 1) * height - 50)
            centre = foot + (0, 1.7 * named_piece(name).bottom)
            draw_piece(canvas, f"pieces/{name}", Sighting(centre, 1.7))
            canvas.text(name, foot + (0, 22), 28, width)


def main():
    with tempfile.TemporaryDirectory() as os.environ["CLOUDCASTLE_HOME"]:
        window = Window((1280, 800))
        for arrange in (setup, lab, stacking, xray, why, trail, drawing, smashy, white_unicorn):
            arrange(window)
            window.shoot(HERE / f"{arrange.__name__.replace('_', '-')}.png")
        collapse(window, HERE / "collapse.gif")
        window.close()
    stack = load_stack("harmonic-overhang")
    draw_report(check_stack(stack), HERE / "stability.png")
    castles(HERE / "castles.png")
    friends(HERE / "friends.png")


if __name__ == "__main__":
    main()
