import base64
import csv
import html
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from spookbox.games import GAMES
from tests.lab.commands import json_of, refusal_of, spookbox, write
from tests.lab.test_match import BOARD

pytestmark = pytest.mark.usefixtures("folder")

SMALL = "study peek-and-push --option size=3 --workers 1"


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_studied_at_every_number_of_players(name):
    result = json_of(f"study {name} --sweep players --option move_limit=30 --games 2 --workers 1")
    counts = GAMES[name].game.player_counts
    assert [variant["name"] for variant in result["variants"]] == [f"players={n}" for n in counts]
    for variant, players in zip(result["variants"], counts, strict=True):
        shares = [place["value"] for place in variant["places"]]
        assert len(shares) == variant["players"] == players
        assert sum(shares) == pytest.approx(1, abs=0.001)


def test_a_blind_declaration_gives_the_first_mover_its_known_odds():
    # Of the 84 sets of three tiles, 48 fit some pattern. Chance picks the seat that declares.
    (found,) = json_of(f"{SMALL} --option declare=line --games 500")["variants"]
    assert found["length"]["longest"] == 1
    assert 0 < found["advantage"]["low"] < 48 / 84 - 1 / 2 < found["advantage"]["high"]
    assert found["places"][0]["value"] == found["endings"]["right-declaration"] / 500


def test_the_answer_comes_last_in_plain_words():
    write(
        "rash.py",
        """
        import spookbox
        class Rash(spookbox.Bot):
            def choose(self, view, legal):
                return "declare row 1 same-number"
        """,
    )
    *_, answer = spookbox(f"{SMALL} --bots rash:Rash --games 50").stdout.split("\n\n")
    assert answer.startswith("Unfair. The 1st to move gets ")


def test_games_that_nobody_wins_are_not_called_fair():
    (found,) = json_of(f"{SMALL} --bots random --option move_limit=2 --games 100")["variants"]
    assert found["verdict"] == "unclear"
    assert found["draw_rate"]["value"] == 1
    assert found["endings"] == {"move-limit": 100}


def test_a_round_robin_of_two_is_their_match():
    arguments = "peek-and-push --option size=3 --bots normal,easy --games 20 --seed 4 --workers 1"
    (found,) = json_of(f"study {arguments}")["variants"]
    assert [bot["wins"] for bot in found["standings"]] == json_of(f"match {arguments}")["wins"]


def test_a_round_robin_gives_each_pair_the_same_games_and_ranks_the_bots():
    (found,) = json_of(f"{SMALL} --bots random,normal,easy --games 50")["variants"]
    random, normal, easy = found["standings"]
    assert found["games"] == 54
    assert random["games"] == normal["games"] == easy["games"] == 36
    assert random["rating"]["value"] < easy["rating"]["value"] < normal["rating"]["value"]
    assert easy["against"]["normal"]["value"] + normal["against"]["easy"]["value"] == 1
    assert found["verdict"] is None


def test_two_sweeps_give_every_combination():
    sweeps = "--sweep expert --sweep players=4,2 --option move_limit=3"
    variants = json_of(f"study peek-a-boo {sweeps} --games 1 --workers 1")["variants"]
    assert variants[1]["name"] == "expert=true players=2"
    settings = [(each["options"]["expert"], each["players"]) for each in variants]
    assert settings == [(True, 4), (True, 2), (False, 4), (False, 2)]


def test_every_form_has_the_same_bytes_on_any_number_of_workers():
    def everything(workers):
        outputs = [f"--output={workers}.{kind}" for kind in ("HTML", "csv", "json")]
        arguments = f"{SMALL} --bots easy,normal --games 10 --workers {workers}"
        table = spookbox(arguments, *outputs).stdout
        return table, [path.read_bytes() for path in sorted(Path().glob(f"{workers}.*"))]

    table, files = everything(1)
    assert len(files) == 3
    assert (table, files) == everything(2)
    assert len(list(Path().iterdir())) == 6


def test_the_csv_has_the_figures_of_the_json():
    (found,) = json_of(f"{SMALL} --bots easy,normal --games 10 --output a.csv")["variants"]
    with Path("a.csv").open(newline="") as file:
        rows = list(csv.DictReader(file, quoting=csv.QUOTE_NONNUMERIC))
    figures = {
        (row["measure"], row["subject"]): {key: row[key] for key in ("value", "low", "high")}
        for row in rows
    }
    assert figures["advantage", ""] == found["advantage"]
    assert figures["length", "mean"] == found["length"]["mean"]
    assert figures["rating", "normal"] == found["standings"][1]["rating"]
    assert {(row["game"], row["players"], row["options"]) for row in rows} == {
        ("peek-and-push", 2, "size=3")
    }


