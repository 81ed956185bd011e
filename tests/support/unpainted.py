"""Most tests read a scene's targets and words, and never its pixels."""

from functools import lru_cache

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import Sprites, natural_size

_sprites = lru_cache(2)(Sprites)  # each window would set the same words again


class UnpaintedCanvas(Canvas):
    def __init__(self, screen):
        super().__init__(screen)
        self.sprites = _sprites(screen.size)

    def picture(self, picture, centre, width, **pose):
        natural_size(picture)  # a wrong name still fails

    def _skip(self, *_, **__):
        pass

    backdrop = panel = flood = fade = tint = _skip

    def finish(self):
        return []
