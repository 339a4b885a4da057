import hashlib
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from random import Random

import spookbox
from tests.releases.programs.own_bots import pick

PATIENCE = 60
SPOOKBOX = [sys.executable, "-m", "spookbox"]

SETUPS = {
    "boo-2": ("peek-a-boo", 2, {}),
    "boo-3": ("peek-a-boo", 3, {"expert": True}),
    "boo-4": ("peek-a-boo", 4, {"expert": True, "failed": "out"}),
    "rallye-2": ("phantom-rallye", 2, {"track": 8}),
    "rallye-3": ("phantom-rallye", 3, {"track": 4, "bat_mercy": True, "arrow_bonus": False}),
    "rallye-4": ("phantom-rallye", 4, {"board": "cobweb", "move_limit": 150}),
    "push-3": ("peek-and-push", 2, {"size": 3, "declare": "line"}),
    "push-4": ("peek-and-push", 2, {}),
    "push-5": ("peek-and-push", 2, {"size": 5, "flip": "toggle", "move_limit": 30}),
}
ONE_OF_EACH = ("boo-3", "rallye-3", "push-4")


def load(setup, **changes):
    name, players, options = SETUPS[setup]
    return spookbox.load(name, players, **options | changes)


def arguments(setup, **changes):
    """The game and its options, as a command takes them."""
    name, _, options = SETUPS[setup]
    flags = [f"--option {key}={str(value).lower()}" for key, value in (options | changes).items()]
    return " ".join([name, *flags])


def environment():
    """Commands find `own_bots`, and keep their bytecode so as to start quickly."""
    path = filter(None, [os.environ.get("PYTHONPATH"), str(Path(__file__).parent)])
    return os.environ | {"PYTHONPATH": os.pathsep.join(path), "PYTHONDONTWRITEBYTECODE": ""}


def command(line, typed=(), status=0):
    result = subprocess.run(
        [*SPOOKBOX, *shlex.split(line)],
        input="".join(f"{entry}\n" for entry in typed),
        env=environment(),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert result.returncode == status, result.stderr[-2000:]
    return result


def read(path):
    return json.loads(Path(path).read_bytes())


def played(setup):
    """The stored record of a whole game."""
    return read(f"records/{setup}.json")


def raised(action, *arguments):
    """Which of the manual's errors an action raises."""
    try:
        action(*arguments)
    except ValueError as error:
        return "IllegalMove" if isinstance(error, spookbox.IllegalMove) else "ValueError"
    return None


def digest(data):
    content = data if isinstance(data, bytes) else json.dumps(data).encode()
    return hashlib.sha256(content).hexdigest()[:12]


def steps(record):
    """Each move of a record, with its actor and the state after it."""
    state = spookbox.replay({**record, "moves": []})
    for move in record["moves"]:
        actor = state.actor
        state.apply(move)
        yield actor, move, state


def players_moves(record, since=0):
    return [move for actor, move, _ in [*steps(record)][since:] if actor != spookbox.CHANCE]


def luck(record):
    """Chance's first and last moves for a reader, and a digest of the whole game."""
    chance = [move for actor, move, _ in steps(record) if actor == spookbox.CHANCE]
    return f"{', '.join(chance[:2])} ... {', '.join(chance[-3:])}: {digest(record['moves'])}"


def pick_action(env, observation, rng):
    legal = [env.to_move(action) for action in observation["action_mask"].nonzero()[0]]
    return env.to_action(pick(legal, rng))


def pettingzoo_episode(env, **reset):
    """Play a game, and yield what `last` gives before each step."""
    rng = Random(0)
    env.reset(**reset)
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = last = env.last()
        yield last
        env.step(None if terminated or truncated else pick_action(env, observation, rng))


def gymnasium_episode(env, **reset):
    """Play a game, and yield what the reset and each step give."""
    rng = Random(0)
    observation, info = env.reset(**reset)
    yield (step := (observation, 0, False, False, info))
    while not any(step[2:4]):
        yield (step := env.step(pick_action(env.unwrapped, step[0], rng)))
