"""Peek & Push: peek at tiles, slide lines, and declare a Set or a Run first."""

from spookbox.games.entry import Entry
from spookbox.games.peek_and_push.bot import Aimless
from spookbox.games.peek_and_push.lesson import LESSON
from spookbox.games.peek_and_push.rules import PeekAndPush

ENTRY = Entry(game=PeekAndPush, bots={"random": Aimless}, lesson=LESSON)
