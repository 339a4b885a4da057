"""Pig: a dice game that opens with a player's move, and has no secret, option or phase."""

from spookbox.bots.bot import RandomBot
from spookbox.core.knowledge import Knowledge
from spookbox.games.entry import Entry

from .forms.arrays import PigArrays
from .forms.text import TEXT
from .rules.game import Pig

ENTRY = Entry(
    game=Pig, bots={"random": RandomBot}, knowledge=Knowledge, text=TEXT, arrays=PigArrays
)
