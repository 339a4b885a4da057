"""What the commands give to programs, and make of the stored files."""

import json
from pathlib import Path

from tests.releases.programs.common import ONE_OF_EACH, command, read

__all__ = ["board_check", "fault", "replay", "review", "study"]

FAULT = "match peek-and-push --bots own_bots:Quitter,own_bots:Wanderer --games 9 --workers 1"
STUDY = "study peek-and-push --bots own_bots:Wanderer,own_bots:Teller --games 4 --workers 1"


def _json(line):
    return json.loads(command(f"{line} --json").stdout)


def replay():
    paths = ["records/downloaded.json", "records/fault.json", "records/unfinished.json"]
    return {path: _json(f"replay {path}") for path in paths}


def review():
    def told(setup):
        found = _json(f"review records/{setup}.json")
        return found | {"chances": found["chances"][::-20], "secrets": found["secrets"][-2]}

    return {setup: told(setup) for setup in ONE_OF_EACH}


def board_check():
    return {path.name: _json(f"board check {path}") for path in sorted(Path("boards").iterdir())}


def fault():
    command(FAULT, status=1)
    record = read("fault-peek-and-push.json")
    record["fault"]["what"] = type(record["fault"]["what"]).__name__  # Its wording is not public.
    return record


def study():
    """An earlier study of each form is known for one, and so replaced."""
    earlier = {path: path.read_bytes() for path in sorted(Path("studies").iterdir())}
    printed = _json(f"{STUDY} {' '.join(f'--output {path}' for path in earlier)}")
    return {
        "replaced": {path.name: path.read_bytes() != old for path, old in earlier.items()},
        "json": [printed, read("studies/study.json") == printed],
        "csv": Path("studies/study.csv").read_bytes().decode().splitlines(keepends=True),
    }
