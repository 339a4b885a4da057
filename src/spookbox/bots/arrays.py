"""What a seat sees and knows, as a fixed number of numbers."""

from spookbox.core.game import Game


class Arrays:
    def __init__(self, game: Game, seat: int) -> None:
        self.game = game
        self.seat = seat
