import tracemalloc

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.text import BLOCK
from cardsuite.poker.histories import files
from cardsuite.poker.histories.files import first_readable, holds_histories, read_hands
from cardsuite.poker.histories.history import History
from cardsuite.workers.jobs import CancelledError, Progress
from tests.poker.histories.test_reading import ACES_WIN, phh

NOTED = f'_note = """\n[9]\nvariant = 1\n"""\n{phh()}'


@pytest.fixture
def file(tmp_path):
    def written(text, encoding="utf-8", name="day.phhs"):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return written


def readable(path):
    """Each hand's title, or None for one that is refused."""
    hands = list(read_hands([path]))
    read = [hand for hand in hands if isinstance(hand.outcome, History)]
    assert all(hand.place.history().finishing_stacks == ACES_WIN for hand in read)
    return [hand.title or "" if hand in read else None for hand in hands]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("heading", ["", "\xa0[1] \n"])
def test_however_it_was_saved(encoding, line_end, heading, file):
    hand = phh(players=["Zoë", "B", "C"]).replace(" =", "\xa0=")
    text = f"# Saved on Windows\n{heading}{hand}".replace("\n", line_end)
    history = first_readable([file(text, encoding)]).history()
    assert (history.finishing_stacks, history.names[0]) == (ACES_WIN, "Zoë")


@pytest.mark.parametrize(
    "broken",
    [
        "",
        phh(variant="'XX'"),
        phh("p1 dance"),
        phh()[:200],
        phh().replace("]", ","),
        phh() + "actions = []",
        '_note = """never closed',
        "_note = '''never closed",
        "a." * 30_000 + "a=1",
        "\0\x1a",
    ],
    ids=range(10),
)
def test_a_hand_that_cannot_be_read_spoils_no_other(broken, file):
    text = f"[1]\n{NOTED}[2]\n{broken}\n[3]\n{phh()}[4]\n{NOTED}"
    assert readable(file(text)) == ["1", None, "3", "4"]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"[1]\n{phh()}[1]\n{phh()}", ["1", "1"]),
        (f"[ 'a.b' ] # first\n{phh()}  [\"Day 2\"]\n{phh()}[3\n{phh()}", ["a.b", "Day 2", "3"]),
        (f"{phh()}[2]\n{phh()}", ["", "2"]),
        (f"[1]\n{phh()}\n{phh()}[3]\n{phh()}", ["1", "", "3"]),
        (phh() * 3, ["", "", ""]),
        (f"My hands\n[1]\n{phh()}", [None, "1"]),
        (f"[1]\n{phh()}[1._more]\nvariant = 1\n[2]\n{phh()}", ["1", "2"]),
        (f"[1]\n_rows = [\n[1],\n[2]\n]\n{phh()}", ["1"]),
        (f"{phh()}[_more]\nvariant = 1", [""]),
        (f"{phh()}[notes]\nmood = 1", [""]),
        (NOTED, [""]),
        (f"[1]\n{phh()[:200]}[2]\n{phh()}", [None, "2"]),
        (f"# From [2]\n{phh()}", [""]),
        (f"_page = [2]\n{phh()}", [""]),
        (f"\ufeff[1]\n{phh()}\ufeff[2]\n{phh()}\x1a", ["1", "2"]),
    ],
    ids=range(15),
)
def test_what_starts_a_hand(text, titles, file):
    assert readable(file(text)) == titles


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_every_hand_of_a_long_file_is_found_again_by_its_place(encoding, file):
    """Only its last hands show which encoding it has."""
    names = [f"{'Zoë' if number > 90 else 'Zoe'} {number}" for number in range(100)]
    hands = (f"# {'x' * 37 * n}\n{phh(players=[name, 'B', 'C'])}" for n, name in enumerate(names))
    text = "".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands)) + "[end]\n?"
    assert len(text) > 3 * BLOCK
    *found, last = read_hands([file(text.replace("\n", "\r\n"), encoding)])
    assert [hand.history().names[0] for hand in found] == names
    assert [hand.place.history().names[0] for hand in found] == names
    assert f"at line {len(text.splitlines())}" in str(last.outcome)


def test_a_hand_that_is_too_long_is_refused_and_not_held_whole(file):
    path = file(f"[1]\n{phh()}[2]\n{'# a remark' * 1_500_000}\n[3]\n{phh()}")
    readable(file(phh(), name="imports.phh"))
    tracemalloc.start()
    first, long, last = read_hands([path])
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (first.title, str(long.outcome), last.title) == ("1", "it is larger than 1 MB", "3")
    assert last.place.history().finishing_stacks == ACES_WIN
    assert most < path.stat().st_size / 2


def test_a_file_above_the_limit_is_refused(file):
    with (path := file(phh())).open("ab") as opened:
        opened.truncate(201 * 2**20)
    with pytest.raises(BadInputError, match="larger than 200 MB"):
        first_readable([path])


