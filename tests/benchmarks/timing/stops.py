"""Every stop of the tour: the frames on the way to it, its opening among them, and some at it."""

from support.tour import tour
from timing.window import FRAME_S, TimedWindow

FRAMES_AT_A_STOP = 100


def measure():
    window = TimedWindow()
    window.begin_table("a frame on the way to, and at")
    for stop in tour(window):
        window.wait(FRAMES_AT_A_STOP * FRAME_S, dt=FRAME_S)
        window.report(stop)
    window.close()
