"""States keep their pieces in tuples, so that a copy can share them."""

from typing import TypeVar

_T = TypeVar("_T")


def replaced(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)
