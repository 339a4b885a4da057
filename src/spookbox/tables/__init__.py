"""Seats, keys, revisions and bots' turns, on a store. It needs only the standard library."""
