import tomllib
from decimal import Decimal

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.toml import NotTomlError, parse_toml

DEEP = "a." * 30_000 + "a"
STRINGS = [
    r'"\""',
    r'"\\"',
    r"'\'",
    "'\"'",
    '"#"',
    '""',
    '""""a""""',
    '"""a\\\n"""""',
    r'"""\""""',
    "''''a'''''",
    "'''\n\"\"\"'''",
]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{DEEP}=1", "key of more than 16 parts"),
        (f"[{DEEP}]", "16 parts"),
        (f"[[{DEEP}]]", "16 parts"),
        (f"b = {{{DEEP} = 1}}", "16 parts"),
        (f"# it's\n{DEEP}=1", "16 parts"),
        ("a." * 16 + "a=1", "16 parts"),
        ('"a".' * 999 + "a=1", "16 parts"),
        ("''\t. " * 999 + "a=1", "16 parts"),
        ('"=\\"," . ' * 999 + "a=1", "16 parts"),
        ("“=”." * 999 + "a=1", "16 parts"),
        ("a\xa0." * 999 + "a=1", "16 parts"),
        ("".join(f"k{n}{'.a' * 15}=1\n" for n in range(2000)), "30,000 keys and values"),
        ("a=[" + "1," * 30_000 + "]", "30,000 keys and values"),
        ("a=" + "[" * 17 + "]" * 17, "more than 16 deep"),
        ("a=" + '["]",' * 999, "more than 16 deep"),
        ("a=" + "{a=" * 999, "more than 16 deep"),
        ("a=" + "9" * 5000, "more than 200 characters"),
        ("a=0x" + "f_" * 5000 + "f", "more than 200 characters"),
        ("a=0." + "9" * 5000, "more than 200 characters"),
        ("a=1e" + "9" * 30, "too large"),
        ("#" * (2**20 + 1), "larger than 1 MB"),
    ],
    ids=lambda each: each[:20],
)
def test_what_would_take_long_is_refused_by_name(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_toml(text, Decimal)


@pytest.mark.parametrize("string", STRINGS)
def test_no_string_hides_a_key_that_follows_it(string):
    assert parse_toml(f"b = {{c = {string}, a.a = 1}}")["b"]["a"] == {"a": 1}
    with pytest.raises(BadInputError, match="16 parts"):
        parse_toml(f"b = {{c = {string}, {DEEP} = 1}}")


@pytest.mark.parametrize(
    "text",
    [
        "a." * 15 + "a=1",
        "a=" + "[" * 16 + "]" * 16,
        "a=[" + "1.5, " * 5000 + "]",
        *(f"a={quote}{DEEP}{'[' * 99}{'9' * 999}{quote}" for quote in ('"', "'", '"""', "'''")),
        f"a=1 # {DEEP}",
        "a='O’Brien, “Ace”'",
    ],
    ids=lambda each: each[:20],
)
def test_text_within_the_limits_is_read_as_toml(text):
    assert parse_toml(text) == tomllib.loads(text)


def test_a_word_processors_quotes_and_spaces():
    assert parse_toml("a\xa0= “b”\nc = \u2018d’") == {"a": "b", "c": "d"}


def test_a_fault_of_grammar_has_its_line():
    with pytest.raises(NotTomlError, match="it is not TOML: Invalid value") as refusal:
        parse_toml("a = 1\nb = c\n")
    assert refusal.value.line == 2
