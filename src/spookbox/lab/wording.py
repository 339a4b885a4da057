"""Text that came from outside, made safe to show."""


def printable(text: str) -> str:
    """Spell out control characters, which could steer a terminal or break a line."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
