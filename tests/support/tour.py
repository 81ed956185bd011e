"""Brings a window to every screen and state. A new screen joins a leg, or adds one to `LEGS`."""

import time
from dataclasses import replace
from functools import partial

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import Hand, Outcome, Tasks
from cloudcastle.game.rules.smashy.state import Face
from cloudcastle.game.rules.unicorn.state import Phase, Task
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.game.ui.scenes.album import AlbumScene
from cloudcastle.game.ui.scenes.parents.corner import PAGES, ParentsScene
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.play.watch import StillScene, WatchScene
from cloudcastle.game.ui.scenes.stacking.knock_down import KnockDownScene
from cloudcastle.game.userdata.settings import Bedtime
from support import (
    artist,
    lab_player,
    puzzle_player,
    smashy_player,
    stacking_player,
    tower,
    unicorn_player,
)
from support.devices import Mouse


def menus(window):
    yield "menu"
    window.pick("album")
    yield "album"
    for chapter in ("friends", "stacking", "puzzles"):
        window.pick(("chapter", chapter))
        yield f"album-{chapter}"
    window.pick("back")
    for game in GAMES:
        window.pick(game)
        while "add" in window.targets:
            window.pick("add")
        yield f"{game}-setup"
        window.pick("rules")
        yield f"{game}-rules"
        if len(SCREENS[game].comic) > 6:
            for key in (("panel", 5), "next-page"):
                window.pick(key)
            yield f"{game}-more-rules"
        window.stage.go_home()
        window.frame()
    window.pick("stacking")
    window.pick("castle")
    yield "castles"
    window.pick("back")
    window.stage.settings.all_friends = True
    window.stage.go("setup", game="stacking")
    for key in ("friends", ("friends", "crab")):
        window.pick(key)
    yield "friends"
    for key in (("friends", "crab"), "yes"):
        window.pick(key)
    window.stage.settings.all_friends = False
    window.pick(("name", 0))
    yield "naming"


def games(window):
    for name, game in GAMES.items():
        table = window.open_game(name, game.levels[0], bots=(None, None))
        window.until(lambda: window.cues, dt=0.3)
        yield f"{name}-start"
        window.pick("pause")
        yield f"{name}-pause"
        window.show(WatchScene(window.stage, Replay(table), SCREENS[name]))
        yield f"{name}-replay"
        for won in (True, False) if name != "white-unicorn" else (True,):
            window.show(ending(window, table, won))
            yield f"{name}-{'won' if won else 'lost'}"


def ending(window, table, won):
    scene = StillScene(window.stage, table, SCREENS[table.game.name])
    scene.board.shown = replace(scene.board.shown, outcome=Outcome(won, "", winner=0))
    scene.ended_s = 1.0
    scene.again = partial(LiveScene.again, scene)  # it stands in for a live game's end
    return scene


def stacking(window):
    stacking_player.open_game(window)
    stacking_player.pick_up_a_piece(window)
    stacking_player.switch_on_the_xray(window)
    yield "stacking-xray"
    window.pick("xray")
    stacking_player.place_over_the_edge(window)
    yield "stacking-fall"
    window.pick("why")
    window.until(lambda: window.scene.marked, dt=0.3)
    yield "stacking-why"
    window.pick("back")
    window.show(KnockDownScene(window.stage, window.scene.table.view))
    yield "stacking-knock-down"
    stacking_player.open_game(window, hand=Hand.REAL)
    stacking_player.pick_up_a_piece(window)
    yield "stacking-real-hand"
    tower.build_to(window, tower.lowest_mm(tower.sit_down(window)))
    window.until(lambda: window.app.canvas.veiled, dt=0.5)
    yield "stacking-new-friend"


def smashy(window):
    window.open_game("smashy", "first-game", die=(Face.STEP_4,))
    siege = window.scene.board.story.siege
    while not siege.tumble:
        if window.cues:
            window.pick(smashy_player.next_pick(window, matching=False))
        window.frame(dt=1)
    yield "smashy-breach"
    window.open_game("smashy", "easy")
    for key in ("pause", "rules", ("panel", 5), "next-page"):
        window.pick(key)
    yield "smashy-special-tiles"
    window.open_game("smashy", "first-game", hp=1)
    while not window.scene.board.story.victory.tumble:
        if window.cues:
            window.pick(smashy_player.next_pick(window, matching=True))
        window.frame(dt=0.5)
    yield "smashy-victory"


