"""Shows a game line by line, for pipes and dumb terminals."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from spookbox.forms.text import Picture
from spookbox.terminal.keyboard import attended, read_line, unechoed
from spookbox.terminal.pictures import rendered

_LONGEST_FLEETING_LINE = 79


class Transcript:
    """All that it can wipe is the line that the cursor is on."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._menu: Sequence[str] = ()

    def say(self, text: str | Text, end: str = "\n") -> None:
        self._console.print(text, end=end, soft_wrap=True)

    def present(self, picture: Picture, news: Sequence[str]) -> None:
        self._menu = ()
        self.say("")
        for sentence in news:
            self._console.print(sentence)
        for row in rendered(picture, self._console).split():
            row.rstrip()
            self.say(row)

    def wait_for_bot(self, picture: Picture, notice: str) -> None:
        """A transcript has nothing to show meanwhile."""

    def ask(self, prompt: str, menu: Sequence[str], notice: Text, *, private: bool) -> str:
        if menu != self._menu:
            self._menu = menu
            self.say("\n".join(menu))
        if private and attended():
            return self._ask_and_wipe(f"{notice.plain} {prompt}")
        self._console.print(notice)
        self.say(prompt, end="")
        entry = read_line()
        if not attended():
            self.say("" if private else ascii(entry)[1:-1])
        return entry

    def flash(self, text: str, prompt: str) -> None:
        """Show a line until Enter is pressed. Piped input holds moves alone, so it is not asked."""
        if attended():
            self._ask_and_wipe(f"{text} {prompt}")
        else:
            self.say(text)

    def _ask_and_wipe(self, line: str) -> str:
        line = line[-_LONGEST_FLEETING_LINE:]  # A line that wraps cannot be wiped.
        with unechoed():
            try:
                self.say(line, end="")
                return read_line()
            finally:
                # Past Rich, which takes the returns out of a text.
                print(f"\r{' ' * len(line)}\r", end="", file=self._console.file, flush=True)
