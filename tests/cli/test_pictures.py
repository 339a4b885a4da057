"""Every game's pictures and words, the menus under them, and the two renderers."""

import io
import sys
from functools import cache
from random import Random

import pytest
from rich.console import Console
from rich.text import Text

import spookbox
from spookbox.adapters._pixels import CELL_HEIGHT, CELL_WIDTH, pixels
from spookbox.forms.text import MAX_HEIGHT, MAX_WIDTH, SIGNS, Canvas, Glyph, as_text, tell_notation
from spookbox.games import GAMES
from spookbox.terminal.full_screen import FullScreen, menu_rows
from spookbox.terminal.menu import Menu
from spookbox.terminal.pictures import rendered
from tests.cli.terminal import STYLE
from tests.conformance.setups import SETUPS, for_each, position, wander

DEAL = ",".join(f"deal {symbol}{number}" for symbol in ("moon", "star", "bat") for number in "123")


def _setups():
    """Enough setups to have each player count, and each value of each option with the most."""
    seen = set()
    for game in reversed(SETUPS):
        traits = {(game.name, game.players), *((game.name, repr(o)) for o in game.options.items())}
        if not traits <= seen:
            seen |= traits
            yield game


FOR_EACH_SETUP = for_each(list(_setups()))


@cache
def samples(game):
    """For each kind of step that a walk finds, the state with the most moves to choose from."""
    rng = Random(1)
    found = {None: game.new_state()}
    for _ in range(3):
        state = game.new_state()
        for move in wander(state, rng, 600):
            legal = state.legal_moves()
            step = (move.kind, legal[0].kind if legal else None)
            if step not in found or len(legal) > len(found[step].legal_moves()):
                found[step] = state.copy()
    return list(found.values())


def turns(game):
    return [state for state in samples(game) if isinstance(state.actor, int)]


def picture_of(state):
    return GAMES[state.game.name].text.draw(state.game, state.view(None))


@FOR_EACH_SETUP
def test_a_games_pictures_have_one_size_and_only_known_signs(game):
    pictures = [picture_of(state) for state in samples(game)]
    ((width, height),) = {(len(row), len(picture)) for picture in pictures for row in picture}
    assert width <= MAX_WIDTH
    assert height <= MAX_HEIGHT
    characters = {glyph.character for picture in pictures for row in picture for glyph in row}
    assert characters <= {*SIGNS, *map(chr, range(32, 127))}


@pytest.mark.parametrize("name", GAMES)
def test_a_picture_without_colour_tells_which_moves_are_legal(name):
    game = spookbox.load(name)
    choices = {}
    for seed in range(3):
        state = game.new_state()
        for _ in wander(state, Random(seed), 150):
            if isinstance(state.actor, int):
                kinds = frozenset(move.kind for move in state.legal_moves())
                seen = as_text(picture_of(state)), kinds
                assert choices.setdefault(seen, state.legal_moves()) == state.legal_moves()
    assert choices


@FOR_EACH_SETUP
def test_every_event_is_told_in_ascii_and_a_secret_in_one_line(game):
    tell = GAMES[game.name].text.tell
    for state in samples(game):
        if public := state.event(None):
            assert tell(public).isascii()
            if isinstance(actor := public["actor"], int) and "secret" in state.event(actor):
                assert 0 < len(tell(state.event(actor))) <= 55  # With its prompt, one line.


@FOR_EACH_SETUP
def test_numbers_alone_reach_every_legal_move_once_through_menus_that_fit(game):
    def reached(state, rows, numbers):
        menu = Menu(state, rows)
        for number in numbers:
            if move := menu.take(str(number)):
                return [move]
        assert len(menu.lines) <= rows
        assert max(map(len, menu.lines)) < 80
        choices = range(1, "".join(menu.lines).count(") ") + 1)
        return [move for number in choices for move in reached(state, rows, [*numbers, number])]

    widest = max(turns(game), key=lambda state: len(state.legal_moves()))
    rows = menu_rows(picture_of(widest))
    assert sorted(reached(widest, rows, [])) == sorted(widest.legal_moves())


