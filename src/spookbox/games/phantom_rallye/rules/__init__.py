"""The rules, as a parent would check them against the rulebook. Begin with `game.py`."""
