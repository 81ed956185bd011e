"""Where everything in the lab is, for a window of any shape."""

from functools import lru_cache

from pygame import FRect, Vector2

from cloudcastle.game.ui.widgets.buttons import row

SLOT = 96
TOOL = 72

_STEP = 80
_TRAY_COLUMNS, _TRAY_ROWS = 2, 6
_SIDE = 112

SLOTS_A_PAGE = _TRAY_COLUMNS * _TRAY_ROWS


class Layout:
    def __init__(self, width: float, height: float) -> None:
        self.tray = FRect(12, 0, _TRAY_COLUMNS * SLOT + 12, _TRAY_ROWS * SLOT + 100)
        self.tray.centery = (height + 88) / 2
        self.slots = [
            place
            for index in range(_TRAY_ROWS)
            for place in row(
                (self.tray.centerx, self.tray.top + 14 + SLOT * (index + 0.5)), _TRAY_COLUMNS, SLOT
            )
        ]
        self.pages = row((self.tray.centerx, self.tray.bottom - 46), 2, SLOT)

        self.site = FRect(self.tray.right, 92, width - self.tray.right - _SIDE, height - 196)
        self.ground_y = height - 206
        self.home, self.open, self.save = row((52 + _STEP, 50), 3, _STEP)
        self.save_puzzle = self.save + (_STEP, 0)
        self.draw = self.save_puzzle + (_STEP, 0)
        self.real_hand = self.draw + (_STEP, 0)
        self.sound = Vector2(width - 52, 50)
        self.legend = Vector2(self.sound.x - 404, 50)

        side = [Vector2(width - 58, self.tray.top + 50 + 100 * index) for index in range(3)]
        self.ground, self.friction, self.xray = side[0], side[1], side[2] + (0, 16)
        self.tools = [self.xray + (0, 96 + _STEP * index) for index in range(4)]
        self.turn_left, self.flip, self.turn_right, self.put_away = self.tools

        groups = [Vector2(self.site.centerx + shift, height - 54) for shift in (-356, -84, 268)]
        self.bars = [row(at, count, _STEP) for at, count in zip(groups, (2, 3, 4), strict=True)]
        self.undo, self.clear = self.bars[0]
        self.pause, self.step, self.slow = self.bars[1]
        self.tilt_left, self.level, self.tilt_right, self.shake = self.bars[2]


@lru_cache(2)
def layout_for(width: float, height: float) -> Layout:
    return Layout(width, height)
