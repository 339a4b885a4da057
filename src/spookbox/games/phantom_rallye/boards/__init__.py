"""The solver and the generator of boards."""
