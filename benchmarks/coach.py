"""How much of what the coach says of bots' games is untrue. It fails if anything is.

Run it with: python -m benchmarks.coach [GAME ...] [--games N] [--first SEED]
"""

import sys
from argparse import ArgumentParser
from collections import Counter

from spookbox.games import GAMES
from tests.coach.audit import verdicts


def report(name: str, seeds: range) -> int:
    """Print a row for each reason, and return the number of untruths."""
    said, untrue, examples = Counter(), Counter(), {}
    for seed in seeds:
        for source, reason, true, version in verdicts(name, seed):
            said[source, reason] += 1
            if not true:
                untrue[source, reason] += 1
                examples.setdefault((source, reason), f"as at seed {seed}, move {version}")
    print(f"{name}, {len(seeds)} games")
    for key in sorted(said):
        print(
            f"  {' '.join(key):24}{said[key]:7} said{untrue[key]:6} untrue", examples.get(key, "")
        )
    for source in ("hint", "review"):
        print(f"  {source} in all: {sum(n for key, n in said.items() if key[0] == source)}")
    return untrue.total()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--games", type=int, default=1000, help="how many of each")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    seeds = range(given.first, given.first + given.games)
    sys.exit(sum(report(name, seeds) for name in given.names) > 0)
