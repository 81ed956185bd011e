"""The screen on which one puzzle is played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Vector2

from cloudcastle.game.puzzles import Attempt, Shake, StackAll, Star, Tower
from cloudcastle.game.puzzles.journey import land_of
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board.prizes import Prizes
from cloudcastle.game.ui.input.intents import Command, Intent, Nudge, Point, Press
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, box
from cloudcastle.game.ui.render.offscreen import png_bytes
from cloudcastle.game.ui.scene import Gesture, Scene
from cloudcastle.game.ui.scenes.puzzles.bench import Bench
from cloudcastle.game.ui.scenes.puzzles.lands import draw_site
from cloudcastle.game.ui.scenes.puzzles.layout import TOOL, layout_for
from cloudcastle.game.ui.scenes.puzzles.looks import draw_trimmings
from cloudcastle.game.ui.scenes.puzzles.photo import photograph
from cloudcastle.game.ui.scenes.puzzles.thumbnail import draw_thumbnail
from cloudcastle.game.ui.scenes.puzzles.view import draw_goal, draw_puzzle_ground, goal_name
from cloudcastle.game.ui.scenes.puzzles.walker import Stone, Walker
from cloudcastle.game.ui.stacks.pieces import piece_at
from cloudcastle.game.ui.stacks.xray import XRay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import arc
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.userdata.photos import new_photo_path

_GOAL, _TICK, _ONWARDS = 108, 40, 124
_MOST_TICKS = 24
_FALLS_BEFORE_A_HINT = 2
_STAR_FLIGHT_S = 1.0


class PuzzleScene(Scene):
    music = "stacking"
    is_pastime = True
    lets_focus_rest = True
    corner_buttons = 1

    def __init__(
        self, stage: Stage, walker: Walker, stone: Stone, trail: Callable[[Stone], Scene]
    ) -> None:
        super().__init__(stage)
        self.stone, self.puzzle = stone, stone.puzzle
        hand = self.puzzle.hand.or_gentler(stage.settings.player(walker.player).hand)
        layout = layout_for(LEAST_WIDTH, LEAST_HEIGHT)
        self.bench = Bench(stage, walker.resume(stone), hand, layout, self._keep)
        self.xray = XRay(stage)
        self.solved_s: float | None = None
        self._walker, self._trail = walker, trail
        self._by_keys, self._land = False, land_of(stone.key)
        self.prizes = Prizes(stage)

    def _keep(self, attempt: Attempt) -> None:
        """The first time that she solves it, it gets a photo."""
        walker, finished = self._walker, self._walker.finished_lands()
        if attempt.solved and not walker.has_solved(self.stone):
            taking = self.stage.jobs.compute(partial(photograph, attempt, self._land))
            path = new_photo_path(self.stage.home, builders=[walker.player])
            self.stage.photos.keep(path, lambda: png_bytes(taking.result().to_keep))
            self.prizes.wait(_STAR_FLIGHT_S)
            self.prizes.give_photo(lambda: taking.result().to_show)
        walker.keep(self.stone, attempt)
        for land in walker.finished_lands() - finished:
            self.prizes.give_sticker(f"trail/{land}")

    @property
    def moving(self) -> bool:
        bench, party = self.bench, self.solved_s is not None and self.solved_s < particles.SHOWER_S
        return bench.busy or party or bool(bench.hand and bench.hand.moving) or self.xray.busy

    @property
    def in_play(self) -> bool:
        return self.solved_s is None and not self.bench.attempt.is_at_start

    def words(self) -> str:
        bench = self.bench
        if self.solved_s is not None:
            return say("puzzle.solved")
        if bench.remark:
            return bench.remark
        if self.stone.key in FRIENDS and bench.attempt.is_at_start and not bench.hand:
            return say(f"trait.{self.stone.key}")
        if bench.attempt.needs_shake:
            return say("puzzle.shake-now")
        if bench.attempt.meets_the_goal and not bench.attempt.solved:
            return say("puzzle.like-the-picture")
        if self._is_stuck and isinstance(self.puzzle.goal, Tower):
            return say("puzzle.on-top")
        return say("puzzle.not-yet" if self._is_stuck else f"puzzle.goal.{goal_name(self.puzzle)}")

    @property
    def _is_stuck(self) -> bool:
        attempt = self.bench.attempt
        return not (attempt.supply or attempt.needs_shake or attempt.solved)

    @property
    def _needs_a_hint(self) -> bool:
        """What stands may be in the way, and then the shelves are the wrong thing to point at."""
        return self.bench.falls_in_a_row >= _FALLS_BEFORE_A_HINT and not self.bench.hand

    def gestures(self, canvas: Canvas) -> list[Gesture]:
        bench, cued = self.bench, super().gestures(canvas)
        camera, layout = bench.pieces.camera, bench.layout
        if bench.hand and bench.hand.hinted:
            return [Gesture(camera.sight(bench.hand.hinted).centre)]
        over = Vector2(
            layout.site.centerx, camera.to_screen((0, bench.attempt.obstacles.top)).y - 60
        )
        bulb = [Gesture(layout.hint) for target in canvas.targets if target.key == "hint"]
        if bench.hand:
            return [Gesture(over), *bulb]
        if bulb and self._needs_a_hint:
            return bulb
        if bench.attempt.supply and self.solved_s is None:
            return [gesture._replace(drag_to=over) for gesture in cued]
        return cued

    def back(self) -> None:
        if self.bench.hand:
            self.bench.put_back()
        else:
            self._leave()

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Point | Press | Nudge) or intent in (Command.NEXT, Command.CONFIRM):
            self._by_keys = not isinstance(intent, Point | Press)
        bench, layout = self.bench, self.bench.layout
        camera = bench.pieces.camera
        if bench.hand:
            if intent is Command.REMOVE or bench.hand.is_dragged_off(intent, layout.supply):
                bench.put_back()
                return True
            return bench.hand.handle(intent)
        if (
            isinstance(intent, Press)
            and self._is_open
            and (piece := piece_at(bench.attempt.standing, intent.at, camera))
        ):
            bench.pick_up(piece.name).grasp(intent.at)
        return False

    @property
    def _is_open(self) -> bool:
        """Whether it waits for a move."""
        return not self.bench.busy and self.solved_s is None

    def update(self, dt: float) -> None:
        bench = self.bench
        bench.update(dt)
        if self.solved_s is not None:
            self.solved_s += dt
            self.prizes.update(dt)
        elif bench.attempt.solved and not bench.busy:
            bench.put_back()
            self.solved_s = 0.0
            self.stage.sounds.play("win")
        if self.xray.on:
            stack = replace(self.puzzle.stack, pieces=bench.attempt.standing)
            self.xray.follow(stack, bench.hand.drop if bench.hand else None)

    def _leave(self) -> None:
        self.stage.show(self._trail(self.stone))

    def _play(self, stone: Stone) -> None:
        self.stage.show(PuzzleScene(self.stage, self._walker, stone, self._trail))

    def draw(self, canvas: Canvas) -> None:
        bench, pieces = self.bench, self.bench.pieces
        layout = pieces.layout = layout_for(*canvas.area.size)
        camera = pieces.camera
        draw_site(canvas, self._land)
        draw_puzzle_ground(canvas, self.puzzle, camera)
        if self.solved_s is not None:
            alpha = min(1.0, 2 * self.solved_s)
            draw_trimmings(canvas, self.puzzle, bench.attempt.standing, camera, alpha)
        pieces.draw_standing(canvas, camera)
        if self.solved_s is None or not isinstance(self.puzzle.goal, Star):
            draw_goal(canvas, self.puzzle, camera)
        if self.xray.on and not bench.busy:
            self.xray.draw(canvas, camera)
        pieces.draw_shelves(canvas, layout, bench.pick_up if self._is_open else None)
        self._draw_goal_card(canvas)
        self._draw_top(canvas)
        if self.solved_s is None:
            self._draw_tools(canvas)
        pieces.draw_flights(canvas)
        if bench.hand:
            bench.hand.draw(canvas, pieces.picture(bench.hand.name), not self.xray.on)
        if self.solved_s is not None:
            self._draw_party(canvas, self.solved_s)

    def _draw_top(self, canvas: Canvas) -> None:
        layout = self.bench.layout
        widgets.button(canvas, "trail", layout.trail, self._leave)
        canvas.picture(f"characters/{self._walker.player}", layout.portrait, 76)
        switch(canvas, self.stage.settings_store, "muted", layout.sound)
        self.xray.draw_button(canvas, layout.xray)
        widgets.caption(canvas, self.words(), (layout.site.centerx, 14), layout.site.width - 120)
        if self.xray.on:
            self.xray.draw_legend(canvas, layout.legend)

    def _draw_goal_card(self, canvas: Canvas) -> None:
        """Where every piece must stand, each has a dot that is ticked off."""
        centre, attempt = self.bench.layout.goal, self.bench.attempt
        counts = isinstance(self.puzzle.goal, StackAll | Tower | Shake)
        ticks = min(_MOST_TICKS, len(self.puzzle.supply)) if counts else 0
        rows = [range(first, min(ticks, first + 3)) for first in range(0, ticks, 3)]
        card = box(centre, _GOAL + 24)
        card.height += len(rows) * _TICK + 6 * bool(rows)
        canvas.panel(card, opacity=1)
        if self.puzzle.picture:
            below = Vector2(centre.x, card.bottom + _GOAL / 2 + 26)
            canvas.panel(box(below, _GOAL + 32), radius=70, opacity=1)
            draw_thumbnail(canvas, self.stone, True, below, _GOAL + 24)
        canvas.picture(f"puzzles/goal-{goal_name(self.puzzle)}", centre, _GOAL)
        for down, numbers in enumerate(rows):
            middle = centre + (0, _GOAL / 2 + _TICK * (down + 0.65))
            for number, place in zip(
                numbers, widgets.row(middle, len(numbers), _TICK), strict=True
            ):
                done = number < ticks - len(attempt.supply) - attempt.beside_the_tower
                canvas.picture(
                    "buttons/yes" if done else svg.dot(palette.WHITE, palette.PURPLE),
                    place,
                    _TICK if done else _TICK - 10,
                )

    def _draw_tools(self, canvas: Canvas) -> None:
        bench, layout, is_open = self.bench, self.bench.layout, self._is_open
        camera, tool = bench.pieces.camera, partial(widgets.button, canvas, size=TOOL)
        tool(
            "undo",
            layout.undo,
            bench.undo if is_open and bench.can_undo else None,
            cue=self._is_stuck,
        )
        tool(
            "again",
            layout.again,
            bench.start_over if is_open and not bench.attempt.is_at_start else None,
        )
        if self.stage.settings.hints and self.puzzle.solution:
            tool("hint", layout.hint, bench.hint if is_open else None, cue=self._needs_a_hint)
        if bench.hand:
            places = layout.turn_left, layout.flip, layout.turn_right
            bench.hand.draw_buttons(canvas, places, TOOL)
        elif is_open:
            if bench.attempt.needs_shake:
                tool("shake", layout.onwards, bench.shake, size=_ONWARDS, cue=True)
            for piece in bench.attempt.standing if self._by_keys else ():
                reach = box(camera.sight(piece.pose).centre, 0)
                canvas.target(
                    ("piece", piece.name), reach, partial(bench.pick_up, piece.name), "lab.toy"
                )

    def _draw_party(self, canvas: Canvas, elapsed_s: float) -> None:
        layout, following = self.bench.layout, self._walker.after(self.stone)
        particles.confetti(canvas, elapsed_s)
        share = 1.0 if canvas.calm else min(1.0, elapsed_s / _STAR_FLIGHT_S)
        goal, start = self.puzzle.goal, Vector2(layout.site.center)
        if isinstance(goal, Star):
            start = self.bench.pieces.camera.to_screen((goal.x, goal.y))
        star = arc(start, layout.portrait + (52, 14), share, 160)
        canvas.picture("scenery/star", star, 160, scale=round(1 - 0.6 * share, 2))
        if following:
            go_on = partial(self._play, following)
            widgets.button(canvas, "next-puzzle", layout.onwards, go_on, size=_ONWARDS, cue=True)
        else:
            widgets.button(
                canvas, "trail", layout.onwards, self._leave, size=_ONWARDS, cue=True, key="end"
            )
        widgets.button(canvas, "again", layout.hint, partial(self._play, self.stone), size=TOOL)
        self.prizes.draw(canvas, Vector2(layout.site.center), layout.book, self._walker.player)
