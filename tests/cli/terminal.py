"""`spookbox play` in a real pseudo-terminal, and what a person in front of it would see."""

import json
import os
import re
import sys
import termios

import pexpect
import pyte

from tests.support.server import KEEP_BYTECODE, PATIENCE

COMMAND = [sys.executable, "-m", "spookbox", "play"]
STYLE = re.compile(r"\x1b\[([\d;]*)m")

_PROMPT = re.compile(r"(Seat \d>|Press Enter [\w ]+\.|\[Y/n\]|secrets and all:) ?\Z")


def environment(folder, **changes):
    """Nothing of the tester's own terminal, and no folder outside `folder` to save to."""
    own = {"HOME": str(folder / "home"), "TMPDIR": str(folder), "PATH": os.environ["PATH"]}
    return {**own, **KEEP_BYTECODE, "TERM": "xterm", "PYTHONIOENCODING": "utf-8", **changes}


def write_record(path, game, moves, players=2, **more):
    record = {"format": 1, "game": game, "players": players, "moves": moves, **more}
    path.write_text(json.dumps(record))


class Glass(pyte.Screen):
    """The worst case for a secret: no alternate screen, and a scrollback that keeps everything."""

    def __init__(self):
        super().__init__(80, 24)
        self.scrollback = []

    @property
    def rows(self):
        rows = [self.buffer[y] for y in range(self.lines)]
        return ["".join(row[x].data for x in range(self.columns)).rstrip() for row in rows]

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.scrollback.append(self.rows[0])
        super().index()

    def erase_in_display(self, *arguments, **flags):
        self.scrollback += self.rows
        super().erase_in_display(*arguments, **flags)


class Terminal:
    def __init__(self, folder, arguments, before_start=None, **variables):
        self.glass = Glass()
        self.output = ""
        self._stream = pyte.Stream(self.glass)
        env = environment(folder, **variables)
        self.process = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *arguments.split()],
            cwd=folder,
            env=env,
            dimensions=(24, 80),
            encoding=env["PYTHONIOENCODING"],
            preexec_fn=before_start,
        )
        self.process.delaybeforesend = None
        self.wait()

    @property
    def screen(self):
        return "\n".join(self.glass.rows)

    @property
    def everything(self):
        return "\n".join([*self.glass.scrollback, *self.glass.rows])

    @property
    def prompt(self):
        return self.glass.rows[self.glass.cursor.y]

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.process.child_fd)[3] & termios.ECHO)

    def enter(self, text=""):
        self.process.sendline(text)
        self.wait()

    def press_control(self, letter):
        self.process.sendcontrol(letter)
        self.wait()

    def wait(self, ending=_PROMPT):
        """Read on to the next prompt, or to the end of the program."""
        start = len(self.output)
        while not ending.search(STYLE.sub("", self.output[start:][-200:])):
            try:
                chunk = self.process.read_nonblocking(65536, PATIENCE)
            except pexpect.EOF:
                self.process.wait()
                return
            self.output += chunk
            self._stream.feed(chunk)
