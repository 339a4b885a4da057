import json
import tomllib
from importlib.resources import files

import pytest
from click.testing import CliRunner

import spookbox
from spookbox.cli import main
from spookbox.games import GAMES, prove_playable

CLASSIC = (
    files("spookbox.games.phantom_rallye.rules").joinpath("boards/classic.toml").read_text("utf-8")
)

# The second card's last ghost is behind two red posts in a row, and the box has one red gear.
SHORT_OF_RED = """
lattice = "square"
gears_per_colour = 1
posts = '''
YGBYRRG
GBYG...
BYGBBGY
'''
cards = [
  { crank = "a1", ghosts = ["c1", "a3", "b2"] },
  { crank = "d1", ghosts = ["c1", "d2", "g1"] },
]
"""

# No chain gets through the five red rows with four gears, but it takes long to try them all.
TOO_HARD = """
lattice = "triangle"
gears_per_colour = 4
posts = '''
YGBYGBYGBY
GBYGBYGBYG
BYGBYGBYGB
YGBYGBYGBY
RRRRRRRRRR
RRRRRRRRRR
RRRRRRRRRR
RRRRRRRRRR
RRRRRRRRRR
YGBYGBYGBY
'''
cards = [{ crank = "e1", ghosts = ["c2", "g2", "e10"] }]
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    def run(text, *flags):
        (tmp_path / "board.toml").write_text(text, "utf-8-sig", newline="\r\n")
        return CliRunner().invoke(main, ["board", "check", "board.toml", *flags])

    monkeypatch.chdir(tmp_path)
    return run


def test_the_classic_cards_need_from_four_to_eight_gears(check):
    gears = [4] * 2 + [5] * 4 + [6] * 5 + [7] * 4 + [8]
    assert json.loads(check(CLASSIC, "--json").stdout) == {"gears": gears}
    assert check(CLASSIC).stdout.endswith("  16  b6     b1 e2 f4     8\n")


def test_a_board_is_drawn_and_so_is_a_card_with_a_cheapest_repair(check):
    assert " 4  b     r     g     y     b     r  " in check(CLASSIC).stdout
    repaired = check(CLASSIC, "--card", "1").stdout
    assert " 3 (G)───(Y)───(B)───(R)───{@}    y  " in repaired
    assert repaired.endswith("A cheapest repair of card 1: a3 b3 c3 d3\n")
    for card in ("0", "17"):
        assert f"no card {card}; the last is card 16" in check(CLASSIC, "--card", card).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SHORT_OF_RED, "card 2: it cannot be repaired with the gears in the box"),
        (TOO_HARD, "card 1: the board is too hard to check: the search for a repair reached its"),
        (CLASSIC.replace('"a4"', '"z9"', 1), "card 1: there is no post 'z9'"),
        ("posts = ", "line 1: this is not TOML"),
    ],
    ids=["no repair", "too hard", "no post", "no TOML"],
)
def test_a_fault_is_named_with_its_file_and_card(check, text, message):
    result = check(text)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: board.toml: {message}")


def test_a_game_that_loads_may_still_fail_its_proof():
    for name in GAMES:
        prove_playable(spookbox.load(name))
    game = spookbox.load("phantom-rallye", board=tomllib.loads(SHORT_OF_RED))
    with pytest.raises(ValueError, match="card 2: it cannot be repaired"):
        prove_playable(game)
