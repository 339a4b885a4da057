"""The games in OpenSpiel. Importing this registers each as `spookbox_` and its name."""

from spookbox.core.extras import needing
from spookbox.games import GAMES

with needing("openspiel"):
    from spookbox.adapters.openspiel._bot import make_bot
    from spookbox.adapters.openspiel._game import register

__all__ = ["make_bot"]

for _entry in GAMES.values():
    register(_entry.game)
