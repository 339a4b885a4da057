"""`spookbox play` with its moves piped in: setting up, entries, saving and resuming."""

import json
import subprocess
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

import spookbox
from spookbox.cli import main
from spookbox.games import GAMES
from spookbox.terminal.menu import Menu
from spookbox.terminal.saves import SaveFile
from tests.cli.terminal import COMMAND, environment, write_record
from tests.conformance.setups import position

DEAL = [f"deal {symbol}{number}" for symbol in ("moon", "star", "bat") for number in (1, 2, 3)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    write_record(Path("deal.json"), "peek-and-push", [*DEAL, "first 0"], options={"size": 3})


def play(arguments, *entries, status=0):
    typed = "".join(f"{entry}\n" for entry in entries)
    result = CliRunner().invoke(main, f"play {arguments}", typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def saved(name):
    return json.loads(Path(name).read_text())


@pytest.mark.parametrize("name", GAMES)
def test_stopping_and_resuming_changes_nothing_in_a_game(name):
    options = f"{name} --seed 7 --option move_limit=40"
    play(f"{options} --save whole.json", *"1" * 12)
    play(f"{options} --save parts.json")
    # A game whose groups of moves are open when it stops would lose that entry.
    while saved("parts.json") != saved("whole.json"):
        before = len(saved("parts.json")["moves"])
        for count in range(1, 5):
            play("--resume parts.json", *"1" * count)
            if len(saved("parts.json")["moves"]) > before:
                break
        moves = saved("parts.json")["moves"]
        assert before < len(moves)
        assert moves == saved("whole.json")["moves"][: len(moves)]


@pytest.mark.parametrize("name", GAMES)
def test_bots_alone_play_to_the_end(name):
    seats = ",".join(["random"] * max(GAMES[name].game.player_counts))
    output = play(f"{name} --seats {seats} --option move_limit=12 --save kept.json")
    assert "Scores: " in output
    assert spookbox.replay(saved("kept.json")).actor is None


def test_a_finished_game_is_kept_only_when_asked_for_and_can_be_reviewed():
    play("--resume deal.json", "declare row 1 same-symbol")
    assert [path.name for path in Path().iterdir()] == ["deal.json"]
    output = play("--resume deal.json --save 'my game.json'", "declare row 1 same-symbol")
    advice = output.rpartition("spookbox ")[2]
    assert advice == "review 'my game.json'\n"
    assert "Chance of winning" in CliRunner().invoke(main, advice).output


def test_without_a_seed_every_deal_is_new_and_no_save_replaces_another():
    play("peek-and-push")
    play("PEEK-AND-PUSH")
    first, second = saved("peek-and-push.json"), saved("peek-and-push-2.json")
    assert first["moves"][:16] != second["moves"][:16]
    assert first["terminal"]["seats"] == ["person", "normal"]


def test_a_plain_record_is_left_alone_and_its_last_secret_goes_to_a_person_only():
    write_record(
        Path("p.json"), "peek-and-push", [*DEAL, "first 1", "peek b1"], options={"size": 3}
    )
    before = Path("p.json").read_bytes()
    assert "moon2" not in play("--resume p.json")
    assert "moon2" in play("--resume p.json --seats 'Person, person'")
    assert Path("p.json").read_bytes() == before


def test_a_wrong_colour_is_corrected_for_the_person_who_named_it():
    game = spookbox.load("peek-a-boo")
    *moves, right = spookbox.play(game, ["normal", "normal"]).record()["moves"]
    colour = right.removeprefix("name ")
    write_record(Path("p.json"), game.name, moves)
    wrong = "red" if colour == "blue" else "blue"
    output = play("--resume p.json --seats person,person", f"name {wrong}")
    assert f"names {wrong}. Wrong." in output
    assert output.count(f"The ghost's candle is {colour}.") == 1


def test_taking_over_a_bots_seat_does_not_show_its_last_peek():
    play("--resume deal.json --seats hard,person --seed 1 --save s.json")
    assert saved("s.json")["moves"][-1].startswith("peek")
    assert "The tile" not in play("--resume s.json --seats person,person")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Name a game"),
        ("chess", "'chess' is not one of"),
        ("peek-and-push --seats person", "Peek & Push has 2 seats, not 1"),
        ("peek-a-boo --seats ''", "has 2, 3 or 4 seats, not 0"),
        ("peek-a-boo --seats me,easy", "a seat is for person, random, easy, normal, hard or"),
        ("peek-and-push --option size=9", "size must be 3, 4 or 5, not 9"),
        ("peek-and-push --save deal.json", "deal.json: it exists already"),
        ("peek-and-push --save nowhere/a.json", "nowhere/a.json: it cannot be written"),
        ("peek-a-boo --resume deal.json", "deal.json: it is a game of peek-and-push"),
        ("--resume deal.json --save deal.json", "deal.json: it exists already"),
        ("--resume deal.json --option size=4", "keeps its options"),
        ("--resume deal.json --seats person,easy,easy", "the game has 2 seats, not 3"),
        ("--resume missing.json", "missing.json: it cannot be read"),
        ("--resume -", "needs a file"),
    ],
)
def test_bad_arguments_get_their_cause_and_touch_no_file(arguments, cause):
    before = Path("deal.json").read_bytes()
    result = CliRunner().invoke(main, f"play {arguments}", catch_exceptions=False)
    assert result.exit_code
    assert cause in result.output
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"deal.json": before}


