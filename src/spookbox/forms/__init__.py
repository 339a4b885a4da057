"""What all games share of their forms: as text, and as arrays."""
