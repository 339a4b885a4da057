"""Peek-a-Boo!: collect four tokens, then unmask the one real ghost and name its candle."""

from spookbox.bots.bot import RandomBot
from spookbox.bots.hint import Hinter
from spookbox.games.entry import Entry
from spookbox.games.peek_a_boo.arrays import HallArrays
from spookbox.games.peek_a_boo.bot import Easy, Hard, Normal
from spookbox.games.peek_a_boo.commentator import HallCommentator
from spookbox.games.peek_a_boo.expert import Expert
from spookbox.games.peek_a_boo.hint import advise
from spookbox.games.peek_a_boo.knowledge import HallKnowledge, notebook
from spookbox.games.peek_a_boo.lesson import LESSON
from spookbox.games.peek_a_boo.rules import PeekABoo
from spookbox.games.peek_a_boo.text import TEXT

ENTRY = Entry(
    game=PeekABoo,
    bots={"random": RandomBot, "easy": Easy, "normal": Normal, "hard": Hard, "expert": Expert},
    knowledge=HallKnowledge,
    text=TEXT,
    arrays=HallArrays,
    commentator=HallCommentator,
    helpers={"notebook": notebook, "hint": Hinter(Expert, advise)},
    lesson=LESSON,
)
