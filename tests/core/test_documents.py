from typing import Annotated, Literal

import msgspec
import pytest

from cardsuite.core.documents import Count, check_file_name, decode_record
from cardsuite.core.errors import BadInputError


class Seat(msgspec.Struct):
    cash: Count
    number: Annotated[int, msgspec.Meta(le=7)] = 0


class Save(msgspec.Struct):
    seats: list[Seat] = []
    kind: Literal["cash", "final"] = "cash"
    places: dict[str, int] = {}
    left: Seat | None = None
    file: str = ""

    def __post_init__(self):
        check_file_name("file", self.file)


def test_a_record_is_read_by_its_types_and_unknown_keys_are_ignored():
    assert decode_record({"seats": [{"cash": 5, "new": 1}]}, Save) == Save([Seat(5)])


@pytest.mark.parametrize(
    ("stored", "message"),
    [
        ({"seats": [{"cash": 1}, {}]}, "'cash' is missing"),
        ({"seats": [{"cash": 1}, {"cash": "2"}]}, "'cash' should be a whole number, not '2'"),
        ({"seats": [{"cash": 1.0}]}, "'cash' should be a whole number, not 1.0"),
        ({"seats": [{"cash": -1}]}, "'cash' should be at least 0, not -1"),
        ({"seats": [{"cash": 1, "number": 8}]}, "'number' should be at most 7, not 8"),
        ({"seats": 3}, "'seats' should be a list, not 3"),
        ({"left": []}, "'left' should be an object, not []"),
        ({"kind": "other"}, "'kind' cannot be 'other'"),
        ({"kind": "a - at `$.b`"}, "'kind' cannot be 'a - at `$.b`'"),
        ({"places": {"1": "first"}}, "'places' has an entry that is not allowed"),
        ({"file": "\0"}, r"'file' should name a file, not '\x00'"),
        (None, "'save' should be an object, not None"),
    ],
)
def test_a_fault_names_its_key_and_value(stored, message):
    with pytest.raises(BadInputError) as refusal:
        decode_record(stored, Save, "save")
    assert str(refusal.value) == message


def test_a_value_that_looks_like_a_place_is_only_a_value():
    with pytest.raises(BadInputError, match="'kind' cannot be"):
        decode_record("a - at `$.b`", Literal["cash"], "kind")
