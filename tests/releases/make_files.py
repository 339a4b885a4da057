"""Has the release store a file of every kind, in the current folder."""

from pathlib import Path

import pexpect

from tests.releases.programs.common import (
    PATIENCE,
    SETUPS,
    SPOOKBOX,
    arguments,
    command,
    players_moves,
    read,
    steps,
)
from tests.support.server import eventually

SAVED = {"boo-2": 3, "boo-4": 26, "rallye-2": 2**53 - 1, "rallye-3": -26, "push-4": 26}
"""The seed of each game in the terminal."""


def everything():
    for folder in ("saves",):
        Path(folder).mkdir()
    for setup, seed in SAVED.items():
        saves(setup, seed)


def saves(setup, seed):
    """A game that bots have finished, and the same game typed by people who stop on the way."""

    def play(sitter, name, typed=()):
        seats = ",".join([sitter] * SETUPS[setup][1])
        path = f"saves/{setup}.{name}.json"
        command(f"play {arguments(setup)} --seats {seats} --seed {seed} --save {path}", typed)
        return path

    record = read(play("normal", "whole"))
    moves = players_moves(record)
    play("person", "half", moves[: len(moves) // 2])

    events = [state.event(actor) for actor, _, state in steps(record) if isinstance(actor, int)]
    for count, event in enumerate(events):
        if event["kind"] == "peek" or (event["kind"] == "name" and not event["right"]):
            stop_before_the_secret_is_seen(play("person", "secret", moves[:count]), moves[count])
            break


def stop_before_the_secret_is_seen(path, move):
    """On a terminal, since piped input never waits."""
    program, *flags = SPOOKBOX
    with pexpect.spawn(program, [*flags, "play", "--resume", path], timeout=PATIENCE) as game:
        game.expect(r"Seat \d>")
        game.sendline(move)
        eventually(lambda: not read(path)["terminal"]["secret_seen"])
        game.sendintr()
        game.expect(pexpect.EOF)
