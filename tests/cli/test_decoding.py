"""Where a detector of encodings is apt to go wrong."""

import json

import pytest

from spookbox.core.files import MAX_RECORD_KB, MAX_TOML_KB, read_toml
from spookbox.decoding import decode

SHORT_BOARD = """\
name = "NAME"
lattice = "square"
gears_per_colour = 1
posts = "RYGB\\n.BRY\\nYRBG\\nBGYR"
cards = [{ crank = "a1", ghosts = ["c1", "d1", "b2"] }]
"""
SHORT_RECORD = '{"format":1,"game":"peek-a-boo","moves":[],"note":"NAME"}'
LONG_RECORD = json.dumps({"note": "NAME", "moves": ["peek a1"] * 1000})
TEXTS = [SHORT_BOARD, f"#{'=' * 70}\n# NAME\n{SHORT_BOARD}", SHORT_RECORD, LONG_RECORD]

WESTERN = ["x", "é", "Zoë’s", "Größe", "Œuf", "€", "¡¿Ñ!?", "!!!???***###", "–—…"]
OTHERS = [
    "👻",
    "👻🎃🦇" * 8,
    "幽霊",
    "お化け屋敷",
    "유령의 집",
    "Привидение",
    "شبح",
    "Łódź",
    "★☆♥♦",
]
UNICODE = [
    "utf-8",
    "utf-8-sig",
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_any_name_in_a_short_or_long_file_is_read_as_it_was_written(encoding):
    for name in WESTERN if encoding == "cp1252" else WESTERN + OTHERS:
        # Only an even number of bytes can be taken for UTF-16.
        for text in (each.replace("NAME", name) + end for each in TEXTS for end in ("", "\n")):
            assert decode(text.encode(encoding), MAX_TOML_KB) == text


@pytest.mark.parametrize("name", ["iPad用", "Léa和Tom"])
def test_a_short_boards_name_may_mix_scripts(name):
    text = SHORT_BOARD.replace("NAME", name)
    assert [decode(text.encode(each), MAX_TOML_KB) for each in UNICODE] == [text] * len(UNICODE)


@pytest.mark.parametrize("end", [b"", b"\n"])
def test_a_byte_that_is_in_none_of_the_encodings_is_refused(end):
    with pytest.raises(ValueError, match="it is not a text file"):
        read_toml(decode(SHORT_BOARD.encode() + b"# \x81" + end, MAX_TOML_KB))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_one_accent_is_found_at_the_end_of_the_largest_record(encoding):
    moves = '"peek a1", ' * (MAX_RECORD_KB * 1024 // len('"peek a1", '.encode(encoding)) - 10)
    text = f'{{"moves": [{moves}"peek a1"], "note": "Zoë’s"}}'
    for end in ("", "\n"):
        assert decode((text + end).encode(encoding), MAX_RECORD_KB).endswith(f'"Zoë’s"}}{end}')
