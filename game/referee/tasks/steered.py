"""Tasks that follow the hand for some seconds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat

from cloudcastle.game.referee.tasks.skill import FILM_HZ, Attempt, Frame, Skill
from cloudcastle.game.rules.unicorn.moves import TrySkill

HAND_HZ = 20


class Steered(Skill):
    """The screen and the referee run the same steps on the same hand, so they agree."""

    seconds: float

    def run(self, hand: Iterable[int]) -> Iterator[Frame]:
        """Reads the hand only as it goes, so that may be a live one."""
        held = (repeat(self.within_reach(place), FILM_HZ // HAND_HZ) for place in hand)
        times = (1000 * frame / FILM_HZ for frame in range(1, round(self.seconds * FILM_HZ) + 1))
        return self._run(zip(times, chain.from_iterable(held), strict=False))

    def attempt(self, tried: TrySkill) -> Attempt:
        film = tuple(self.run(chain(tried.hand, repeat(tried.hand[-1]))))
        return Attempt(self.wins(film[-1]), film)

    def played(self, late_ms: int) -> TrySkill:
        film = [self.waiting(0, 0)]
        hand: list[int] = []

        def steering() -> Iterator[int]:
            while True:
                hand.append(self.within_reach(self.best_hand(film, late_ms)))
                yield hand[-1]

        for frame in self.run(steering()):
            film += [frame]
        return TrySkill(self.task, hand=tuple(hand))

    def wins(self, last: Frame) -> bool:
        raise NotImplementedError

    def best_hand(self, film: Sequence[Frame], late_ms: int) -> float:
        """Where a player who has seen this much would have her hand."""
        raise NotImplementedError

    def _run(self, hands: Iterator[tuple[float, int]]) -> Iterator[Frame]:
        raise NotImplementedError
