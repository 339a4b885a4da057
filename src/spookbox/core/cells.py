"""The names of places on a grid: a column letter and a row number, with a1 at the top left."""

from string import ascii_lowercase


def column_name(column: int) -> str:
    return ascii_lowercase[column]


def cell_name(row: int, column: int) -> str:
    return f"{column_name(column)}{row + 1}"