def test_a_file_is_refused_only_if_no_hand_can_be_read(file):
    text = f"[1]\n{phh(variant='1')}[2]\n"
    assert first_readable([file(text + phh())]).title == "2"
    with pytest.raises(BadInputError, match=r"hand '1'.*variant"):
        holds_histories(file(text))
    (progress := Progress()).cancelled = True
    with pytest.raises(CancelledError):
        first_readable([file(text)], progress)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit", "it is from Winamax"),
        ("Poker Hand #RC12: Hold'em No Limit\nTable 'A' 6-max\nSeat 1: A", "it is from GGPoker"),
        ("Milk, eggs", "neither PHH nor"),
        ("", "it is empty"),
    ],
)
def test_a_file_that_is_not_read_says_what_it_is(text, reason, file):
    with pytest.raises(BadInputError, match=rf"hands\.txt cannot be replayed: .*{reason}"):
        holds_histories(file(text, name="hands.txt"))


def test_a_folder_is_read_whole_and_in_order(file, tmp_path, monkeypatch):
    for name in ("10.phh", "2.PHH", "in/most/1.txt", ".hidden/1.phh", "._2.phh", "3.phh.bak"):
        file(phh(), name=name)
    file("My hands", name="readme.txt")
    file("Winamax Poker - CashGame", name="in/other.txt")
    hands = list(read_hands([tmp_path], progress := Progress()))
    assert [hand.path.name for hand in hands] == ["2.PHH", "10.phh", "other.txt", "1.txt"]
    assert ("Winamax" in str(hands[2].outcome), progress.share) == (True, 1)
    monkeypatch.setattr(files, "_MOST_ENTRIES", 5)
    with pytest.raises(BadInputError, match="more than 5 files"):
        first_readable([tmp_path])


def test_a_deck_is_not_taken_for_hands(file, tmp_path):
    index = file("PySolFC solitaire cardset;4;.gif", name="config.txt")
    file("In the style of Full Tilt Poker", name="readme.txt")
    assert (holds_histories(tmp_path), holds_histories(index)) == (False, False)
    with pytest.raises(BadInputError, match="it holds no hand histories"):
        first_readable([tmp_path])


def pokerstars(number):
    return f"""\
PokerStars Hand #{number}:  Hold'em No Limit (€1/€2 EUR) - 2024/05/01 20:15:00 ET
Table 'Vega' 6-max Seat #1 is the button
Seat 1: Zoë (€100 in chips)
Seat 2: Bo (€100 in chips)
Zoë: posts small blind €1
Bo: posts big blind €2
*** HOLE CARDS ***
Dealt to Zoë [7c 2d]
Bo said, "PokerStars Hand #9: was mine"
Zoë: folds
Uncalled bet (€1) returned to Bo
Bo collected €2 from pot
*** SUMMARY ***
Total pot €2 | Rake €0
Seat 1: Zoë (button) (small blind) folded before Flop
Seat 2: Bo (big blind) collected (€2)


"""


def outcomes(path):
    """Each hand's title, with whether it can be read."""
    hands = list(read_hands([path]))
    for hand in hands:
        if isinstance(hand.outcome, History):
            again = hand.place.history()
            assert (again.finishing_stacks, again.players) == ([99, 101], ["Zoë", "Bo"])
    return [(hand.title, isinstance(hand.outcome, History)) for hand in hands]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n"])
def test_pokerstars_hands_however_they_were_saved(encoding, line_end, file):
    hands = (f"*********** # {n} **************\n{pokerstars(n)}" for n in range(200))
    text = f"Transcript of your last games\n\n{''.join(hands)}".replace("\n", line_end)
    assert outcomes(file(text, encoding, "mail.phh")) == [(str(n), True) for n in range(200)]


@pytest.mark.parametrize(
    ("broken", "title", "reason"),
    [
        (pokerstars(2)[:200], "2", "cut short"),
        (pokerstars(2).partition("Zoë: folds")[0], "2", "cut short"),
        (pokerstars(2)[:40], "2", "heading"),
        (pokerstars(2)[12:], "", ""),
        (pokerstars(2)[150:].replace("7c", "8c"), "", "heading"),
        (pokerstars(2).replace("PokerStars Hand #2", "Poker Hand #RC2"), "", "from GGPoker"),
    ],
    ids=[
        "in mid-line",
        "at a line's end",
        "in its heading",
        "no heading",
        "no start",
        "another site",
    ],
)
def test_a_damaged_pokerstars_hand_is_named_between_good_ones(broken, title, reason, file):
    path = file(pokerstars(1) + broken + pokerstars(3), name="hands.txt")
    assert outcomes(path) == [("1", True), (title, False), ("3", True)]
    _, hand, _ = read_hands([path])
    with pytest.raises(BadInputError, match=rf"\((hand '2'|from line (19|20))\) cannot .*{reason}"):
        hand.history()
