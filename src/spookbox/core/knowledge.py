"""All that one seat can deduce from what it has witnessed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TypeVar

from spookbox.core.game import Game
from spookbox.core.state import Event, State, state_after

_Place = TypeVar("_Place")
_Piece = TypeVar("_Piece")


class Knowledge:
    """Folds a seat's events into facts. Seat None is a spectator.

    It deduces from the rules alone, and reads nothing into what the other players chose to do.
    As it stands, it serves a game with no secret.
    """

    def __init__(self, game: Game, seat: int | None) -> None:
        self.game = game
        self.seat = seat
        self.quiet_turns = 0
        """Turns since the game last got anywhere, which is how a stand-off shows."""
        self._history: list[tuple[str, str | None]] = []

    def observe(self, event: Event) -> None:
        self._history.append((event["kind"], event.get("move")))
        self._learn(event)

    def sample(self, rng: Random) -> State:
        """A state whose whole history gives this seat the same events. All are equally likely."""
        return state_after(self.game, self.sample_moves(rng))

    def sample_moves(self, rng: Random) -> list[str]:
        """The history of a `sample`: the witnessed moves, with the secret ones drawn afresh."""
        secrets = self._draw_secrets(rng)
        return [move or next(secrets[kind]) for kind, move in self._history]

    def _learn(self, event: Event) -> None:
        pass

    def _draw_secrets(self, rng: Random) -> Mapping[str, Iterator[str]]:
        """For each kind of secret move, notations that fit, in the order of play."""
        return {}


def deal_the_rest(
    places: Iterable[_Place], known: Mapping[_Place, _Piece], pile: Sequence[_Piece], rng: Random
) -> list[_Piece]:
    """The piece of each place: the known one, or else one of the others at random."""
    rest = [piece for piece in pile if piece not in known.values()]
    rng.shuffle(rest)
    return [known[place] if place in known else rest.pop() for place in places]


def name_the_last(
    places: Iterable[_Place], known: dict[_Place, _Piece], pile: Sequence[_Piece]
) -> None:
    """Whoever knows all pieces but one knows that one too."""
    if len(known) == len(pile) - 1:
        (place,) = set(places).difference(known)
        (known[place],) = set(pile).difference(known.values())
