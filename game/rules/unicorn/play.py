"""Sets the table, and hands each action to the rule that it calls on."""

from dataclasses import replace

from cloudcastle.game.protocol import Action, Event, Events, IllegalAction, Roll
from cloudcastle.game.rules.unicorn import cards, treasures, trolls, turns, walking
from cloudcastle.game.rules.unicorn.kingdom import Kind
from cloudcastle.game.rules.unicorn.moves import (
    CardIs,
    ChooseRival,
    CoinShows,
    Decline,
    DieRolled,
    DieShows,
    Discard,
    Move,
    MoveTroll,
    PlayCard,
    Take,
    TrollCardIs,
    TryDice,
    TrySkill,
)
from cloudcastle.game.rules.unicorn.state import (
    CHANCE_PHASES,
    TROLL_STEPS,
    Phase,
    Princess,
    Setup,
    Side,
    Task,
    WhiteUnicorn,
)


def start(setup: Setup, players: int) -> WhiteUnicorn:
    kingdom = setup.kingdom
    return WhiteUnicorn(
        setup=setup,
        players=players,
        princesses=tuple(Princess(space.name) for space in kingdom.of_kind(Kind.START)[:players]),
        trolls=tuple(loop[0] for loop in kingdom.loops),
        deck=setup.cards,
        troll_deck=setup.troll_cards,
        throwers=tuple(range(players)),
    )


def apply(state: WhiteUnicorn, action: Action) -> tuple[WhiteUnicorn, Events]:
    events: list[Event] = []
    after = (_by_chance if state.phase in CHANCE_PHASES else _by_player)(state, action, events)
    if after is None:
        raise IllegalAction(f"{action} does not fit the {state.phase} phase")
    return after, tuple(events)


def _by_player(state: WhiteUnicorn, action: Action, events: list[Event]) -> WhiteUnicorn | None:
    phase = state.phase
    if phase is Phase.TURN and not isinstance(action, PlayCard):
        state = replace(state, rolls=state.rolls - 1)  # staying at a task takes a roll's place
    match action:
        case Roll():
            return replace(state, phase=Phase.ROLLING if phase is Phase.TURN else Phase.THROWING)
        case Move(to) if phase is Phase.MOVE:
            return walking.walk(state, to, events)
        case Move(to):
            return (walking.fly if phase is Phase.FLY else walking.whisk)(state, to, events)
        case TryDice(task):
            return replace(state, phase=Phase.FLIPPING if task is Task.COIN else Phase.TRYING)
        case TrySkill(won=bool(won)):
            return treasures.settle_task(state, won, events, by_skill=True)
        case MoveTroll(troll, to):
            return trolls.move(state, troll, to, events)
        case PlayCard(card) if phase is Phase.SAFE:
            state = cards.give_up(state, state.rival, card, events, played=True)
            return trolls.wander_on(state, events)
        case PlayCard(card):
            return cards.play(state, card, events)
        case Discard(card):
            return turns.carry_on(cards.give_up(state, state.seat, card, events), events)
        case ChooseRival(seat) if phase is Phase.EXCHANGE:
            return cards.exchange(state, seat, events)
        case ChooseRival(seat):
            return replace(state, phase=Phase.ATTACKING, rival=seat, has_challenged=True)
        case Take(treasure) if phase is Phase.PRIZE:
            return treasures.take_prize(state, treasure, events)
        case Take(treasure):
            return treasures.take_from_fountain(state, treasure, events)
        case Decline():
            return _decline(state, events)
    return None


def _decline(state: WhiteUnicorn, events: list[Event]) -> WhiteUnicorn:
    match state.phase:
        case Phase.SAFE:
            return replace(state, phase=Phase.CAUGHT)
        case Phase.FLY:
            return walking.meet_rivals(state, events)
        case Phase.CHALLENGE:
            return walking.use_space(state, events)
    return turns.carry_on(state, events)


def _by_chance(state: WhiteUnicorn, action: Action, events: list[Event]) -> WhiteUnicorn | None:
    phase = state.phase
    match action:
        case DieShows(face) if face in state.setup.die:
            return _follow_die(state, face, events)
        case CoinShows(side) if phase is Phase.FLIPPING and side in state.setup.coin:
            return treasures.settle_task(state, side is Side.UNICORN, events)
        case CardIs(card) if phase is Phase.DRAWING and card in state.deck:
            return cards.receive(state, card, events)
        case CardIs(card) if (
            phase is Phase.STEALING and card in state.princesses[state.rival].cards
        ):
            return trolls.wander_on(cards.give_up(state, state.rival, card, events), events)
        case TrollCardIs(troll_card) if phase is Phase.CAUGHT and troll_card in state.troll_deck:
            return trolls.obey(state, troll_card, events)
    return None


def _follow_die(state: WhiteUnicorn, face: int, events: list[Event]) -> WhiteUnicorn | None:
    face_before, state = state.die or 0, replace(state, die=face)
    match state.phase:
        case Phase.ROLLING:
            events.append(DieRolled(state.seat, face, "move"))
            if face:
                return walking.offer_steps(state, face, events)
            return replace(state, phase=Phase.TROLLS, steps=TROLL_STEPS)
        case Phase.TRYING:
            events.append(DieRolled(state.seat, face, "task"))
            return treasures.settle_task(state, face in state.setup.winning_faces, events)
        case Phase.THROWING:
            events.append(DieRolled(state.seat, face, "opening"))
            return turns.count_opening_throw(state, face, events)
        case Phase.ATTACKING:
            events.append(DieRolled(state.seat, face, "challenge"))
            return replace(state, phase=Phase.DEFENDING)
        case Phase.DEFENDING:
            events.append(DieRolled(state.rival, face, "challenge"))
            if face_before > face:
                return replace(state, phase=Phase.PRIZE)
            return walking.use_space(state, events)
    return None
