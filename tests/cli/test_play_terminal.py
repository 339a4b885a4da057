"""`spookbox play` in a real pseudo-terminal."""

import json
import os
import re
import resource
import signal
from random import Random

import pytest

import spookbox
from spookbox.games import GAMES
from tests.cli.terminal import STYLE, write_record

DEAL = [f"deal {symbol}{number}" for symbol in ("moon", "star", "bat") for number in (1, 2, 3)]
TILE = re.compile(r"(?:moon|star|bat|key|web) ?\d")
ENTERED, LEFT = "\x1b[?1049h", "\x1b[?1049l"

# Short enough to be played to the end by choosing at random.
SHORT = {"peek-a-boo": "", "phantom-rallye": "--option track=3", "peek-and-push": ""}


@pytest.fixture
def tiles(tmp_path):
    """A record of 3×3 tiles in their order, with seat 0 to begin."""
    write_record(tmp_path / "deal.json", "peek-and-push", [*DEAL, "first 0"], options={"size": 3})
    return "--resume deal.json"


@pytest.fixture
def experts(tmp_path):
    """A record of a game that stops where the experts' round begins."""
    game = spookbox.load("peek-a-boo", expert=True)
    moves = spookbox.play(game, ["normal", "normal"]).record()["moves"][:-2]
    write_record(tmp_path / "round.json", game.name, moves, options=game.options)
    return spookbox.replay(json.loads((tmp_path / "round.json").read_text()))


def saved(path):
    return json.loads(path.read_text())


def assert_restored(terminal):
    assert terminal.process.exitstatus == 0
    assert terminal.output.count(ENTERED) == terminal.output.count(LEFT) > 0
    assert terminal.echoes


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_played_by_numbers_without_scrolling_and_kept(start, tmp_path, name):
    terminal = start(f"{name} --seed 1 {SHORT.get(name, '--option move_limit=60')}")
    rng = Random(1)
    while "Keep this game" not in terminal.prompt:
        assert terminal.glass.scrollback == []
        terminal.enter(rng.choice(re.findall(r"(\d+)\) [a-z]", terminal.screen) or [""]))
    assert re.search(r"(wins?|draw)\. Scores: \d+, \d+\.", terminal.screen)
    terminal.enter()

    assert f" {name}.json" in terminal.screen
    assert spookbox.replay(saved(tmp_path / f"{name}.json")).winners is not None
    assert_restored(terminal)


def test_a_peek_is_shown_once_and_wiped_and_a_bots_never(start, tmp_path, tiles):
    terminal = start(f"{tiles} --seats person,hard --seed 1")
    terminal.enter("  Peek   B2 ")
    assert "The tile on b2 is star2." in terminal.screen
    terminal.enter()
    assert "Seat 1 peeks at" in terminal.screen
    assert not TILE.search(terminal.everything)
    assert TILE.findall(terminal.output) == ["star2"]

    terminal.enter("declare row 1 same symbol")
    assert "Seat 0 (person) wins." in terminal.screen
    terminal.enter("no")
    assert [path.name for path in tmp_path.iterdir()] == ["deal.json"]


def test_the_screen_does_not_remember_a_tile_that_went_back_face_down(start, tmp_path):
    moves = [*DEAL, "first 0", "push row 1 right"]
    options = {"size": 3, "flip": "toggle"}
    write_record(tmp_path / "deal.json", "peek-and-push", moves, options=options)
    terminal = start("--resume deal.json --seats person,person")
    terminal.enter("push row 1 left")
    assert "moon3 falls off" in terminal.screen
    terminal.enter("push row 3 left")
    terminal.enter("push row 2 left")
    assert "moon3" not in terminal.everything


@pytest.mark.parametrize("kind", ["xterm", "dumb"])
def test_people_at_one_keyboard_hand_over_before_a_secret(start, tiles, kind):
    terminal = start(f"{tiles} --seats person,person", TERM=kind, PYTHONIOENCODING="ascii")
    terminal.enter("peek c3")
    assert "For seat 0 alone" in terminal.screen
    assert "bat3" not in terminal.output
    terminal.enter()
    assert "bat3" in terminal.screen
    terminal.enter()
    assert terminal.prompt == "Seat 1>"
    assert "bat3" not in terminal.everything
    assert ("\x1b" in terminal.output) == (kind != "dumb")


def test_an_enter_that_was_typed_ahead_does_not_skip_a_secret(start, tiles):
    terminal = start(tiles)
    terminal.enter("peek c3\n")
    terminal.press_control("d")
    assert "bat3" in start("--resume peek-and-push.json").screen


@pytest.mark.parametrize("kind", ["xterm", "dumb"])
def test_a_secret_guess_does_not_stay_on_the_screen(start, experts, kind):
    terminal = start("--resume round.json --seats person,person", TERM=kind)
    assert f"For seat {experts.actor} alone" in terminal.screen
    terminal.enter()
    first, second, third = experts.legal_moves()[3].split()[1:]
    terminal.enter(f"guess {first} {second} {second}")
    assert f"not '{second}'" in terminal.screen
    terminal.enter(f"GUESS {first}, {second}, {third}")
    assert f"Your guess is {first}, {second}, {third}." in terminal.screen
    terminal.enter()
    while "read on" in terminal.prompt:
        terminal.enter()

    assert f"For seat {1 - experts.actor} alone" in terminal.screen
    beside_the_menu = re.sub(r"\d\) guess \w+ \w+ \w+", "", terminal.everything)
    assert not re.search(f"{first},? {second}", beside_the_menu, re.I)
    assert "makes a secret" in terminal.screen


