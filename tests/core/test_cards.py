from hashlib import sha256

import pytest

from cardsuite.core.cards import PACK, card_name, parse_card, parse_cards, spell
from cardsuite.core.deals import LAST_DEAL, numbered_deal, parse_deal, parse_deal_number
from cardsuite.core.errors import BadInputError
from tests.support import needs_shared_data, shared_lines


@pytest.mark.parametrize("text", ["Td", "10d", "tD", "10D", "T♦", "10♢", "10♦\ufe0f"])
def test_a_card_is_read_however_it_is_spelled(text):
    assert card_name(parse_card(text)) == "Ten of Diamonds"


@pytest.mark.parametrize("text", ["", "1d", "T", "Tx", "11d", "Tdd", "100d"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(BadInputError, match="not a card"):
        parse_card(text)


def test_lists_may_be_parted_in_any_usual_way():
    assert spell(parse_cards("\ufeffAs, 2h;3d\r\n4c\u00a05c")) == "As 2h 3d 4c 5c"


def test_a_deal_must_be_the_whole_pack():
    assert parse_deal(spell(PACK)) == PACK
    with pytest.raises(BadInputError, match="not 51: it lacks Ks"):
        parse_deal(spell(PACK[:-1]))
    with pytest.raises(BadInputError, match="Ac is there twice"):
        parse_deal(spell(PACK[:-1]) + " Ac")


@pytest.mark.parametrize(
    ("text", "number"),
    [("1", 1), (" #42 ", 42), ("1,234 567", 1234567), (str(LAST_DEAL), LAST_DEAL)],
)
def test_deal_numbers(text, number):
    assert parse_deal_number(text) == number


@pytest.mark.parametrize("text", ["", "0", "-1", "1.5", "1,5", "1-9", "²", str(2**63), "9" * 5000])
def test_what_is_no_deal_number_is_refused(text):
    with pytest.raises(BadInputError, match="not a deal number"):
        parse_deal_number(text)


def test_deal_one_never_changes():
    assert spell(numbered_deal(1)[:8]) == "Ah 2d 5c 7h 3s 3d 6h 5s"


@needs_shared_data
def test_numbered_deals_agree_with_the_shared_ones():
    for line in shared_lines("patience/deals.jsonl"):
        assert spell(numbered_deal(line["number"])) == line["deal"]


def test_two_packs_are_104_cards_of_52_faces_dealt_by_their_digests():
    deal = numbered_deal(7, 2)
    assert len(set(deal)) == 104
    assert sorted(card.face.index for card in deal) == sorted(2 * list(range(52)))
    assert tuple(card for card in deal if not card.copy) == numbered_deal(7)
    names = [f"7:{card}:2" if card.copy else f"7:{card}" for card in deal]
    assert names == sorted(names, key=lambda name: sha256(name.encode()).digest())
