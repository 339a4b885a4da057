"""The levels, and the estimates that they think with."""
