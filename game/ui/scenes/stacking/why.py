""" "Why did it fall?": the last fall in slow motion, its cause, and a place that works."""

from functools import partial

from pygame.math import lerp

from cloudcastle.game.protocol import Action, IllegalAction, Seat
from cloudcastle.game.referee.stacking import Site, judge
from cloudcastle.game.rules.stacking.moves import PiecePlaced, PiecesFell
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.session.log import Step
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Overlay
from cloudcastle.game.ui.scenes.stacking.causes import ICONS, draw_cause
from cloudcastle.game.ui.scenes.stacking.collapse import view_of
from cloudcastle.game.ui.scenes.stacking.layout import View, layout_for
from cloudcastle.game.ui.scenes.stacking.pieces import picture_of
from cloudcastle.game.ui.scenes.stacking.scenery import Scenery
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood, is_upset
from cloudcastle.game.ui.stacks.films import play_knocks, startled_in
from cloudcastle.game.ui.stacks.pieces import draw_piece, outline_mark
from cloudcastle.game.ui.stacks.xray import XRay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.physics.engine.causes import Cause, Explanation, explain
from cloudcastle.physics.engine.settle import Film
from cloudcastle.physics.model import Pose, Stack

SLOW_MOTION = 0.2
LINGER_S = 3.2  # on the moment at which the piece gives way

_LEAD_S = 0.5  # of the film, before that moment
_AFTERMATH_S = 0.5  # and after it
_HEADROOM = 1.06  # for the marks


def last_fall(table: Table) -> Step | None:
    """The latest placement, if it brought something down."""
    for step in reversed(table.session.steps):
        if any(isinstance(event, PiecePlaced) for event in step.events):
            return step if any(isinstance(event, PiecesFell) for event in step.events) else None
    return None


def _explained(before: Stacking, seat: Seat, action: Action) -> tuple[Film, Explanation] | None:
    """None for a fall in an older save that today's physics does not repeat."""
    try:
        settled, site = judge(before, seat, action).show, Site(before)
    except IllegalAction:
        return None
    return (settled.films[0], explain(site, settled)) if settled.fallen else None


