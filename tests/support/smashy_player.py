"""Plays Smashy in a window with the pointer, peeking at the real tiles to match or to miss."""

from cloudcastle.game.rules.smashy.state import Phase


def next_pick(window, matching):
    """The key of the target that makes, or avoids, a pair."""
    state, keys = window.scene.table.session.state, [cue.key for cue in window.cues]
    if state.phase is not Phase.FLIP:
        return keys[0]
    tiles = [tile for _, tile in keys]

    def has_partner(tile):
        return any(
            state.kinds[other] is state.kinds[tile].partner for other in tiles if other != tile
        )

    def suits(tile):
        if state.flipped is None:
            return has_partner(tile)
        return (state.kinds[tile] is state.kinds[state.flipped].partner) == matching

    return "tile", next(filter(suits, tiles), tiles[0])


def play_until(window, happened=lambda state: False, matching=True):
    while True:
        window.until(lambda: window.cues, dt=0.5)
        if window.scene.table.is_over or happened(window.scene.table.session.state):
            return
        window.pick(next_pick(window, matching))
