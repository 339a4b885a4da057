"""Peek & Push: peek at tiles, slide lines, and declare a Set or a Run first."""

from spookbox.coach.hint import Hinter
from spookbox.games.entry import Entry
from spookbox.games.peek_and_push.bots.expert import Expert
from spookbox.games.peek_and_push.bots.heuristic import Aimless, Easy, Hard, Normal
from spookbox.games.peek_and_push.coach.commentator import TileCommentator
from spookbox.games.peek_and_push.coach.hint import advise
from spookbox.games.peek_and_push.coach.lesson import LESSON
from spookbox.games.peek_and_push.coach.notebook import notebook
from spookbox.games.peek_and_push.forms.arrays import TileArrays
from spookbox.games.peek_and_push.forms.text import TEXT
from spookbox.games.peek_and_push.knowledge import TileKnowledge
from spookbox.games.peek_and_push.rules.game import PeekAndPush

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
