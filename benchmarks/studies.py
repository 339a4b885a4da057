"""A study's peak memory, at its usual number of games and at ten times as many.

Run it on Linux or macOS with: python benchmarks/studies.py
"""

import contextlib
import io
import json
import resource
import subprocess
import sys
import tracemalloc

GAMES = 2_000
STUDY = "study peek-a-boo --bots easy,normal,hard --players 3 --workers 2"

_RESIDENT_UNIT = 1 if sys.platform == "darwin" else 1024


def peaks(games: int) -> dict[str, int]:
    """Run the study in this process, and give the peaks in bytes."""
    from spookbox.cli import main

    def study(games: int) -> None:
        with contextlib.redirect_stdout(io.StringIO()):
            main([*STUDY.split(), "--games", str(games)], standalone_mode=False)

    # The libraries would hide a few bytes a game, so objects are counted once they are loaded.
    study(1)
    tracemalloc.start()
    study(games)
    return {
        "the command's objects": tracemalloc.get_traced_memory()[1],
        "the command, resident": _resident(resource.RUSAGE_SELF),
        "a worker, resident": _resident(resource.RUSAGE_CHILDREN),
    }


def _resident(who: int) -> int:
    return resource.getrusage(who).ru_maxrss * _RESIDENT_UNIT


def main() -> None:
    few, many = (
        json.loads(subprocess.check_output([sys.executable, __file__, str(games)]))
        for games in (GAMES, 10 * GAMES)
    )
    print(f"spookbox {STUDY}")
    print(f"{'peak in MB':24}{GAMES:8,}{10 * GAMES:8,}{'ratio':>8}")
    for name in few:
        print(
            f"{name:24}{few[name] / 1e6:8.2f}{many[name] / 1e6:8.2f}{many[name] / few[name]:8.2f}"
        )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(peaks(int(sys.argv[1]))))
    else:
        main()
