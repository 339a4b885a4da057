"""The rules, and the shapes of what they show."""
