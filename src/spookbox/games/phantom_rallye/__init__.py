"""Phantom Rallye: build a chain of gears from the crank to three ghosts, and race round the rim."""

from spookbox.bots.bot import RandomBot
from spookbox.bots.hint import Hinter
from spookbox.games.entry import Entry, Proof
from spookbox.games.phantom_rallye.arrays import MachineArrays
from spookbox.games.phantom_rallye.bot import Easy, Hard, Normal
from spookbox.games.phantom_rallye.commentator import MachineCommentator
from spookbox.games.phantom_rallye.expert import Expert
from spookbox.games.phantom_rallye.hint import advise
from spookbox.games.phantom_rallye.knowledge import MachineKnowledge, preview
from spookbox.games.phantom_rallye.lesson import LESSON
from spookbox.games.phantom_rallye.rules import PhantomRallye
from spookbox.games.phantom_rallye.solver import fewest_gears
from spookbox.games.phantom_rallye.text import TEXT

ENTRY = Entry(
    game=PhantomRallye,
    bots={"random": RandomBot, "easy": Easy, "normal": Normal, "hard": Hard, "expert": Expert},
    knowledge=MachineKnowledge,
    text=TEXT,
    arrays=MachineArrays,
    commentator=MachineCommentator,
    proof=Proof("board", lambda game: fewest_gears(game.board)),
    helpers={"preview": preview, "hint": Hinter(Expert, advise)},
    lesson=LESSON,
)