def test_a_wrong_entry_gets_its_reason_and_changes_nothing(start, tmp_path, tiles):
    terminal = start(tiles, NO_COLOR="1", PYTHONIOENCODING="cp1252")
    table, save = terminal.glass.rows[:12], saved(tmp_path / "peek-and-push.json")
    for entry, reason in [
        ("peek d1", "after 'peek' comes a1, b1"),
        ("deal moon1", "now seat 0 must play"),
        ("99", "there is no choice 99: the last is 14"),
        ("[red]é", "'[red]é' is not a move"),
        ("\x1b[A", r"'\x1b[a' is not a move"),
        ("x" * 900, "is not a move"),
    ]:
        terminal.enter(entry)
        assert reason in terminal.screen
        assert terminal.glass.rows[:12] == table
    terminal.enter("quit")

    assert saved(tmp_path / "peek-and-push.json") == save
    codes = {code for style in STYLE.findall(terminal.output) for code in style.split(";")}
    assert codes <= {"0", "1", "2", "7"}  # Plain, bold, dim and reversed.


def test_long_news_is_read_out_page_by_page(start, tmp_path):
    game = spookbox.load("phantom-rallye")
    state = spookbox.replay({**game.new_state().record(), "moves": ["card 1", "roll", "die bat"]})
    for _ in range(20):
        state.apply("roll")
        state.apply("die red")
        state.apply(state.legal_moves()[0])
    state.apply("stop")
    write_record(tmp_path / "long.json", game.name, state.record()["moves"])

    terminal = start("--resume long.json")
    pages = [terminal.screen]
    while "read on" in terminal.prompt:
        terminal.enter()
        pages.append(terminal.screen)
    assert len(pages) > 1
    assert len(re.findall("Seat 1 (puts|moves) red", "".join(pages))) == 20
    assert terminal.glass.scrollback == []
    assert "\x1b[31m" in terminal.output


STOPS = {
    "ctrl-c": lambda process: process.sendintr(),
    "ctrl-d": lambda process: process.sendeof(),
    "sigterm": lambda process: process.kill(signal.SIGTERM),
}


@pytest.mark.parametrize("stop", STOPS.values(), ids=STOPS)
def test_stopping_wipes_the_secret_saves_and_restores_the_terminal(start, tmp_path, tiles, stop):
    terminal = start(tiles)
    terminal.enter("peek a1")
    assert not terminal.echoes
    stop(terminal.process)
    terminal.wait()

    assert "spookbox play --resume peek-and-push.json" in terminal.screen
    assert "moon1" not in terminal.everything
    assert saved(tmp_path / "peek-and-push.json")["moves"][-1] == "peek a1"
    assert_restored(terminal)


def test_a_closed_terminal_keeps_the_seats_and_a_secret_until_it_is_seen(start, tiles):
    terminal = start(f"{tiles} --seats person,person")
    terminal.enter("peek a1")
    terminal.process.ptyproc.fileobj.close()
    terminal.process.wait()

    terminal = start("--resume peek-and-push.json")
    assert "For seat 0 alone" in terminal.screen
    terminal.enter()
    assert "moon1" in terminal.screen
    terminal.enter()
    terminal.process.kill(signal.SIGKILL)
    terminal.process.wait()

    terminal = start("--resume peek-and-push.json")
    assert terminal.prompt == "Seat 1>"
    assert "moon1" not in terminal.output


def test_suspending_wipes_the_page_and_going_on_brings_it_back(start, tiles):
    terminal = start(tiles)
    terminal.enter("peek a1")
    page = terminal.screen
    terminal.process.kill(signal.SIGTSTP)
    terminal.wait(re.compile(re.escape(LEFT)))
    os.waitpid(terminal.process.pid, os.WUNTRACED)
    assert not terminal.everything.strip()
    terminal.process.kill(signal.SIGCONT)
    terminal.wait()
    assert terminal.screen == page


def test_with_every_disk_full_the_old_save_stays_whole_and_the_game_is_printed(
    start, tmp_path, tiles
):
    start(tiles).press_control("c")
    before = (tmp_path / "peek-and-push.json").read_bytes()

    def fill_disks():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    terminal = start(
        "--resume peek-and-push.json --seats person,person",
        before_start=fill_disks,
        PYTHONDONTWRITEBYTECODE="1",
    )
    assert "cannot be saved" in terminal.screen
    terminal.enter("push row 1 left")
    terminal.press_control("c")
    assert "peek-and-push.json: File too large" in terminal.screen
    terminal.enter("other.json")
    terminal.enter()

    assert terminal.process.exitstatus == 1
    printed = json.loads(re.search(r"\{.*\}", terminal.output)[0])
    assert printed["moves"][-1] == "push row 1 left"
    assert (tmp_path / "peek-and-push.json").read_bytes() == before
    files = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert files == {"deal.json", "peek-and-push.json"}


def test_a_long_refusal_hides_no_choice(start):
    terminal = start("peek-and-push --seats person,person --seed 1")
    terminal.enter("push row 1 left")
    terminal.enter("declare diagonal down different-numbers")
    assert "is illegal" in terminal.screen
    assert "push column d" in terminal.screen
    assert terminal.glass.scrollback == []
