"""Peek & Push: peek at tiles, slide lines, and declare a Set or a Run first."""

from spookbox.bots.hint import Hinter
from spookbox.games.entry import Entry
from spookbox.games.peek_and_push.arrays import TileArrays
from spookbox.games.peek_and_push.bot import Aimless, Easy, Hard, Normal
from spookbox.games.peek_and_push.commentator import TileCommentator
from spookbox.games.peek_and_push.expert import Expert
from spookbox.games.peek_and_push.hint import advise
from spookbox.games.peek_and_push.knowledge import TileKnowledge, notebook
from spookbox.games.peek_and_push.lesson import LESSON
from spookbox.games.peek_and_push.rules import PeekAndPush
from spookbox.games.peek_and_push.text import TEXT

ENTRY = Entry(
    game=PeekAndPush,
    bots={"random": Aimless, "easy": Easy, "normal": Normal, "hard": Hard, "expert": Expert},
    knowledge=TileKnowledge,
    text=TEXT,
    arrays=TileArrays,
    commentator=TileCommentator,
    helpers={"notebook": notebook, "hint": Hinter(Expert, advise)},
    lesson=LESSON,
)