@FOR_EACH_SETUP
def test_every_page_fits_80_by_24_with_its_whole_menu(game, monkeypatch):
    heading = [game.title, "Seats " + ", ".join(["0:expert"] * game.players)]
    for state in turns(game):
        page = io.StringIO()
        screen = FullScreen(Console(file=page, width=80, height=24, color_system=None), heading)
        picture = picture_of(state)
        menu, event = Menu(state, menu_rows(picture)), state.event(None)
        screen.present(picture, [GAMES[game.name].text.tell(event)] if event else [])
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n"))
        screen.ask("Seat 0> ", menu.lines, Text(menu.advice), private=False)

        lines = page.getvalue().split("\n")
        assert len(lines) < 24
        assert max(map(len, lines)) < 80
        assert lines[-2 - len(menu.lines) : -2] == menu.lines


def test_the_tiles_are_drawn_as_they_lie():
    state = position("peek-and-push", f"{DEAL}, first 0, push row 2 right, peek a1", size=3)
    assert as_text(picture_of(state)).split("\n")[:7] == [
        "     a      b      c",
        "  ╭─────╮╭─────╮╭─────╮",
        "1 │░░░░░││░░░░░││░░░░░│ ► seat 0",
        "  ╰─────╯╰─────╯╰─────╯   ● left",
        "  ╭─────╮╭─────╮╭─────╮",
        "2 │star3││░░░░░││░░░░░│   seat 1",
        "  ╰─────╯╰─────╯╰─────╯",
    ]


def test_wheels_are_joined_where_they_mesh():
    state = position(
        "phantom-rallye", "card 1, roll, die red, place b4, roll, die yellow, place b3"
    )
    assert as_text(picture_of(state)).split("\n")[3:8] == [
        " 2  r     b    {@}    g     r     b  │",
        " │                                   │",
        " 3  g    (Y)    b     r    {@}    y  │",
        " │        │                          │",
        " 4 [+]───(R)    g    {@}    b     r  │",
    ]


def test_the_ring_has_its_spaces_in_order_clockwise():
    game = spookbox.load("peek-a-boo")
    rows = as_text(picture_of(game.new_state())).split("\n")
    numbers = [[int(word) for word in "".join(_digits(row)).split()] for row in rows]
    assert [row for row in numbers if row] == [
        [16, 1, 2], [15, 3], [14, 4], [13, 5], [12, 6], [11, 7], [10, 9, 8],
    ]  # fmt: skip


def _digits(row):
    return (c if c.isdigit() else " " for c in row.replace("seat 0", "").replace("seat 1", ""))


def test_a_game_without_words_of_its_own_is_told_by_its_notation():
    assert tell_notation({"actor": "chance", "kind": "deal"}) == "Chance plays in secret."
    peek = {"actor": 1, "kind": "peek", "move": "peek a1", "secret": {"tile": "bat2"}}
    assert tell_notation(peek) == "Seat 1 plays peek a1. The tile is bat2."


@pytest.mark.parametrize(
    ("encoding", "shown"), [("utf-8", "[b]╭●"), ("cp1252", "[b]+*"), ("ascii", "[b]+*")]
)
def test_rich_draws_what_the_encoding_has_and_takes_nothing_for_markup(encoding, shown):
    canvas = Canvas(5, 1)
    canvas.write(0, 0, "[b]╭●", "red", filled=True)
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    console = Console(file=file, force_terminal=True, color_system="standard", no_color=False)
    console.print(rendered(canvas.picture, console), end="")
    written = file.buffer.getvalue().decode(encoding)
    assert STYLE.sub("", written) == shown
    assert STYLE.findall(written) == ["7;31", "0"]


def test_every_character_has_pixels_of_its_own():
    characters = [*SIGNS, *map(chr, range(32, 127))]
    assert len({pixels([[Glyph(each)]]).tobytes() for each in characters}) == len(characters)


def test_pixels_have_the_pictures_shape_and_colours():
    frame = pixels([[Glyph(" ", "red", filled=True), Glyph(" ", "blue", filled=True)]])
    assert (frame.shape, frame.dtype) == ((CELL_HEIGHT + 24, 2 * CELL_WIDTH + 24, 3), "uint8")
    assert [frame[20, x].argmax() for x in (18, 30)] == [0, 2]
