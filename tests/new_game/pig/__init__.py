"""Pig: a dice game that opens with a player's move, and has no secret, option or phase."""

from spookbox.games.pig.forms.arrays import PigArrays
from spookbox.games.pig.forms.text import TEXT
from spookbox.games.pig.rules.game import Pig

from spookbox.bots.bot import RandomBot
from spookbox.core.knowledge import Knowledge
from spookbox.games.entry import Entry

ENTRY = Entry(
    game=Pig, bots={"random": RandomBot}, knowledge=Knowledge, text=TEXT, arrays=PigArrays
)
