"""Many games between the same bots, on any number of processes."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

from spookbox.core.game import Game
from spookbox.games import make_bot, play
from spookbox.lab.results import Results, Rotation

MAX_GAMES = 10_000_000

_MOST_BATCHES = 1000


@dataclass(frozen=True)
class Match:
    """Each game's luck depends on the seed and its number alone, so any process can play it."""

    game: Game
    levels: Sequence[str]
    games: int
    seed: int

    def __post_init__(self) -> None:
        for seat, level in enumerate(self.levels):
            make_bot(level, self.game, seat)

    def run(self, workers: int, progress: Callable[[int], object]) -> Results:
        """Play all the games, and tell `progress` now and then how many are done."""
        results = Results(len(self.levels))
        for rotations in self._batches_played(workers):
            results.add(rotations)
            progress(results.games)
        return results

    def _batches_played(self, workers: int) -> Iterator[list[Rotation]]:
        firsts = range(0, self.games, len(self.levels))
        count = min(len(firsts), _MOST_BATCHES)
        batches = [firsts[start::count] for start in range(count)]
        if min(workers, count) == 1:
            yield from map(self._play_batch, batches)
            return
        # Spawning works alike on every system, and is safe beside a progress bar's thread.
        pool = ProcessPoolExecutor(min(workers, count), get_context("spawn"), _die_on_interrupt)
        try:
            yield from pool.map(self._play_batch, batches)
        finally:
            pool.shutdown(cancel_futures=True)

    def _play_batch(self, firsts: range) -> list[Rotation]:
        return [self._play_rotation(first) for first in firsts]

    def _play_rotation(self, first: int) -> Rotation:
        seats = len(self.levels)
        games = min(seats, self.games - first)
        wins, draws = [0] * seats, 0
        for shift in range(games):
            bots = [(seat + shift) % seats for seat in range(seats)]
            levels = [self.levels[bot] for bot in bots]
            winners = play(self.game, levels, self.seed * MAX_GAMES + first).winners
            draws += not winners
            for seat in winners or ():
                wins[bots[seat]] += 1
        return Rotation(games, tuple(wins), draws)


def _die_on_interrupt() -> None:
    """Ctrl-C reaches the workers too. They go at once and in silence, and the parent reports."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