class WhyScene(Overlay):
    def __init__(self, stage: Stage, table: Table, fall: Step, xray_on: bool = False) -> None:
        super().__init__(stage)
        assert isinstance(fall.before, Stacking)
        self._setup, self._site = fall.before.setup, Site(fall.before)
        seat = table.seats[fall.before.seat]
        self._judging = stage.jobs.compute(partial(_explained, fall.before, seat, fall.action))
        self._scenery, self._view = Scenery(self._setup, stage.sounds), View(1, 1)
        self._timeline = Timeline()
        self.xray = XRay(stage)
        self.xray.on = self._offers_xray = xray_on
        self.time_s = 0.0
        self.better: Pose | None = None  # once it is being shown
        self._rewound = 0.0
        self._found: tuple[Film, Explanation] | None = None

    @property
    def film(self) -> Film:
        assert self._found
        return self._found[0]

    @property
    def told(self) -> Explanation:
        assert self._found
        return self._found[1]

    @property
    def ready(self) -> bool:
        return self._found is not None

    @property
    def moving(self) -> bool:
        return self._timeline.playing or self.xray.busy

    @property
    def marked(self) -> bool:
        return self.ready and self.time_s >= self.told.time_s

    def words(self) -> str:
        if self._rewound == 1:
            return say("stacking.works-here")
        return say(f"stacking.why.{self.told.cause}" if self.marked else "button.why")

    def handle(self, intent: Intent) -> bool:
        if hurries := isinstance(intent, Press) and self._timeline.playing:
            self._timeline.hurry()
        return hurries

    def update(self, dt: float) -> None:
        if not self._found and self._judging.done():
            self._found = self._judging.result()
            if not self._found:
                self.stage.notices.now("notice.old-fall")
                return self.back()
            height_mm, reach_mm, _ = view_of([self.film])
            if better := self.told.advised:
                height_mm = max(height_mm, better.y + self.film.starts[-1].outline.radius)
            height_mm = max(height_mm, self._site.top)
            self._view = View(_HEADROOM * height_mm, reach_mm, close_up=True)
            self._replay()
        self._timeline.update(dt)
        if self._found and self.xray.on:
            poses = self._poses(1.0 if self.better else 0.0)
            self.xray.follow(
                Stack(self._site.ground, tuple(p.at(poses[p.name]) for p in self.film.starts))
            )

    def _replay(self) -> None:
        self._timeline = Timeline()
        self._timeline.add(self._playing())
        self.time_s, self.better, self._rewound = max(0.0, self.told.time_s - _LEAD_S), None, 0.0

    def _playing(self) -> Script:
        yield from self._timeline.wait(0.7)
        yield from self._run_to(self.told.time_s)
        self.stage.sounds.play("hint")
        yield from self._timeline.wait(LINGER_S)
        yield from self._run_to(min(self.film.duration_s, self.told.time_s + _AFTERMATH_S))
        self.better = self.told.advised
        if self.better:
            self.stage.sounds.play("whoosh")
            for self._rewound in self._timeline.over(1.0):
                yield
            self.stage.sounds.play("safe")

    def _run_to(self, end_s: float) -> Script:
        start_s, film = self.time_s, self.film
        sizes = {piece.name: piece.outline.size for piece in film.starts}
        for share in self._timeline.over((end_s - start_s) / SLOW_MOTION):
            heard_s, self.time_s = self.time_s, lerp(start_s, end_s, share) if share < 1 else end_s
            knocks = (knock for knock in film.knocks if heard_s < knock.time_s <= self.time_s)
            play_knocks(self.stage.sounds, knocks, sizes)
            yield

    def _poses(self, rewound: float) -> dict[str, Pose]:
        """The film's, or those of the stack with the piece in its better place."""
        if not (rewound and self.better):
            return self.film.poses_at(self.time_s)
        return {p.name: p.pose for p in self._site.standing} | {
            self.film.starts[-1].name: self.better
        }

    def draw(self, canvas: Canvas) -> None:
        area, layout = canvas.area, layout_for(*canvas.area.size)
        self._scenery.draw_table(canvas, layout, 0, with_sun=False)
        self._draw_film(canvas, Camera(layout.foot, layout.scale_for(self._view)))
        back, again = widgets.row((area.centerx, area.bottom - 52), 2, 120)
        widgets.button(canvas, "back", back, self.back, size=88, cue=not self._timeline.playing)
        widgets.button(canvas, "again", again, self._replay, size=88)
        if self._offers_xray:
            self.xray.draw_button(canvas, again + (120, 0), size=88)
        if self.xray.on:
            self.xray.draw_legend(canvas, (area.centerx, 110))
        if self.marked:
            canvas.panel(box((100, 100), 150), opacity=1)
            canvas.picture(ICONS[self.told.cause], (100, 100), 116)
        if not self.better:
            canvas.picture("scenery/snail", (110, area.bottom - 60), 110)
        widgets.caption(canvas, self.words(), (area.centerx, 14), 860, size=28)

    def _draw_film(self, canvas: Canvas, camera: Camera) -> None:
        film, told, placed = self.film, self.told, self.film.starts[-1]
        self._scenery.draw_castle(canvas, camera, 0)
        poses, goals = self._poses(0), self._poses(self._rewound)
        startled = startled_in(film, self.time_s)
        for piece in film.starts:
            name = piece.name
            seen = camera.sight(poses[name]).flown(camera.sight(goals[name]), self._rewound)
            mood = Mood.GASP if name in startled else Mood.DIZZY if is_upset(seen) else Mood.CALM
            if self.better:
                mood = Mood.GIGGLE if piece is placed else Mood.CALM
            elif name == told.piece and self.marked:
                mood = Mood.WINCE if told.cause is Cause.TOO_HEAVY else Mood.GASP
                draw_piece(canvas, outline_mark(piece.outline, palette.DEEP_PINK), seen)
            draw_with_mood(canvas, picture_of(self._setup, name), seen, mood)
            if piece is placed and self._rewound == 1:
                reach = piece.outline.radius * camera.units_a_mm
                canvas.picture("buttons/yes", seen.centre + (0.8 * reach, -0.8 * reach), 72)
        self.xray.draw(canvas, camera)
        if self.time_s == told.time_s and not self.better:
            draw_cause(canvas, camera, film, told)
