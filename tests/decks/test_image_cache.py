import os

import pytest
from PySide6.QtCore import QSize

from cardsuite.core.cards import PACK
from cardsuite.decks import deck, image_cache
from cardsuite.decks.image_cache import ImageCache
from cardsuite.decks.images import draw_svg

SIZE = QSize(30, 20)


def drawing(colour):
    square = f'<rect width="2" height="2" fill="{colour}" opacity="0.5"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2">{square}</svg>'.encode()


@pytest.fixture
def start(qapp, tmp_path, monkeypatch):
    """Starts the program with some drawings, and says which of them had to be drawn."""

    def start(*colours, folder=tmp_path / "images"):
        drawn, cache = [], ImageCache()

        def draw(content, size):
            drawn.extend(each for each in colours if drawing(each) == content)
            return draw_svg(content, size)

        monkeypatch.setattr(image_cache, "draw_svg", draw)
        cache.open(folder)
        for colour in colours:
            assert cache.draw(drawing(colour), SIZE) == draw_svg(drawing(colour), SIZE)
        cache.write()
        return drawn

    return start


def test_a_second_start_draws_only_what_has_changed(start):
    assert start("red", "blue") == ["red", "blue"]
    assert start("red", "teal") == ["teal"]


@pytest.mark.parametrize(
    "damage", [lambda old: old[:99], lambda old: bytes(len(old)), lambda _: b""]
)
def test_a_damaged_file_is_drawn_and_written_again(start, tmp_path, damage):
    start("red")
    (path,) = (tmp_path / "images").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert (start("red"), start("red")) == (["red"], [])


def test_a_folder_that_cannot_be_made_costs_only_time(start, tmp_path):
    (tmp_path / "file").touch()
    for _ in range(2):
        assert start("red", folder=tmp_path / "file" / "images") == ["red"]


def test_resizing_the_window_stores_nothing(qapp, tmp_path):
    (cache := ImageCache()).open(tmp_path)
    cache.draw(drawing("red"), SIZE)
    cache.write()
    cache.draw(drawing("blue"), SIZE)
    cache.draw(drawing("blue"), SIZE * 2)
    assert [path.stat().st_size for path in tmp_path.iterdir()] == [30 * 20 * 4 + 4] * 2


def test_the_oldest_files_go_beyond_the_limit(start, tmp_path, monkeypatch):
    monkeypatch.setattr(image_cache, "MOST_BYTES", 5000)
    start("red")
    os.utime(next((tmp_path / "images").iterdir()), (1, 1))
    start("blue", "teal")
    assert start("red", "blue", "teal") == ["red"]


@pytest.mark.parametrize("card", [None, PACK[11]])
def test_a_cached_card_is_the_card_as_drawn(qapp, tmp_path, monkeypatch, card):
    drawn = deck.Deck().draw(card, 90)
    monkeypatch.setattr(deck, "IMAGE_CACHE", cache := ImageCache())
    cache.open(tmp_path)
    deck.Deck().draw(card, 90)
    cache.write()
    monkeypatch.delattr(deck, "_on_shadow")
    assert deck.Deck().draw(card, 90) == drawn
