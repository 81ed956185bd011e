"""Cloud Stacking."""

from cloudcastle.game.protocol import ChooseStarter, Roll, Rules
from cloudcastle.game.rules.stacking import moves, play, state

RULES = Rules(
    actions={
        "deal": moves.Deal,
        "choose-starter": ChooseStarter,
        "choose-tile": moves.ChooseTile,
        "roll": Roll,
        "die": moves.DieShows,
        "place": moves.Place,
        "hand-over": moves.HandOver,
        "fill-hollow": moves.FillHollow,
        "turn-tile": moves.TurnTile,
    },
    start=play.start,
    whose_turn=play.whose_turn,
    options=play.options,
    draw=play.draw,
    apply=play.apply,
    view=state.Stacking.without_secrets,
    stats=state.Stacking.stats,
)
