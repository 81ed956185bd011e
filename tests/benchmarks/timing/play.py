"""Moving play at 60 frames a second, with its thinking and saving."""

from pygame import DROPFILE, Event, Vector2

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import Tasks
from cloudcastle.game.rules.smashy.state import Face
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from support import artist, lab_player, puzzle_player, stacking_player, unicorn_player
from support.devices import Mouse
from support.tour import ending
from timing import rig
from timing.window import TimedWindow, placements

BOT_PLAY_S = 8
HURRIED = 4  # times the true speed, to see more of a game


def collapses(window):
    for table, action in sorted(placements(6), key=lambda at: -len(at[1].landing.fallen))[:4]:
        scene = window.open_stacking(table)
        scene.send(action)
        while scene.timeline.playing:
            window.frame()
    yield "the four largest collapses of six games"


def bots(window):
    window.speed = HURRIED
    for name, game in GAMES.items():
        window.open_game(name, game.default_level, bots=("child", "child"))
        window.watch(BOT_PLAY_S)
        yield f"`{name}` between bots"


def smashed_castle(window):
    window.speed = HURRIED
    window.open_game("smashy", "first-game", bots=("random",), die=(Face.STEP_4,), hp=15)
    while window.scene.ended_s is None:
        window.frame()
    yield "`smashy`: two walls and the castle tumble"


def xray(window):
    table, _ = list(placements(1))[-1]
    window.open_stacking(table)
    stacking_player.pick_up_a_piece(window)
    stacking_player.switch_on_the_xray(window)
    for step in range(240):
        window.move(stacking_player.on_screen(window, Vector2(90, 0).rotate(3 * step) + (0, 130)))
    window.pick("xray")
    yield "X-ray with a held piece"


def lab(window):
    window.pick("lab")
    window.speed = HURRIED
    for place in ((-40, 30), (0, 30), (40, 30), (-20, 70), (20, 70), (0, 110)):
        lab_player.drop(window, "cube", place)
    yield "building in the lab"
    window.speed = 1
    for key in ("tilt-left", "tilt-left", "tilt-right", "tilt-right"):
        window.pick(key)
        window.watch(0.7)
    yield "the lab tilting"
    window.pick("shake")
    window.watch(3)
    yield "the lab shaking"
    window.pick("open-stack")
    window.watch(1)
    window.pick(("stack", "cloud-castle"))
    for key in ("tilt-left", "tilt-left", "tilt-right", "tilt-right"):
        window.watch(0.7)
        window.pick(key)
    yield "opening a finished castle in the lab, and tilting it"


def dropped_wall(window):
    bricks = (
        f"  - {{box: [40, 20], at: [{41 * place + 20 * (course % 2)}, {10 + 20 * course}]}}\n"
        for course in range(10)
        for place in range(15 - course % 2 * 2)
    )
    path = window.stage.home / "wall.yaml"
    path.write_text(f"format: 1\npieces:\n{''.join(bricks)}", encoding="utf-8")
    window.frame(Event(DROPFILE, file=str(path)))
    window.until(lambda: isinstance(window.scene, LabScene))
    window.watch(3)
    yield "a wall of 140 bricks, dropped on the window"
    window.pick("shake")
    window.watch(3)
    yield "shaking that wall"


def puzzle(window):
    window.speed = 2
    puzzle_player.open_trail(window)
    window.pick(window.cues[0].key)
    puzzle_player.solve(window, Mouse(window))
    window.watch(1)
    yield "a puzzle"


def drawing(window):
    window.pick("drawing")
    artist.draw(window, artist.STAR)
    window.pick("keep-drawing")
    window.watch(3)
    yield "drawing a castle"


def skill_tasks(window):
    window.speed = HURRIED
    window.open_game("white-unicorn", "standard", bots=(None, None), tasks=Tasks.SKILL)
    unicorn_player.play_until(window, lambda _: len(window.lap.frames) > 600)
    yield "`white-unicorn` with skill tasks"


def confetti(window):
    table, _ = list(placements(1))[-1]
    window.show(ending(window, table, won=True))
    window.scene.board.celebrate()
    window.watch(3)
    yield "confetti, and taking a photo"


def rain(window):
    table = Table.new(GAMES["stacking"], GAMES["stacking"].level(), seats_for(["random"]), 1)
    table.play_out()
    window.open_stacking(table)
    window.watch(4)
    yield "the rain after a lost game"


def long_saves(window):
    game, folder = GAMES["white-unicorn"], window.stage.home / "saves"
    folder.mkdir(exist_ok=True)
    for seed in range(4):
        table = Table.new(game, game.level(), seats_for(["child"] * 4), seed)
        table.play_out()
        table.session.rewind(len(table.session.steps) - 6)
        (folder / f"{game.name}-{seed}.json").write_text(table.save().text(), encoding="utf-8")
    window.show(ParentsScene(window.stage))
    window.watch(2)
    window.pick(("page", "saves"))
    window.watch(2)
    yield "listing four long saves"
    window.stage.go_home()
    window.frame()
    window.watch(3)
    yield "the menu, with a long game to continue"


def resizing(window):
    table, _ = list(placements(1))[-1]
    window.open_stacking(table)
    for size in ((1280, 800), (1600, 900), (960, 600), rig.SIZE):
        window.resize(size)
        window.watch(0.7)
    yield "resizing the window, four times"


def measure():
    window = TimedWindow()
    window.begin_table("a frame of")
    legs = collapses, bots, smashed_castle, xray, lab, puzzle, drawing, skill_tasks, confetti
    for leg in (*legs, rain, long_saves, resizing, dropped_wall):
        window.speed = 1
        window.stage.go_home()
        window.frame()
        for name in leg(window):
            window.report(name)
    window.close()
