"""Experiments on the games and their bots."""