def unicorn(window):
    window.open_game("white-unicorn", "first-game", bots=(None, None))
    window.wait(1, dt=0.5)
    yield "white-unicorn-quest"
    ring = {"level": "first-game", "phase": Phase.MOVE, "steps": 3}
    unicorn_player.open_position(window, "northeast-start", "toll", **ring)
    yield "white-unicorn-ring"
    window.open_game("white-unicorn", "standard", bots=(None,) * 4, seed=2, tasks=Tasks.DICE)
    unicorn_player.play_until(window, lambda view: view.phase == "move", dt=1)
    yield "white-unicorn-move"
    window.stage.settings.bedtime = Bedtime(time.time(), 0)
    yield "last-game"
    window.stage.settings.bedtime = None
    unicorn_player.open_position(window, "northwest-start", phase=Phase.TROLLS, steps=10)
    yield "white-unicorn-trolls"
    for task in Task:
        unicorn_player.open_task(window, task)
        yield f"white-unicorn-{task}"


def lab(window):
    def wait_for_rest():
        """Or the X-ray's figures would come at a moment that depends on the machine."""
        window.until(lambda: not (window.scene.sandbox.moving or window.scene.xray.busy))
        window.frame()

    window.pick("lab")
    lab_player.drop(window, "cube", (0, 30))
    for key in ("xray", "tilt-left"):
        window.pick(key)
    wait_for_rest()
    window.pick("save-stack")
    yield "lab"
    window.wait(6, dt=1)
    window.pick("weight")
    wait_for_rest()
    yield "lab-weight"
    for key in ("yes", "xray", "level", "order"):
        window.pick(key)
    window.until(lambda: window.scene.building.done)
    window.wait(0.6)
    yield "lab-building"
    window.pick("yes")
    for card in ("ground", "friction", "open-stack"):
        window.pick(card)
        yield f"lab-{card}"
        window.pick("back")
    for key in ("hand", ("toy", "cube")):
        window.pick(key)
    window.move(lab_player.on_screen(window, (0, 120)))
    yield "lab-real-hand"


def puzzles(window):
    puzzle_player.open_trail(window)
    yield "trail"
    window.pick(window.cues[0].key)
    yield "puzzle"
    puzzle_player.solve(window, Mouse(window))
    yield "puzzle-solved"


def drawing(window):
    window.pick("drawing")
    yield "drawing-blank"
    artist.draw(window, artist.TOWERS)
    window.until(lambda: window.cues, dt=0.5)
    yield "drawing-drawn"
    artist.finish(window)
    yield "drawing-table"
    window.pick("draw")
    yield "drawing-kept"
    window.show(AlbumScene(window.stage))
    window.pick(("chapter", "drawings"))
    yield "album-drawings"


def parents(window):
    stage = window.stage
    for name, game in GAMES.items():
        table = window.open_game(name, game.levels[0], bots=(None, None))
        (folder := stage.home / "saves").mkdir(parents=True, exist_ok=True)
        (folder / f"{name}-1.json").write_text(table.save().text(), encoding="utf-8")
    stage.go_home()
    stage.call_a_parent()
    yield "gate"
    window.show(ParentsScene(stage))
    for page in PAGES:
        window.pick(("page", page.name))
        yield f"parents-{page.name}"
    window.pick(("page", "saves"))
    window.pick(("delete", 0))
    yield "parents-delete"
    window.scene.back()
    window.pick(("page", "bedtime"))
    window.pick(("bedtime", 0))
    yield "parents-time-is-up"
    window.show(GoodnightScene(stage))
    window.wait(2, dt=1)
    yield "goodnight"
    stage.settings.bedtime = None


LEGS = (menus, games, stacking, smashy, unicorn, lab, puzzles, drawing, parents)


def tour(window, legs=LEGS):
    """Yields each stop's name, while the window shows it and the pointer is out of the way."""
    for leg in legs:
        window.stage.go_home()
        window.frame()
        for stop in leg(window):
            window.move((0, 0))
            yield stop
