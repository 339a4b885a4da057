"""Shows a game a page at a time, on a terminal that can be drawn over."""

import os
import signal
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import Self

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from spookbox.forms.text import MAX_HEIGHT, MAX_WIDTH, Picture
from spookbox.terminal.keyboard import handling, read_line, unechoed
from spookbox.terminal.pictures import rendered

_COLUMNS, _ROWS = 80, 24
_LEAST_TABLE_ROWS = 12
_GUTTER = 2
_LEAST_NEWS_WIDTH = _COLUMNS - MAX_WIDTH - _GUTTER - 1

# A notice, the prompt, and the row to which Enter takes the cursor without scrolling.
_FOOT_ROWS = 3


def menu_rows(picture: Picture) -> int:
    """The rows left on a small screen. A larger one gets no more, so that numbers mean the same."""
    return _ROWS - _FOOT_ROWS - min(_table_rows(picture), MAX_HEIGHT)


def _table_rows(picture: Picture) -> int:
    return max(len(picture), _LEAST_TABLE_ROWS)


class FullScreen:
    """It uses the terminal's alternate screen, which has no scrollback, and never scrolls."""

    def __init__(self, console: Console, heading: Sequence[str]) -> None:
        self._console = console
        self._heading = heading
        self._picture: Picture = [[]]
        self._news: Sequence[str] = ()
        self._page: Sequence[Text] = ()

    @contextmanager
    def opened(self) -> Iterator[Self]:
        with handling(["SIGTSTP"], self._suspend):
            try:
                self._console.set_alt_screen(True)
                yield self
            finally:
                self._leave()

    def present(self, picture: Picture, news: Sequence[str]) -> None:
        """Set the table for the next questions. News too long for a page is read out first."""
        self._picture = picture
        room = max(self._console.height - _FOOT_ROWS - menu_rows(picture), _table_rows(picture))
        room -= len(self._heading_lines())
        self._news = ()
        for sentence in news:
            lines = self._wrapped(sentence)
            if len(self._news) + len(lines) > room:
                self.flash("More has happened.", "Press Enter to read on.")
                self._news = ()
            self._news = (*self._news, *lines)

    def wait_for_bot(self, picture: Picture, notice: str) -> None:
        self.present(picture, ())
        self._draw([Text(notice, "dim")])

    def ask(self, prompt: str, menu: Sequence[str], notice: Text, *, private: bool) -> str:
        """What is typed goes with the page, so a private entry needs no more care than another."""
        foot = [*notice.wrap(self._console, self._console.width - 1), Text(prompt, "bold")]
        height = max(self._console.height, _ROWS) - 1
        table = self._table()
        # A long notice covers the picture's last rows, since all choices are needed to answer it.
        del table[height - len(menu) - len(foot) :]
        room = height - len(table) - len(foot)
        choices = [Text(line) for line in menu]
        for line in choices:
            line.highlight_regex(r"\d+\)", "cyan")
        gap = [Text()] if len(menu) < room else []
        self._page = [*table, *gap, *choices, *foot]
        self._redraw()
        return read_line()

    def flash(self, text: str, prompt: str) -> None:
        """Show a line until Enter is pressed."""
        with unechoed():
            self._draw([Text(), Text(f" {text} ", "bold reverse"), Text(), Text(f"{prompt} ")])
            read_line()
        self._draw([])

    def _draw(self, foot: Sequence[Text]) -> None:
        self._page = [*self._table(), *foot]
        self._redraw()

    def _redraw(self) -> None:
        with self._in_one_write():
            self._erase()
            self._console.print(Text("\n").join(self._page), end="", soft_wrap=True)

    @contextmanager
    def _in_one_write(self) -> Iterator[None]:
        """That does not flicker. Ctrl-Z has to wait for it, because its handler writes too."""
        suspensions: list[None] = []
        with handling(["SIGTSTP"], lambda: suspensions.append(None)), self._console:
            yield
        if suspensions:
            self._suspend()

    def _table(self) -> list[Text]:
        """The picture, and the news beside it or, in a narrow window, below it."""
        picture = [rendered([row], self._console) for row in self._picture]
        words = [*self._heading_lines(), *map(Text, self._news)]
        if not self._room_beside():
            return [*picture, *words]
        blank = Text(" " * len(self._picture[0]))
        picture += [blank] * (max(_table_rows(self._picture), len(words)) - len(picture))
        rows = zip_longest(picture, words, fillvalue=Text())
        return [left + " " * _GUTTER + right for left, right in rows]

    def _heading_lines(self) -> list[Text]:
        title, *rest = self._heading
        lines = [Text(line, "dim") for text in rest for line in self._wrapped(text)]
        return [Text(title, "bold"), *lines, Text()]

    def _room_beside(self) -> int:
        room = self._console.width - len(self._picture[0]) - _GUTTER - 1
        return room if room >= _LEAST_NEWS_WIDTH else 0

    def _wrapped(self, sentence: str) -> list[str]:
        width = self._room_beside() or max(self._console.width - 1, _LEAST_NEWS_WIDTH)
        return textwrap.wrap(sentence, width, subsequent_indent="  ", break_on_hyphens=False)

    def _erase(self) -> None:
        """Row by row, since some terminals copy a screen to the scrollback when it is cleared."""
        erase_row = Control((ControlType.ERASE_IN_LINE, 2))
        for row in reversed(range(self._console.height)):
            self._console.control(Control.move_to(0, row), erase_row)

    def _leave(self) -> None:
        with self._console:
            self._erase()  # Not every terminal has an alternate screen to leave.
            self._console.set_alt_screen(False)

    def _suspend(self) -> None:
        """Ctrl-Z hands the shell its own screen, and `fg` brings the page back."""
        if sys.platform != "win32":
            self._leave()
            os.kill(os.getpid(), signal.SIGSTOP)
            self._console.set_alt_screen(True)
            self._redraw()
