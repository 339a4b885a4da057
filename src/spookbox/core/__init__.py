"""What every game shares: moves, options, states and records."""