@pytest.mark.parametrize(
    "setting", [None, {"seats": "person"}, {"seats": [[], 1], "seed": 1, "secret_seen": True}]
)
def test_a_damaged_save_is_named(setting):
    write_record(Path("s.json"), "peek-a-boo", [], terminal=setting)
    assert play("--resume s.json", status=1).startswith("Error: s.json: ")


@pytest.mark.parametrize(
    "entry",
    ["push row 2 left", " PUSH\tRow  2 left ", "push row2 left", "push row 2 to left"],
)
def test_a_move_is_taken_as_people_type_it(entry):
    state = position("peek-and-push", ",".join([*DEAL, "first 0"]), size=3)
    assert Menu(state, 9).take(entry) == "push row 2 left"


def test_a_moves_first_words_narrow_the_menu_and_enter_goes_back():
    menu = Menu(position("peek-and-push", ",".join([*DEAL, "first 0"]), size=3), 9)
    whole = menu.lines
    assert menu.take("push column B") is None
    assert menu.lines == ["1) push column b up    2) push column b down"]
    with pytest.raises(ValueError, match="there is no choice 3"):
        menu.take("3")
    assert menu.take("2") == "push column b down"
    assert menu.take("") is None
    assert menu.lines == whole


def test_a_save_that_something_else_has_changed_is_left_and_another_made():
    save = SaveFile("game")
    save.update({"moves": 1})
    Path("game.json").write_text("mine")
    assert save.update({"moves": 2})
    assert (Path("game.json").read_text(), saved("game-2.json")) == ("mine", {"moves": 2})
    assert save.trouble == "game.json: something else has changed it"


def test_a_game_whose_folder_has_gone_is_saved_in_the_data_folder(tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    output = play("peek-a-boo")
    assert "Could not save to" in output
    path = Path(output.rpartition("--resume ")[2].strip().strip("'"))
    assert path.is_relative_to(tmp_path)
    assert saved(path)["game"] == "peek-a-boo"


def test_real_pipes_carry_plain_text_in_any_encoding(tmp_path):
    result = subprocess.run(
        [*COMMAND, "--resume", "deal.json", "--save", "späť.json"],
        input=b"\x81\x1b[2J\r\nPEEK a1\r\n",
        env=environment(tmp_path, PYTHONIOENCODING="cp1252"),
        capture_output=True,
        check=True,
    )
    output = result.stdout.decode("cp1252")
    assert "is not a move" in output
    assert "The tile on a1 is moon1." in output
    assert "\x1b" not in output
    assert "peek a1" in saved("späť.json")["moves"]
