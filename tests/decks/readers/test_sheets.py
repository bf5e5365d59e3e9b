import pytest

from cardsuite.core.cards import PACK
from cardsuite.decks.readers.reading import read_deck
from tests.decks.readers.making import ALL, assert_right, plain, refusal, save, sheet_of, write

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("rows", [4, 5])
@pytest.mark.parametrize("cell", [(30, 42), (71, 96), (71, 95), (100, 140), (80, 125), (32, 40)])
def test_a_sheet(tmp_path, rows, cell):
    source = read_deck(path := sheet_of(tmp_path / "x.png", rows, cell))
    assert_right(source, ALL if rows == 5 else PACK)
    assert source.faces[PACK[0]].size.toTuple() == cell
    assert set(source.files.values()) == {path}


def test_a_very_large_sheet_is_kept_smaller(tmp_path):
    assert_right(source := read_deck(sheet_of(tmp_path / "x.png", 5, (610, 700))))
    assert source.back.size.width() == 600


@pytest.mark.parametrize("size", [(377, 200), (391, 210), (390, 211), (390, 120), (780, 1040)])
def test_any_other_image_is_a_back(tmp_path, size):
    assert not read_deck(save(tmp_path / "x.png", plain("red", size))).faces


@pytest.mark.parametrize(
    "text",
    [
        'name = "Café"\nsuits = "shdc"\nranks = "23456789TJQKA"\nback = 1',
        'Name = “Café”\nSuits = ["Spades", "hearts", "♦", "C"]\nback = "1"\n'
        'ranks = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "queen", "K", "A"]\nrows = 5',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_toml_gives_another_order(tmp_path, text, encoding):
    sheet_of(tmp_path / "x.png", place=lambda c: ((c.rank - 1) % 13, 3 - c.suit) if c else (0, 4))
    assert_right(source := read_deck(write(tmp_path / "x.toml", text.encode(encoding))))
    assert source.name == "Café"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("suits = cdhs", "x.toml is not TOML"),
        ('suits = "cdhh"', "in x.toml, suits must name each once"),
        ("back = 14", "from 0 to 13"),
        ('suit = "cdhs"', "the key 'suit'"),
        pytest.param("a." * 30_000 + "a=1", "x.toml has a key of more than 16 parts", id="long"),
        ("rows = 4", "it is 390x210, which does not divide"),
    ],
)
def test_a_bad_toml_is_refused_with_its_cause(tmp_path, text, cause):
    write(tmp_path / "x.toml", text.encode())
    assert cause in refusal(sheet_of(tmp_path / "x.png"))
