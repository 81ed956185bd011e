"""Looks at a window that keeps real time."""

import pygame

MIDDLE = (600, 300)
GREEN = '<svg width="9" height="9" viewBox="0 0 9 9"><rect width="9" height="9" fill="#0f0"/></svg>'


def colour_at(window, place=MIDDLE):
    return window.app.canvas.screen.get_at(window.pixel(place)).hex[:7]


def pixels(window):
    return pygame.image.tobytes(window.app.canvas.screen, "RGB")


def fill_in(window):
    window.until(lambda: not window.app.canvas.art.studio.unfinished, dt=0)
