"""The game as text and as arrays."""
