"""What the bots of every game share. Nothing here knows a game."""
