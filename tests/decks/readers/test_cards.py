import re
import struct
import tracemalloc
import zipfile

import pytest
from PySide6.QtGui import QImage

from cardsuite.core.cards import PACK, RANK_NAMES, SUIT_NAMES, parse_card
from cardsuite.decks.readers.matching import match_cards
from cardsuite.decks.readers.reading import read_deck
from tests.decks.readers import making
from tests.decks.readers.making import assert_right, contents, folder_of, refusal, write, zip_of

pytestmark = pytest.mark.usefixtures("qapp")
CONFIG = (
    "PySolFC solitaire cardset;4;.gif;1;52;7\n123-x;Café\n30 42 8\n16 25 7 7\n"
    "back02.gif\nback01.gif;back02.gif\n"
)


@pytest.fixture
def folder(tmp_path):
    return folder_of(tmp_path / "Mine")


@pytest.fixture
def cardset(tmp_path):
    path = folder_of(
        tmp_path / "set", lambda c: f"{c.rank + 1:02}{str(c)[1]}", "back02.gif", ".gif"
    )
    for extra in ("back01.gif", "bottom01.gif", "l01.gif", "shadow01.gif", "01z.gif"):
        making.save(path / extra, making.plain("white"), "PNG")
    return path


@pytest.mark.parametrize(
    ("card", "names"),
    [
        ("As", "AS 1s 01s s01 SA 14S ace_of_spades ace_of_spades2 spade_1 cardSpadesA A♠ A-S"),
        ("Th", "10h Th 0H H10 10_of_hearts TenOfHearts hearts/10 card_hearts_10 10H@2x"),
        ("Qd", "qd 12d d12 Queen.Diamonds English_pattern_queen_of_diamonds Diamonds/Queen"),
        (None, "back BACK back01 card_back cardBack_blue1 red_back Back-Red b1fv 1B"),
    ],
)
def test_the_names_that_people_use(card, names):
    for file in (f"{name}.png" for name in names.split()):
        assert match_cards([file]) == {card and parse_card(card): file}


def test_jokers_and_other_pictures_are_passed_over():
    assert not match_cards(
        f"{name}.png" for name in ("black_joker", "J1", "background", "15c", "11")
    )


def test_a_folder_of_cards(tmp_path):
    path = folder_of(tmp_path / "v1.2", lambda c: f"{RANK_NAMES[c.rank]} of {SUIT_NAMES[c.suit]}")
    for extra in ("Thumbs.db", "joker.png", "._Ace of Clubs.png", "__MACOSX/AC.png"):
        write(path / extra, b"junk")
    assert_right(source := read_deck(path))
    assert (source.name, source.files[PACK[0]]) == ("v1.2", path / "Ace of Clubs.png")


def test_a_folder_may_lack_the_back_or_all_faces_but_not_some(folder, tmp_path):
    (tmp_path / "other").mkdir()
    assert "no images" in refusal(tmp_path / "other")
    (folder / "back.png").rename(tmp_path / "other/back.png")
    assert_right(read_deck(folder), PACK)
    assert_right(read_deck(tmp_path / "other"), [None])
    write(folder / "2c.png", (folder / "2c.png").read_bytes()[:50])
    assert refusal(folder) == "2c.png is cut short"
    for name in ("Td.png", "As.png"):
        (folder / name).unlink()
    assert refusal(folder) == "these cards are missing: Td As"


def test_a_link_is_followed_only_inside_the_deck(folder, tmp_path):
    for target in (folder / "kept", tmp_path / "outside.png"):
        (folder / "As.png").resolve().rename(target)
        (folder / "As.png").unlink(missing_ok=True)
        (folder / "As.png").symlink_to(target)
        if target.parent == folder:
            assert_right(read_deck(folder))
    (folder / "more").symlink_to(folder_of(tmp_path / "elsewhere"))
    assert refusal(folder) == "this card is missing: As"


@pytest.mark.parametrize("prefix", ["", "./", "Mine/", "Mine\\png\\"])
def test_a_zip_of_cards(folder, tmp_path, prefix):
    entries = contents(folder, prefix) | {"__MACOSX/._As.png": b"junk", "../2c.png": b"junk"}
    assert_right(source := read_deck(zip_of(tmp_path / "Pack.zip", entries)))
    assert (source.name, source.files) == ("Pack", {})


