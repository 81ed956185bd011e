"""Shows each of Smashy's events on the parts of the table."""

from collections.abc import Callable

from cloudcastle.game.protocol import Event
from cloudcastle.game.rules.smashy import moves
from cloudcastle.game.rules.smashy.state import POWERS, Face, Kind, Smashy
from cloudcastle.game.text import say
from cloudcastle.game.ui.board.telling import Teller
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.castle import Defences
from cloudcastle.game.ui.scenes.smashy.cut_scene import CutScene
from cloudcastle.game.ui.scenes.smashy.effects import EFFECTS, Scenery, likeness
from cloudcastle.game.ui.scenes.smashy.layout import Layout
from cloudcastle.game.ui.scenes.smashy.monster import Monster
from cloudcastle.game.ui.scenes.smashy.siege import Siege
from cloudcastle.game.ui.scenes.smashy.tiles import Tiles
from cloudcastle.game.ui.scenes.smashy.tower import Tower
from cloudcastle.game.ui.scenes.smashy.victory import Victory
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, arc, ease
from cloudcastle.game.ui.widgets.die import Die

SLIDE_S, SLIDE_S_A_SPACE = 1.2, 0.35  # slow enough for a child to follow a tile


class Story(Teller):
    def __init__(
        self, view: Smashy, stage: Stage, timeline: Timeline, remark: Callable[[str], None]
    ) -> None:
        super().__init__(stage, timeline, remark)
        self.tiles = Tiles(view, timeline)
        self.monster = Monster(view, timeline, stage.sounds)
        self.tower = Tower(view, timeline, stage.sounds)
        self.defences = Defences(view, timeline, stage.sounds)
        self.siege = Siege(view, self.monster, self.defences, timeline, stage.sounds)
        self.victory = Victory(view, self.monster, timeline, stage.sounds)
        faces = [f"smashy/face-{face}" for face in dict.fromkeys(view.setup.die)]
        self.die = Die(faces, body=f"smashy/die-{view.setup.die_colour}")
        self.die.face = f"smashy/face-{view.die or view.setup.die[0]}"
        self.gloom, self._gate = 0.0, len(view.setup.kinds) + 1
        self._rock: tuple[int, float] | None = None
        self._effect: tuple[Kind, list[int], float] | None = None  # with the rocks that it takes

    @property
    def cut_scene(self) -> CutScene | None:
        return next((scene for scene in (self.siege, self.victory) if scene.is_on), None)

    @property
    def nearness(self) -> float:
        """The share of the road that is behind him."""
        return self.monster.space / self._gate

    def match(self, view: Smashy) -> None:
        for part in (self.tiles, self.monster, self.defences):
            part.match(view)
        self.tower.hp = view.hp

    def tell(self, event: Event) -> Script:
        match event:
            case moves.DieRolled(face):
                self._sounds.play("die")
                yield from self.die.tumble(self._timeline, f"smashy/face-{face}")
                if face is Face.TAUNT:
                    self._announce("smashy.taunt", "taunt")
                    yield from self.monster.act("taunt", 1.5)
                    self.monster.pose = "grumpy"
            case moves.Stomped(spaces):
                yield from self.monster.stomp(spaces)
            case moves.Breached():
                yield from self._breach(event)
            case moves.RockDropped(tile):
                yield from self._throw_rock(tile)
            case moves.Thundered():
                yield from self._thunder(event)
            case moves.Thawed():
                self._announce("smashy.frozen", "thaw")
                yield from self.monster.act("frozen", 1.4, rocks_deg=4)
                self.monster.pose = "grumpy"
            case moves.TurnPassed():
                self._announce("smashy.passed", "nope")
                yield from self._timeline.wait(1.4)
            case moves.TileShown(tile, kind, by):
                self._sounds.play("flip")
                yield from self.tiles.turn_up(tile, kind)
                if by == "guard":
                    self.tiles.guarded.add(tile)
                    yield from self._timeline.wait(1.0, hurried=False)
            case moves.TilesHidden(tiles):
                self._announce("smashy.remember", "miss")
                yield from self._timeline.wait(self._settings.look_s, hurried=False)
                self._sounds.play("flip")
                yield from self.tiles.turn_down(tiles)
            case moves.Matched(pair, kind):
                yield from self._match(pair, kind)
            case moves.KnockedBack(spaces):
                if self.monster.space not in (*self.tiles.spaces.values(), self._gate):
                    self._remark(say("smashy.tile-gone"))
                self._sounds.play("whoosh")
                yield from self.monster.tumble_back(spaces)

    def tell_the_aim(self) -> Script:
        self._announce("smashy.aim", "taunt")
        yield from self.monster.act("taunt", 1.5)
        self.monster.pose = "grumpy"
        yield from self._timeline.wait(2.5)
        self._remark("")

    def celebrate(self) -> Script:
        self._remark(say("smashy.tower"))
        yield from self.victory.topple(gloom=0.6 * self.nearness)
        self._remark(say("smashy.home"))
        yield from self.victory.send_home()

    def draw_on_top(self, canvas: Canvas, layout: Layout) -> None:
        smashy = self.monster.centre(layout)
        self.tiles.draw_leaving(canvas, layout)
        if self.gloom:
            cloud = smashy - (0, layout.tile * 1.1)
            canvas.picture("scenery/bolt", cloud + (0, 50), 40, alpha=self.gloom)
            canvas.picture("scenery/storm-cloud", cloud, 150, alpha=self.gloom)
        if self._rock:
            tile, share = self._rock
            place = arc(smashy - (0, layout.tile * 0.7), self.tiles.place(layout, tile), share, 110)
            canvas.picture("smashy/rock", place, layout.tile * 0.8, degrees=-360 * share)
        if self._effect:
            kind, rocks, share = self._effect
            places = [self.tiles.place(layout, tile) for tile in rocks]
            damage = POWERS[kind].damage
            aim = self.tower.aim(layout.tower, damage) if damage else smashy
            way = -1 if layout.heading(self.monster.space).x < 0 else 1
            scenery = Scenery(layout.castle - (60, 150), aim, smashy, layout.field, places, way)
            EFFECTS[kind](canvas, scenery, share)

    def _breach(self, breach: moves.Breached) -> Script:
        self._remark(say("smashy.at-the-castle"))
        yield from self.siege.arrive()
        if not breach.absorbed_by:
            yield from self.siege.smash()
            self._remark(say("smashy.rebuilt"))
            yield from self.siege.rebuild()
            return
        yield from self.siege.run_into(breach.absorbed_by)
        self._announce(f"smashy.held-by-{breach.absorbed_by}", "shield")
        yield from self.siege.bounce_off()
        yield from self.siege.cut(None)
        yield from self.monster.tumble_back([breach.back_to])
        self.monster.pose = "grumpy"

    def _throw_rock(self, tile: int | None) -> Script:
        self._remark(say("smashy.no-rock" if tile is None else "smashy.rock"))
        yield from self.monster.act("throw", 1.2 if tile is None else 0.5)
        if tile is not None:
            for share in self._timeline.over(0.6):
                self._rock = tile, share
                yield
            self._rock = None
            self.tiles.rocks.append(tile)
            self._sounds.play("rock")
        yield from self.monster.act("grumpy", 0.4)

    def _thunder(self, thunder: moves.Thundered) -> Script:
        self._announce("smashy.thunder" if thunder.moved else "smashy.thunder-only", "storm")
        self.monster.pose = "roar"
        for self.gloom in self._timeline.over(0.6, hurried=False):
            yield
        starts, smashy = dict(self.tiles.spaces), self.monster.space
        slides = {tile: thunder.path.index(tile) - starts[tile] for tile in thunder.moved}
        seconds = SLIDE_S + SLIDE_S_A_SPACE * max(slides.values(), default=0)
        for share in self._timeline.over(seconds, hurried=not slides):
            for tile, slide in slides.items():
                self.tiles.spaces[tile] = starts[tile] + slide * ease(share)
            self.monster.space = smashy + (thunder.smashy - smashy) * ease(share)
            yield
        self.monster.pose = "grumpy"
        for share in self._timeline.over(0.5):
            self.gloom = 1 - share
            yield

    def _match(self, pair: tuple[int, int], kind: Kind) -> Script:
        power = POWERS[kind]
        self._announce(f"smashy.pair.{likeness(kind)}", "match")
        yield from self._timeline.wait(0.5, hurried=False)
        yield from self.tiles.win(pair)
        rocks = self.tiles.rocks if power.clears_rocks else []
        self.tiles.rocks = [tile for tile in self.tiles.rocks if tile not in rocks]
        self._sounds.play(f"power-{likeness(kind)}")
        for share in self._timeline.over(1.3):
            self._effect = kind, rocks, share
            yield
        self._effect = None
        if power.damage:
            self._sounds.play("ouch")
            self.monster.pose = "ouch"
            yield from self.tower.knock_off(power.damage)
        yield from self.defences.add("shield", power.shields)
        yield from self.defences.add("wall", power.walls)
        if power.freezes:
            self._sounds.play("freeze")
            yield from self.monster.act("frozen", 0.8, rocks_deg=0)
        else:
            self.monster.pose = "grumpy"
