"""Every move of Phantom Rallye, made once, and the choices that each step of a turn offers."""

from functools import cache, lru_cache

from spookbox.core.moves import Choices, Move, choices

from .posts import COLOURS, POST_NAMES, Post, Posts, each

_ROLL = Move("roll")

ROLL = choices([_ROLL])
ROLL_CRANK_OR_STOP = choices([_ROLL, Move("crank"), Move("stop")])
DIE = choices(Move(f"die {face}", face) for face in (*COLOURS, "arrow", "bat"))

_PLACES = [Move(f"place {name}", post) for post, name in enumerate(POST_NAMES)]


@cache
def _move(origin: Post, target: Post) -> Move:
    return Move(f"move {POST_NAMES[origin]} to {POST_NAMES[target]}", origin, target)


@cache
def cards(count: int) -> Choices:
    return choices(Move(f"card {number}", number) for number in range(1, count + 1))


@lru_cache(maxsize=4096)
def places(free: Posts) -> Choices:
    return choices(_PLACES[post] for post in each(free))


@lru_cache(maxsize=4096)
def relocations(gears: Posts, free: Posts) -> Choices:
    return choices(
        _move(origin, target) for origin in each(gears) for target in each(free) if origin != target
    )
