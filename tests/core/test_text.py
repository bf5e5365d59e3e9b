import codecs

import pytest

from cardsuite.core.text import decode

FORMS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
FILES = ('name = "{}"', "[Six Pack]\r\nBack={}.bmp\r\n", "x = 1\n" * 50_000 + "# {}\n")
WESTERN = ("Ann", "Zoë", "ß", "€5 – “Ace”", "ÀÉÎÕÜ", "½±")


@pytest.mark.parametrize("end", ["", "\x1a", "\0" * 64], ids=["plain", "ctrl-z", "zeros"])
@pytest.mark.parametrize("encoding", [*FORMS, "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding, end):
    names = WESTERN if encoding == "cp1252" else (*WESTERN, "李小龍", "Пётр", "♠♥", "😀")
    for text in (file.format(name) for file in FILES for name in names):
        assert decode((text + end).encode(encoding)) == text.replace("\r\n", "\n")


@pytest.mark.parametrize("encoding", FORMS[2:])
def test_a_file_that_is_cut_inside_a_character_keeps_the_rest(encoding):
    assert decode("name = 'Zoë'\nrows = 4\n".encode(encoding)[:-1]).startswith("name = 'Zoë'\nrows")


def test_a_utf_8_mark_before_windows_text_is_dropped():
    assert decode(codecs.BOM_UTF8 + "name = 'Zoë'".encode("cp1252")) == "name = 'Zoë'"


def test_an_empty_file_is_empty_text():
    assert decode(b"") == decode(codecs.BOM_UTF8) == decode(codecs.BOM_UTF16_LE) == ""
