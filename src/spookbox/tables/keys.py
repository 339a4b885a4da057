"""Ids, keys and short codes. They come from the operating system, never from a table's chance."""

import hashlib
import re
import secrets

TOKEN = re.compile(r"[A-Za-z0-9._~-]{22,128}")
"""The form of every id and key."""

# Without vowels a code spells no word, and none of these letters is read as another.
_CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
_CODE_LENGTH = 6
CODE = re.compile(f"[{_CODE_LETTERS}]{{{_CODE_LENGTH}}}")


def new_token() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def digest(key: str) -> str:
    """What is stored in a key's place. Keys are long and random, so a quick hash is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
