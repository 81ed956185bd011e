"""The White Unicorn."""

from cloudcastle.game.protocol import Roll, Rules
from cloudcastle.game.rules.unicorn import choices, moves, play, state

RULES = Rules(
    actions={
        "roll": Roll,
        "move": moves.Move,
        "move-troll": moves.MoveTroll,
        "play-card": moves.PlayCard,
        "discard": moves.Discard,
        "choose-rival": moves.ChooseRival,
        "take": moves.Take,
        "decline": moves.Decline,
        "try-dice": moves.TryDice,
        "try-skill": moves.TrySkill,
        "die": moves.DieShows,
        "coin": moves.CoinShows,
        "card": moves.CardIs,
        "troll-card": moves.TrollCardIs,
    },
    start=play.start,
    whose_turn=choices.whose_turn,
    options=choices.options,
    draw=choices.draw,
    apply=play.apply,
    view=lambda table: table,  # chance picks each card as it is drawn, so the decks have no order
    stats=state.WhiteUnicorn.stats,
    players=range(2, 5),
    first_seat=lambda table: table.first,
)
