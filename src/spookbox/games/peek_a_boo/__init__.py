"""Peek-a-Boo!: collect four tokens, then unmask the one real ghost and name its candle."""

from spookbox.bots.bot import RandomBot
from spookbox.coach.hint import Hinter
from spookbox.games.entry import Entry
from spookbox.games.peek_a_boo.bots.expert import Expert
from spookbox.games.peek_a_boo.bots.heuristic import Easy, Hard, Normal
from spookbox.games.peek_a_boo.coach.commentator import HallCommentator
from spookbox.games.peek_a_boo.coach.hint import advise
from spookbox.games.peek_a_boo.coach.lesson import LESSON
from spookbox.games.peek_a_boo.coach.notebook import notebook
from spookbox.games.peek_a_boo.forms.arrays import HallArrays
from spookbox.games.peek_a_boo.forms.text import TEXT
from spookbox.games.peek_a_boo.knowledge import HallKnowledge
from spookbox.games.peek_a_boo.rules.game import PeekABoo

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
