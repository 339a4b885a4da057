"""The parts of `spookbox play`."""
