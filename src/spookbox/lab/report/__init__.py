"""A study's findings, for people and for programs. The same study always gives the same bytes."""
