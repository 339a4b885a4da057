"""Trick or Treat: the smallest game that has chance, an option and a secret."""

from spookbox.bots.bot import RandomBot
from spookbox.games.entry import Entry

from .forms.arrays import DoorArrays
from .forms.text import TEXT
from .knowledge import DoorKnowledge
from .rules.game import TrickOrTreat

ENTRY = Entry(
    game=TrickOrTreat,
    bots={"random": RandomBot},
    knowledge=DoorKnowledge,
    text=TEXT,
    arrays=DoorArrays,
)
