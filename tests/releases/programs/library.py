"""`import spookbox`, along the stored records."""

import pickle
import tomllib
import traceback
from pathlib import Path

import spookbox
from tests.releases.programs.common import (
    ONE_OF_EACH,
    SETUPS,
    digest,
    load,
    played,
    raised,
    read,
    steps,
)
from tests.releases.programs.own_bots import Wanderer

__all__ = ["boards", "bots", "errors", "games", "records", "states", "views_and_events"]


def games():
    def told(game):
        kinds = [*dict.fromkeys(move.kind for move in game.moves)]
        moves = [len(game.moves), kinds, digest([*game.moves])]
        return [game.name, game.title, game.players, game.options, moves]

    return {setup: told(load(setup)) for setup in SETUPS} | {"chance": spookbox.CHANCE}


def states():
    def told(state):
        odds = [(move, round(odds, 9)) for move, odds in state.chance_odds().items()]
        numbers = [state.actor, state.winners, state.scores, state.moves_left]
        return [*numbers, state.legal_moves(), odds]

    def along(record):
        trail = []
        for *_, state in steps(record):
            trail.append(told(state.copy()))
        copied = pickle.loads(pickle.dumps(state))
        return {"trail": digest(trail), "end": told(copied), "moves": len(copied.record()["moves"])}

    return {setup: along(played(setup)) for setup in SETUPS}


def views_and_events():
    """In full, since they may gain keys: each kind of move, with each phase that follows it."""
    wandering = spookbox.play(load("rallye-4"), [Wanderer] * 4).record()
    found = {}
    for record in [*map(played, SETUPS), read("saves/boo-2.whole.json"), wandering]:
        for actor, move, state in steps(record):
            view, seat = state.view(None), 0 if actor == spookbox.CHANCE else actor
            name = f"{state.game.name}: {move.split()[0]}, then {view['ending'] or view['phase']}"
            events = [state.event(seat), state.event(None)]
            found.setdefault(name, {"view": state.view(seat), "events": events})
    return found


def records():
    def told(record):
        state = spookbox.replay(record)
        again = state.record()
        whole = all(again[key] == record[key] for key in ("game", "players", "moves"))
        return [whole, state.actor, state.winners, state.scores, state.moves_left]

    paths = sorted([*Path("records").iterdir(), *Path("saves").iterdir()])
    written = {setup: load(setup).new_state().record() for setup in ("boo-3", "push-4")}
    return {path.as_posix(): told(read(path)) for path in paths} | written


def boards():
    def table(path):
        board = tomllib.loads(path.read_text("utf-8"))
        return spookbox.load("phantom-rallye", board=board).options["board"]

    return {path.name: table(path) for path in sorted(Path("boards").iterdir())}


def bots():
    """Every level plays, by itself and in `play`. Which move it picks is not public."""

    def picks_a_legal_move(level, record):
        game = spookbox.replay(record).game
        bot = spookbox.make_bot(level, game, seat=1, seed=1)
        for *_, state in steps(record):
            bot.observe(state.event(1))
            if state.actor == 1 and len(legal := state.legal_moves()) > 1:
                return isinstance(bot, spookbox.Bot) and bot.choose(state.view(1), legal) in legal
        return False

    def finishes(level, setup):
        game = load(setup, move_limit=6)
        seats = [level, Wanderer, spookbox.make_bot("easy", game, seat=game.players - 1)]
        return spookbox.play(game, seats[: game.players], seed=1).winners is not None

    return {
        f"{level} at {setup}": [picks_a_legal_move(level, played(setup)), finishes(level, setup)]
        for level in ("random", "easy", "normal", "hard", "expert")
        for setup in ONE_OF_EACH
    }


def errors():
    state, record = load("push-3").new_state(), played("push-3")
    actions = {
        "game": lambda: spookbox.load("chess"),
        "players": lambda: spookbox.load("peek-and-push", players=3),
        "option": lambda: spookbox.load("peek-and-push", colour=1),
        "value": lambda: spookbox.load("peek-and-push", size=4.0),
        "level": lambda: spookbox.make_bot("clever", state.game, 0),
        "format": lambda: spookbox.replay({**record, "format": 1000}),
        "no move": lambda: state.apply("dance"),
        "illegal move": lambda: state.apply("peek a1"),
    }
    # The manual's traceback shows the class with its module, so a doctest may hold that too.
    (line,) = traceback.format_exception_only(spookbox.IllegalMove())
    return {name: raised(action) for name, action in actions.items()} | {"traceback": line}
