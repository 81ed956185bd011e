"""The window. Only this package imports pygame."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's own list of choices
if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
    # Without a GPU, SDL would present through software OpenGL: 15 ms a frame instead of 0.6.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