@pytest.mark.skipif(sys.platform == "win32", reason="needs any character in a file's name")
def test_a_files_name_stays_text_in_every_form_and_the_table_fits_80_columns():
    name = '=1+1 <img src=x> [red]$\\x$ "鬼"\x1b[2J' + "long" * 20 + ".toml"
    Path(name).write_text(BOARD)
    arguments = "study phantom-rallye --option track=1 --bots easy,normal --games 2 --workers 1"
    result = spookbox(
        arguments, f"--sweep=board=classic,{name}", "--output=a.csv", "--output=a.html"
    )
    shown = "board=" + name.replace("\x1b", "\\x1b")

    assert "[red]" in result.stdout
    assert "\x1b" not in result.stdout
    assert "…" not in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80

    with Path("a.csv").open(encoding="utf-8", newline="") as file:
        assert file.read(1) == "\ufeff"
        cells = {cell for row in csv.reader(file, quoting=csv.QUOTE_NONNUMERIC) for cell in row}
    assert shown in cells
    assert not [cell for cell in cells if isinstance(cell, str) and re.match("[-=+@]", cell)]

    page = Path("a.html").read_text("utf-8")
    assert html.escape(shown) in page
    assert "<img src=x>" not in page
    plots = re.findall('base64,(.*?)"', page)
    assert len(plots) == 4
    for plot in plots:
        assert "<img src=x>" in "".join(ElementTree.fromstring(base64.b64decode(plot)).itertext())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--bots easy,hard,easy", "name easy only once"),
        ("--players 5", "players must be 2, 3 or 4, not 5"),
        ("--option players=3", "given as --players N"),
        ("--sweep players=2,many", "players must be 2, 3 or 4, not 'many'"),
        ("--sweep players --players 3", "players is given more than once"),
        ("--sweep track=8,20 --option track=5", "track is given more than once"),
        ("--sweep size", "no option 'size' to sweep; choose players, track"),
        ("--sweep track", "list the values to sweep, as in track=8,20"),
        ("--sweep track=8,,20", "a value is missing"),
        ("--sweep track=8,8", "the sweep has track=8 more than once"),
        ("--sweep track=8,200", "track must be a whole number from 1 to 100, not 200"),
        ("--sweep board=classic,none.toml", "none.toml: it cannot be read"),
        ("--sweep players --sweep track=1,2,3,4,5,6,7,8,9 --sweep bat_mercy", "makes 54 variants"),
        ("--output a.pdf", "a.pdf: its name must end in .html, .csv or .json"),
        ("--output nowhere/a.csv", "nowhere/a.csv: it cannot be written"),
        ("--output folder.json", "folder.json: it cannot be written"),
    ],
)
def test_bad_input_gets_one_message_before_any_game_is_played(arguments, message):
    Path("folder.json").mkdir()
    assert message in refusal_of(f"study phantom-rallye --games 10000000 {arguments}")


def test_a_failed_run_leaves_an_older_report_alone():
    write("my_bot.py", "import spookbox\nclass Mine(spookbox.Bot): pass")
    spookbox(f"{SMALL} --games 2 --output a.csv")
    older = Path("a.csv").read_text()
    report = refusal_of(f"{SMALL} --bots my_bot:Mine --output a.csv")
    assert "Mine must override `decide` or `choose`" in report
    assert Path("a.csv").read_text() == older


def test_the_result_survives_a_folder_that_goes_away_during_the_run():
    write(
        "my_bot.py",
        """
        import shutil
        from spookbox.bots.bot import RandomBot as Mine
        shutil.rmtree("gone")
        """,
    )
    Path("gone").mkdir()
    outputs = "--output gone/a.csv --output a.json --json"
    result = spookbox(f"{SMALL} --bots my_bot:Mine --games 2 {outputs}")
    assert result.exit_code == 1
    assert "gone/a.csv: it cannot be written" in result.stderr
    assert json.loads(result.stdout) == json.loads(Path("a.json").read_text())


def test_a_match_needs_no_extra_and_the_rest_name_theirs():
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "matplotlib", "distributed", "dask"]))
from click.testing import CliRunner
from spookbox.cli import main
match = "match peek-a-boo --bots easy,easy --games 2 --workers 1"
for arguments in (f"{match} --json", f"{match} --scheduler nowhere", "study peek-a-boo"):
    print(CliRunner().invoke(main, arguments, catch_exceptions=False).output, end="")
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    match, cluster, study = output.splitlines()
    assert json.loads(match)["games"] == 2
    assert re.match("Error: distributed is not installed.*'cluster'", cluster)
    assert re.match("Error: numpy is not installed.*'lab'", study)


@pytest.mark.parametrize("name", ["a.json", "a.csv", "a.html"])
def test_an_output_replaces_an_earlier_study_and_nothing_else(name):
    arguments = f"{SMALL} --games 2 --output {name}"
    spookbox(arguments)
    first = Path(name).read_bytes()
    assert spookbox(arguments, "--games=3").exit_code == 0
    assert Path(name).read_bytes() != first

    saved_game = '{"format": 1, "game": "peek-and-push", "moves": []}'
    Path(name).write_text(saved_game)
    assert f"{name}: it is there already and is no study" in refusal_of(arguments)
    assert Path(name).read_text() == saved_game


@pytest.mark.parametrize("command", ["study", "match --bots easy,easy"])
def test_a_board_that_cannot_be_repaired_is_refused_with_its_card(command):
    write(
        "attic.toml",
        """
        lattice = "square"
        gears_per_colour = 1
        posts = "RYGB\\n.BRY\\nYRBG\\nBGYR"
        cards = [{ crank = "a1", ghosts = ["d1", "a4", "d4"] }]
        """,
    )
    refusal = refusal_of(f"{command} phantom-rallye --games 2 --option board=attic.toml")
    assert "card 1: it cannot be repaired" in refusal
