"""Many games between the same bots, cut into batches that any process can play."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TypeAlias

from spookbox.core.game import Game
from spookbox.lab.entrants import Entrant
from spookbox.lab.referee import BotFailed, Fault, referee
from spookbox.lab.tally import Lineup, Tally

MAX_GAMES = 10_000_000
BATCHES_AHEAD = 4
"""For each worker. A cluster that scales by itself sees these as its demand."""

# Enough batches to keep workers busy, and none so long that a run is slow to stop.
_FEWEST_BATCHES = 100
_MOST_DEALS_A_BATCH = 50


@dataclass(frozen=True)
class Match:
    """Each game's luck depends on the seed and its number alone, so any process can play it."""

    game: Game
    entrants: Sequence[Entrant]
    lineups: Sequence[Lineup]
    """They take turns to play a deal."""
    games: int
    seed: int

    @property
    def games_a_deal(self) -> int:
        """A bot that is alone would only repeat itself if the seats were rotated."""
        return self.game.players if len(self.entrants) > 1 else 1

    def batches(self) -> Iterator["Batch"]:
        deals = range(-(-self.games // self.games_a_deal))
        size = min(len(deals) // _FEWEST_BATCHES + 1, _MOST_DEALS_A_BATCH)
        return (Batch(self, deals[start : start + size]) for start in deals[::size])


@dataclass(frozen=True)
class Batch:
    match: Match
    deals: range

    def play(self) -> Tally | Fault:
        tally = Tally()
        try:
            for deal in self.deals:
                self._play_deal(deal, tally)
        except BotFailed as failure:
            return failure.fault
        return tally

    def _play_deal(self, deal: int, tally: Tally) -> None:
        match = self.match
        lineup = match.lineups[deal % len(match.lineups)]
        first = deal * match.games_a_deal
        luck = match.seed * MAX_GAMES + first
        outcomes = []
        for shift in range(min(match.games_a_deal, match.games - first)):
            seated = [match.entrants[bot] for bot in lineup[shift:] + lineup[:shift]]
            outcomes.append(referee(match.game, seated, luck, number=first + shift + 1))
        tally.count(lineup, outcomes)


Runner: TypeAlias = Callable[[Iterable[Batch]], Generator[Tally | Fault, None, None]]
"""Plays batches somewhere. It answers in their order, so the first fault is always the same one."""


class RunFailed(Exception):
    """The runner cannot finish the games. The message says why."""


def run(matches: Sequence[Match], runner: Runner, progress: Callable[[int], object]) -> list[Tally]:
    """Play every game, or raise BotFailed or RunFailed. `progress` hears of each batch's games."""
    tallies = [Tally() for _ in matches]
    owners = (tallies[number] for number, match in enumerate(matches) for _ in match.batches())
    with closing(runner(batch for match in matches for batch in match.batches())) as answers:
        for tally, answer in zip(owners, answers, strict=True):
            if isinstance(answer, Fault):
                raise BotFailed(answer)
            tally.add(answer)
            progress(answer.games)
    return tallies