def test_bad_zips_are_refused_in_little_memory(folder, tmp_path):
    whole = zip_of(tmp_path / "x.zip", contents(folder)).read_bytes()
    bomb = bytearray(whole)
    for entry in re.finditer(b"PK\1\2", whole):
        struct.pack_into("<I", bomb, entry.start() + 24, 10 * 2**20)  # Its size, unpacked.
    vast = dict.fromkeys(contents(folder), making.one_bit_png(8000, 8000))
    cases = {
        write(tmp_path / "bomb.zip", bomb): "its cards take more than 512 MB in all",
        zip_of(tmp_path / "vast.zip", vast): "its cards have more than 500 megapixels in all",
        zip_of(tmp_path / "more.zip", {f"{n:2000}": b"" for n in range(5001)}): "5,000 entries",
        zip_of(tmp_path / "big.zip", {"back.png": bytes(33 * 2**20)}): "larger than 32 MB",
        zip_of(tmp_path / "many.zip", dict.fromkeys(map(hex, range(5001)), b"")): "5,000 entries",
        write(tmp_path / "cut.zip", whole[:-40]): "cut short",
        write(tmp_path / "damaged.zip", whole[:50] + bytes(20) + whole[70:]): "damaged",
        write(tmp_path / "words.zip", b"words"): "not a zip",
    }
    tracemalloc.start()
    reasons = {path: refusal(path) for path in cases}
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert not {path.name: reasons[path] for path in cases if cases[path] not in reasons[path]}
    assert peak < 8 * 2**20


def test_only_the_cards_that_are_used_count_towards_the_limits(folder, tmp_path):
    vast = dict.fromkeys(contents(folder, "print/"), making.one_bit_png(8000, 8000))
    path = zip_of(tmp_path / "x.zip", contents(folder, "web/") | vast)
    with zipfile.ZipFile(path, "a") as archive, archive.open("sources.psd", "w") as sources:
        for _ in range(80):
            sources.write(bytes(2**20))
    assert_right(read_deck(path))


def both_ways(tmp_path, pictures):
    """The pack as a folder and as a zip."""
    for name, image in pictures.items():
        making.save(tmp_path / "pack" / name, image)
    entries = {f"pack/{name}": (tmp_path / "pack" / name).read_bytes() for name in pictures}
    return read_deck(tmp_path / "pack"), read_deck(zip_of(tmp_path / "pack.zip", entries))


@pytest.mark.parametrize(
    ("small", "large"),
    [
        ("{}@1x.png", "{}@3x.png"),
        ("{}.png", "{}@2x.png"),
        ("{}.bmp", "{}_big.png"),
        ("{}.png", "png/Cards (large)/{}.png"),
        ("png/1x/{}.png", "png/2x/{}.png"),
        ("a/b/c/d/{}-96px.png", "a/b/c/d/{}-256px.png"),
    ],
)
def test_of_several_sizes_the_largest_is_used(tmp_path, small, large):
    pictures = {"preview of the ace of spades.png": making.plain("white", (300, 420))}
    for card in making.ALL:
        pictures[small.format(card or "back")] = making.plain("white", (10, 14))
        pictures[large.format(card or "back")] = making.plain(making.colour(card))
    for source in both_ways(tmp_path, pictures):
        assert_right(source)


@pytest.mark.parametrize(
    ("faces", "back"),
    [
        ("face", "back/blue.png"),
        ("Deck/Fronts", "Deck/Card Backs/2x/01.png"),
        ("Red Back", "Red Back/backs/1.png"),
    ],
)
def test_a_back_may_lie_in_a_folder_of_its_own(tmp_path, faces, back):
    pictures = {
        f"{faces}/{card}.png" if card else back: making.plain(making.colour(card))
        for card in making.ALL
    }
    for source in both_ways(tmp_path, pictures | {f"{faces}/0.png": making.plain("white")}):
        assert_right(source)


def test_a_card_that_is_wholly_clear_is_refused(folder):
    clear = QImage(30, 42, QImage.Format.Format_ARGB32)
    clear.fill(0)
    making.save(folder / "Qh.png", clear)
    assert refusal(folder) == "Qh.png shows nothing"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pysol_cardset(cardset, tmp_path, encoding):
    config = write(cardset / "Config.txt", CONFIG.replace("\n", "\r\n").encode(encoding))
    for path in (cardset, config, zip_of(tmp_path / "x.zip", contents(cardset, "set/"))):
        assert_right(source := read_deck(path))
        assert source.name == "Café"


def test_a_cardset_cannot_name_a_back_outside_and_must_be_of_the_usual_cards(cardset, folder):
    write(cardset / "config.txt", CONFIG.replace("back02.gif", "../Mine/back.png").encode())
    assert read_deck(cardset).files[None] == cardset / "back01.gif"
    write(cardset / "config.txt", CONFIG.replace(";1;52", ";2;48").encode())
    assert "other cards" in refusal(cardset)
