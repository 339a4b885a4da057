"""Phantom Rallye: build a chain of gears from the crank to three ghosts, and race round the rim."""

from spookbox.bots.bot import RandomBot
from spookbox.coach.hint import Hinter
from spookbox.coach.puzzles import Puzzles
from spookbox.games.entry import Entry, Proof
from spookbox.games.phantom_rallye.boards.solver import fewest_gears
from spookbox.games.phantom_rallye.bots.expert import Expert
from spookbox.games.phantom_rallye.bots.heuristic import Easy, Hard, Normal
from spookbox.games.phantom_rallye.coach.commentator import MachineCommentator
from spookbox.games.phantom_rallye.coach.hint import advise
from spookbox.games.phantom_rallye.coach.lesson import LESSON
from spookbox.games.phantom_rallye.coach.preview import preview
from spookbox.games.phantom_rallye.coach.puzzles import book, puzzles
from spookbox.games.phantom_rallye.forms.arrays import MachineArrays
from spookbox.games.phantom_rallye.forms.text import TEXT
from spookbox.games.phantom_rallye.knowledge import MachineKnowledge
from spookbox.games.phantom_rallye.rules.game import PhantomRallye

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
    puzzles=Puzzles(puzzles, book),
)
