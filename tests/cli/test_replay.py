"""`spookbox replay`, and the reading of records."""

import json
import subprocess
import sys
from random import Random

import pytest
from click.testing import CliRunner

import spookbox
from spookbox.cli import main
from spookbox.core.files import MAX_RECORD_KB

DEAL = [f"deal {symbol}{number}" for symbol in ("moon", "star", "bat") for number in (1, 2, 3)]
MOVES = [*DEAL, "first 1", "peek a1", "declare row 1 same-symbol"]
RECORD = {
    "format": 1,
    "game": "peek-and-push",
    "players": 2,
    "options": {"size": 3},
    "moves": MOVES,
}
RESULT = {"winners": [0], "scores": [1, 0], "actor": None, "legal": []}

SAVED_AS = pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
LINE_ENDS = pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])


def record(**changes):
    return json.dumps({**RECORD, **changes}, indent=2, ensure_ascii=False)


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *flags):
        content = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "game.json").write_bytes(content)
        return CliRunner().invoke(main, ["replay", "game.json", *flags], catch_exceptions=False)

    return run


def test_a_finished_game_is_shown_move_by_move_with_its_result(replay):
    lines = replay(record()).stdout.splitlines()
    assert lines[:4] == [
        "Peek & Push for 2 players",
        'size=3  declare="pattern"  flip="up"  move_limit=300',
        "",
        " 1  chance  deal moon1",
    ]
    assert lines[-5:] == [
        "11  seat 1  peek a1",
        "12  seat 0  declare row 1 same-symbol",
        "",
        "Won by seat 0 (right-declaration)",
        "Scores: 1, 0",
    ]


def test_an_unfinished_game_says_who_may_play_what(replay):
    unfinished = record(moves=DEAL)
    assert (
        "Not finished: chance is to play one of\n  first 0, first 1\n" in replay(unfinished).stdout
    )
    assert json.loads(replay(unfinished, "--json").stdout) == {
        "winners": None,
        "scores": [0, 0],
        "actor": "chance",
        "legal": ["first 0", "first 1"],
    }


def test_a_draw_is_won_by_nobody(replay):
    drawn = record(options={"size": 3, "move_limit": 1}, moves=MOVES[:-1])
    assert "Won by nobody (move-limit)" in replay(drawn).stdout


def test_a_record_can_be_piped_to_the_real_command():
    command = [sys.executable, "-m", "spookbox", "replay", "-", "--json"]
    done = subprocess.run(command, input=record().encode("utf-16"), capture_output=True, check=True)
    assert json.loads(done.stdout) == RESULT


def test_a_boards_name_cannot_steer_the_terminal(replay):
    board = {**spookbox.load("phantom-rallye").options["board"], "name": "\x1b[2J\u202e"}
    shown = replay(record(game="phantom-rallye", options={"board": board}, moves=[])).stdout
    assert r'board="\u001b[2J\u202e"' in shown


@SAVED_AS
@LINE_ENDS
def test_a_record_is_read_however_it_was_saved(replay, encoding, line_end):
    saved = record(note="Zoë’s game").replace("\n", line_end).encode(encoding)
    assert json.loads(replay(saved, "--json").stdout) == RESULT


def test_capitals_and_stray_spaces_do_not_matter(replay):
    typed = [f" {move.title().replace(' ', '  ')}\t\u00a0" for move in MOVES]
    assert json.loads(replay(record(game="Peek-And-Push ", moves=typed), "--json").stdout) == RESULT


FAULTS = {
    "an illegal move": (
        record(moves=[*DEAL, "first 1", "first 0"]),
        "move 11: 'first 0' is illegal: now seat 1 must play 'peek', 'push' or 'declare'",
    ),
    "a misspelt move": (
        record(moves=[*DEAL, "first one"]),
        "move 10: 'first one' is not a move: after 'first' comes 0 or 1, not 'one'",
    ),
    "an escape sequence": (record(moves=["\x1b[2J"]), r"move 1: '\x1b[2j' is not a move"),
    "a bad option": (record(options={"size": 9}), "size must be 3, 4 or 5, not 9"),
    "a newer format": (record(format=2), "the record has format 2, which is newer"),
    "a last comma": ('{\n"moves": ["roll",]}', "game.json: line 2, column 1"),
    "single quotes": ("{\n 'a': 1}", "line 2, column 2: this is not JSON: Expecting property"),
    "curly quotes": ("{“a”: 1}", "line 1, column 2: this is not JSON: text needs straight"),
    "a missing comma": ("[1 2]", "line 1, column 4: this is not JSON: Expecting ',' delimiter"),
    "a comment": (
        "// mine\n{}",
        "line 1, column 1: this is not JSON: Expecting value",
    ),
    "half a file": ('{"format": 1', "line 1, column 13: this is not JSON: Expecting ','"),
    "a doubled key": ('{"moves": [], "moves": []}', "the key 'moves' is there more than once"),
    "a list": ("[]", "a record is an object, not []"),
    "nothing": (" \n", "it is empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "it is not a text file"),
    "half a character": ("{}".encode("utf-16")[:-1], "it is not a text file"),
    "deep nesting": ("[" * 200_000, "it is nested too deeply"),
    "an endless number": ('{"format": ' + "9" * 5000 + "}", "is too long"),
}


@pytest.mark.parametrize(("content", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_gets_one_line_with_the_file_the_place_and_the_cause(replay, content, cause):
    result = replay(content, "--json")
    (message,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert message.startswith("Error: game.json: ")
    assert cause in message


def test_a_record_may_be_as_large_as_the_limit_and_no_larger(replay):
    largest = record().ljust(MAX_RECORD_KB * 1024)
    assert replay(largest).exit_code == 0
    assert "it is larger than 16,384 KB" in replay(largest + " ").stderr


@pytest.mark.parametrize("name", [".", "missing.json", "\x1b[2J", "x" * 5000])
def test_a_path_that_is_no_file_is_named(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["replay", name], catch_exceptions=False, color=True)
    assert result.exit_code == 1
    assert ascii(name)[1:-1] in result.stderr
    assert "it cannot be read: " in result.stderr


def test_no_damage_to_a_record_ends_in_a_traceback(replay):
    rng = Random(1)
    for _ in range(300):
        damaged = bytearray(record().encode(rng.choice(["utf-8", "utf-16"])))
        start = rng.randrange(len(damaged))
        damaged[start : start + rng.randrange(4)] = rng.randbytes(rng.randrange(4))
        result = replay(bytes(damaged))
        assert result.exit_code == len(result.stderr.splitlines())
