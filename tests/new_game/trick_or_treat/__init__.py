"""Trick or Treat: the smallest game that has chance, an option and a secret."""

from spookbox.games.trick_or_treat.forms.arrays import DoorArrays
from spookbox.games.trick_or_treat.forms.text import TEXT
from spookbox.games.trick_or_treat.knowledge import DoorKnowledge
from spookbox.games.trick_or_treat.rules.game import TrickOrTreat

from spookbox.bots.bot import RandomBot
from spookbox.games.entry import Entry

ENTRY = Entry(
    game=TrickOrTreat,
    bots={"random": RandomBot},
    knowledge=DoorKnowledge,
    text=TEXT,
    arrays=DoorArrays,
)
