"""One game of each, written out, so that any change of behaviour shows as a diff.

After a change that is meant, run this with UPDATE_EXPECTED=1 and read the diff.
"""

import json
import os
from pathlib import Path
from zlib import crc32

import pytest

import spookbox
from spookbox.games import GAMES

HERE = Path(__file__).parent


def most_varied_record(name):
    cases = json.loads((HERE.parent / "cases/games.json").read_text("utf-8"))
    return max(
        (case["record"] for case in cases if case["record"]["game"] == name),
        key=lambda record: (
            len({move.split()[0] for move in record["moves"]}),
            -len(record["moves"]),
        ),
    )


def changes(old, new, path=""):
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from changes(old[key], new[key], f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and any(isinstance(x, dict) for x in new):
        yield from (f"{path} lost {json.dumps(item)}" for item in old if item not in new)
        yield from (f"{path}[{n}] = {json.dumps(x)}" for n, x in enumerate(new) if x not in old)
    elif old != new:
        yield f"{path} = {json.dumps(new)}"


def playthrough(record):
    state = spookbox.replay({**record, "moves": []})
    yield json.dumps(state.record())
    yield json.dumps(state.view(None))
    for move in record["moves"]:
        actor, legal, view = state.actor, state.legal_moves(), state.view(None)
        state.apply(move)
        yield f"\n{move} (one of {len(legal)}, checksum {crc32(json.dumps(legal).encode()):08x})"
        yield f"  event {json.dumps(state.event(None if actor == spookbox.CHANCE else actor))}"
        yield from changes(view, state.view(None), "  view")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_plays_through_as_it_always_has(name):
    stored = HERE / "playthroughs" / f"{name}.txt"
    text = "\n".join(playthrough(most_varied_record(name))) + "\n"
    if os.environ.get("UPDATE_EXPECTED"):
        stored.write_text(text, "utf-8")
    assert text.splitlines() == stored.read_text("utf-8").splitlines()
