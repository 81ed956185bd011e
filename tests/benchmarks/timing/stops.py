"""Every stop of the tour: the frames of its scene, from its opening until a while after."""

from support.tour import tour
from timing.window import FRAME_S, TimedWindow

FRAMES_AT_A_STOP = 100


def measure():
    window = TimedWindow()
    window.begin_table("a frame of")
    for stop in tour(window):
        window.speed = 1
        window.wait(FRAMES_AT_A_STOP * FRAME_S, dt=FRAME_S)
        window.speed = None
        window.report(stop)
    window.close()
