"""What a grown-up does in the window."""

import pygame
from pygame import Event


def answer(gate):
    return "".join(str(a * b) for a, b in gate.sums)


def pass_the_gate(window):
    for digit in answer(window.scene):
        window.pick(("digit", digit))


def open_page(window, page):
    window.pick("parents")
    pass_the_gate(window)
    window.pick(("page", page))


def type_text(window, text):
    window.frame(Event(pygame.TEXTINPUT, text=text))
