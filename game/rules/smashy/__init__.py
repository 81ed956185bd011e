"""Smashy."""

from cloudcastle.game.protocol import ChooseStarter, Roll, Rules
from cloudcastle.game.rules.smashy import moves, play, state

RULES = Rules(
    actions={
        "deal": moves.Deal,
        "choose-starter": ChooseStarter,
        "roll": Roll,
        "die": moves.DieShows,
        "flip": moves.Flip,
        "peek": moves.Peek,
        "stop-peeking": moves.StopPeeking,
        "turn-up": moves.TurnUp,
    },
    start=play.start,
    whose_turn=play.whose_turn,
    options=play.options,
    draw=play.draw,
    apply=play.apply,
    view=state.Smashy.without_secrets,
    stats=state.Smashy.stats,
)
