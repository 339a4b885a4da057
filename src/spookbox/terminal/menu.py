"""Turns what a person types into a move: its notation, or a number from a menu."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from spookbox.core.moves import Move, first_wrong_word
from spookbox.core.state import State
from spookbox.core.wording import quoted

_WIDTH = 79
_GAP = "  "

_Group: TypeAlias = Sequence[Move]


class Menu:
    """The legal moves in a few rows. Of too many, those that begin alike share a number."""

    def __init__(self, state: State, rows: int) -> None:
        self._state = state
        self._rows = rows
        self._legal = state.legal_moves()
        self._groups = self._all_groups = self._grouped(self._legal)

    @property
    def lines(self) -> list[str]:
        return _in_columns(self._groups)

    @property
    def advice(self) -> str:
        if len(self._legal) == 1:
            return f"Enter plays {self._legal[0]}."
        back = "" if self._groups is self._all_groups else " Enter goes back."
        return f"Type a move or a number.{back}"

    def take(self, typed: str) -> Move | None:
        """The move that is meant, or None if the entry only opens or closes a group.

        An entry that means nothing raises a ValueError with the reason, and changes nothing.
        """
        entry = " ".join(typed.lower().split())
        if not entry:
            self._groups = self._all_groups
            return self._legal[0] if len(self._legal) == 1 else None
        if re.fullmatch(r"[0-9]{1,9}\)?", entry):
            return self._pick(int(entry.removesuffix(")")))
        if exact := next((move for move in self._legal if move == entry), None):
            return exact

        words = _words(entry)
        meant = [move for move in self._state.game.moves if _words(move) == words]
        begun = [move for move in self._legal if _words(move)[: len(words)] == words]
        if words and begun and not meant and len(self._all_groups) < len(self._legal):
            self._groups = self._grouped(begun)
            return None
        if not meant:
            # The rules would list the words of every move, chance's too.
            raise ValueError(
                f"{quoted(entry)} is not a move: {first_wrong_word(entry, self._legal)}"
            )
        # The rules refuse whatever is not a legal move, and know best why.
        self._state.copy().apply(meant[0] if len(meant) == 1 else entry)
        return meant[0]

    def _pick(self, number: int) -> Move | None:
        if not 1 <= number <= len(self._groups):
            raise ValueError(
                f"there is no choice {quoted(number)}: the last is {len(self._groups)}"
            )
        group = self._groups[number - 1]
        if len(group) == 1:
            return group[0]
        self._groups = self._grouped(group)
        return None

    def _grouped(self, moves: _Group) -> list[_Group]:
        for groups in _groupings(moves):
            if len(groups) > 1 and len(_in_columns(groups)) <= self._rows:
                break
        return groups


def _words(text: str) -> list[str]:
    """People write "move 5 7", "row2", "same symbol" and "red, blue"."""
    return [word for word in re.findall(r"\d+|[^\s\d,-]+", text) if word != "to"]


def _groupings(moves: _Group) -> Iterator[list[_Group]]:
    """Ways to group moves, finest first: by ever fewer words, and at last by one more letter."""
    for count in range(max(len(move.split()) for move in moves), 0, -1):
        yield _by(moves, [" ".join(move.split()[:count]) for move in moves])
    alike = len(_beginning(moves))
    yield _by(moves, [move[: alike + 1] for move in moves])


def _by(moves: _Group, beginnings: Sequence[str]) -> list[_Group]:
    groups: dict[str, list[Move]] = {}
    for move, beginning in zip(moves, beginnings, strict=True):
        groups.setdefault(beginning, []).append(move)
    return list(groups.values())


def _beginning(moves: _Group) -> str:
    """The text with which all of the moves begin."""
    beginning = str(moves[0])
    while not all(move.startswith(beginning) for move in moves):
        beginning = beginning[:-1]
    return beginning


def _in_columns(groups: Sequence[_Group]) -> list[str]:
    digits = len(str(len(groups)))
    labels = [
        f"{number:{digits}}) {_beginning(group)}{'...' if len(group) > 1 else ''}"
        for number, group in enumerate(groups, start=1)
    ]
    width = max(map(len, labels))
    across = max(1, (_WIDTH + len(_GAP)) // (width + len(_GAP)))
    return [
        _GAP.join(label.ljust(width) for label in labels[start : start + across]).rstrip()
        for start in range(0, len(labels), across)
    ]
