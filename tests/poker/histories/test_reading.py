import re
from decimal import Decimal
from random import Random

import pytest

from cardsuite.core.cards import parse_cards
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.reading import parse_history, read_histories, read_history
from cardsuite.poker.histories.writing import history_of
from cardsuite.poker.rules.events import Mucked
from cardsuite.poker.rules.room import GAMES
from tests.poker.histories.test_writing import any_hand
from tests.support import ROOT

DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 7c2d"
PLAY = (
    "p3 f, p1 cbr 20, p2 cc, d db 3c8d9h, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc, d db 4s,"
    " p1 cbr 20, p2 cc"
)
SHOW = "p1 sm AsAh, p2 sm KsKh"
WHOLE = f"{DEAL}, {PLAY}, {SHOW}"
HIDDEN = WHOLE.replace("dh p1 AsAh", "dh p1 ????").replace("dh p2 KsKh", "dh p2 ????")
ACES_WIN, KINGS_WIN = [140, 60, 100], [60, 140, 100]


def phh(actions=WHOLE, **changes):
    fields = {
        "variant": "'FT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [5, 10, 0],
        "small_bet": 10,
        "big_bet": 20,
        "starting_stacks": [100, 100, 100],
        "actions": [action.strip() for action in actions.split(",")],
        "finishing_stacks": [1, 2, 297],
    } | changes
    return "".join(f"{key} = {value}\n" for key, value in fields.items() if value is not None)


@pytest.mark.parametrize(
    ("actions", "stacks"),
    [
        (WHOLE, ACES_WIN),
        (HIDDEN, ACES_WIN),
        (f"{DEAL}, {PLAY}", ACES_WIN),
        (f"{DEAL}, {PLAY}, p2 sm -, p1 sm -", ACES_WIN),
        (f"{DEAL}, {PLAY}, p1 sm, p2 sm KsKh", KINGS_WIN),
        (f"{DEAL}, {PLAY}, p1 sm, p2 sm", KINGS_WIN),
        (HIDDEN.replace(SHOW, "p1 sm"), KINGS_WIN),
        (HIDDEN.replace(SHOW, "p2 sm KhKs"), KINGS_WIN),
        (HIDDEN.replace(SHOW, "p1 sm ????, p2 sm KsKh"), KINGS_WIN),
        (f"# Day 2, {DEAL} # a cooler, , {PLAY}, {SHOW}", ACES_WIN),
        (f"d dh p3 7c2d, d dh p2 Ks, d dh p1 As Ah, d dh p2 kH, {PLAY}", ACES_WIN),
        (WHOLE.replace("3c8d9h", "3c, d db 8d10h"), ACES_WIN),
        (f"{DEAL}, p3 f, p1 cc, p2 f, p1 sm AsAh", [110, 90, 100]),
        (
            f"{DEAL}, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 cbr 60, p2 f, p3 f",
            [190, 60, 50],
        ),
    ],
)
def test_the_ways_to_write_a_hand(actions, stacks):
    assert parse_history(phh(actions)).finishing_stacks == stacks


@pytest.mark.parametrize(
    "end",
    [
        f"{SHOW}, d db 3c8d9h, d db Jc, d db 4s",
        f"d db 3c8d9h, d db Jc, d db 4s, {SHOW}",
        f"p1 sm ????, p2 sm ????, d db 3c8d9hJc4s, {SHOW}",
        "p2 sm",
    ],
)
def test_an_all_in_may_be_shown_at_any_time(end):
    text = phh(f"{DEAL}, p3 f, p1 cbr 20, p2 cc, {end}", starting_stacks=[20, 100, 100])
    assert parse_history(text).finishing_stacks == [40, 80, 100]


def test_cards_that_are_never_named_have_stand_ins_that_win_nothing():
    history = parse_history(phh(HIDDEN.replace(SHOW, "p2 sm KsKh")))
    assert history.unknown == set(history.hand.cards[0])
    assert history.hand.cards[1] == parse_cards("Ks Kh")
    assert Mucked(0) in history.hand.events


def test_fractional_amounts():
    text = phh(
        WHOLE.replace("cbr 20", "cbr 0.5"),
        blinds_or_straddles=[0.1, 0.25, 0],
        small_bet=0.25,
        big_bet=0.5,
        starting_stacks=[10, 0.1 + 9.2, 3.0],
    )
    history = parse_history(text)
    assert (history.unit, history.hand.stacks) == (Decimal("0.01"), [1100, 830, 300])
    assert history.finishing_stacks == [11, Decimal("8.3"), 3]


def test_names_are_plain_and_seats_are_kept_if_they_fit():
    text = phh(players=r'["Ann\n\u001b", "", "Cy"]', seats=[5, 1, 3], seat_count=6)
    assert parse_history(text).names == {4: "Ann", 0: "Player 2", 2: "Cy"}
    assert list(parse_history(phh(seats=[1, 3, 2], seat_count=6)).names) == [0, 1, 2]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_however_it_was_saved(encoding, line_end, tmp_path):
    text = "# Saved on Windows\n" + phh(players=["Zoë", "B", "C"]).replace(" =", "\xa0=")
    (path := tmp_path / "hand.phh").write_bytes(text.replace("\n", line_end).encode(encoding))
    history = read_history(path)
    assert (history.finishing_stacks, history.names[0]) == (ACES_WIN, "Zoë")


def test_a_file_of_several_hands(tmp_path):
    (path := tmp_path / "day.phhs").write_text(f"[1]\n{phh()}[2]\n{phh(f'{DEAL}, p3 f, p1 f')}")
    assert [each.finishing_stacks for each in read_histories(path)] == [ACES_WIN, [95, 105, 100]]
    with pytest.raises(BadInputError, match="several hands"):
        read_history(path)


SIDE_POT = "p3 cc, p1 cbr 20, p2 cc, d db 3c8d9h, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc, d db 4s"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("PokerStars Hand #1", "not PHH text, at line 1"),
        (phh()[:200], "cut short"),
        (phh().partition("actions")[0], "cut short: 'actions' is missing"),
        (phh(f"{DEAL}, p3 f"), "cut short: it is the turn of p1"),
        (phh(f"{DEAL}, p3 f, p1 cc, p2 cc"), "cut short: cards are still due to the board"),
        (phh(HIDDEN.removesuffix(SHOW)), "cut short: the showdown is missing"),
        (phh(HIDDEN.replace(SHOW, "p1 sm ????")), "decide the showdown are not named"),
        (
            phh(WHOLE.replace("p3 f, ", "")),
            "action 4, 'p1 cbr 20', is illegal: it is the turn of p3",
        ),
        (phh(WHOLE.replace("p2 cc, d db Jc", "d db Jc")), "9, 'd db Jc', .* the turn of p2"),
        (phh(WHOLE.replace("cbr 20", "cbr 25")), "5, 'p1 cbr 25', .* raise to 20"),
        (phh(WHOLE.replace("d db Jc, ", "")), "10, 'p1 cc', .* due to the board"),
        (phh(WHOLE.replace("db Jc", "db JcQc")), "so many cards are not due"),
        (phh(WHOLE.replace("Jc", "7c")), "10, 'd db 7c', .* 7c has been dealt already"),
        (phh(WHOLE.replace("Jc", "Jx")), "'Jx' is not a card"),
        (phh(WHOLE.replace("sm AsAh", "sm AsAd")), "p1 does not hold Ad"),
        (phh(WHOLE.replace("p3 f", "p4 f")), "the players are p1 to p3"),
        (phh(WHOLE.replace("p3 f", "p3 dance")), "'p3 dance', is illegal: PHH has no such"),
        (phh(WHOLE.replace("p3 f", "p3 pb")), "no bring-in is due"),
        (phh(WHOLE.replace("p3 f", "p3 sm")), "the turn of p3"),
        (phh(f"{WHOLE}, p3 cc"), "p3 is out of the hand"),
        (phh(f"{WHOLE}, p1 cc"), "the betting is over"),
        (
            phh(f"{DEAL}, {SIDE_POT}, p1 cc, p2 cc, p1 sm, p2 sm", starting_stacks=[99, 99, 10]),
            "all who contest a side pot give it up",
        ),
        (phh(variant="'NT'", small_bet=None), r"no-limit Texas Hold'em \(NT\)"),
        (phh(variant="'XYZ'"), "variant, 'XYZ', is not played"),
        (phh(small_bet=None), "'small_bet' is missing"),
        (phh(small_bet="'ten'"), "small_bet should be an amount, not 'ten'"),
        (phh(big_bet="1e999999999"), "big_bet should be an amount"),
        (phh(starting_stacks="[inf, 1, 1]"), "starting_stacks should be an amount, not inf"),
        (phh(starting_stacks=[0, 1, 1]), "more than 0"),
        (phh(starting_stacks=[9] * 11), "2 to 10 players, not 11"),
        (phh(antes=[0, -1, 0]), "antes cannot be negative"),
        (phh(antes=[1] * 4), "antes has more entries"),
        (phh("," * 6000), "more than 5,000 actions"),
        ("#" * 2**21, "larger than 1 MB"),
        ("a." * 30_000 + "a=1", "a key of more than 16 parts"),
    ],
    ids=lambda each: each[-30:],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_history(text)


def test_the_manuals_example():
    page = (ROOT / "docs" / "hand-histories.md").read_text(encoding="utf-8")
    history = parse_history(re.search(r"```toml\n(.*?)```", page, re.S)[1])
    assert f'{{"finishing_stacks": {history.finishing_stacks}}}' in page


ODDITIES = [
    *("", "0", "-1", "2.5", "nan", "true", "[]", "[[1]]", "{}", '"x"', "9" * 30, "1979-05-27"),
    *("p1", "p2", "p9", "d", "dh", "db", "sm", "sd", "f", "cc", "cbr", "pb", "??", "As", "#"),
]


def damaged(text, chance):
    lines = text.splitlines(keepends=True)
    a, b = chance.randrange(len(lines)), chance.randrange(len(lines))
    match chance.randrange(6):
        case 0:
            del lines[a]
        case 1:
            lines.insert(b, lines[a])
        case 2:
            lines[a], lines[b] = lines[b], lines[a]
        case 3:
            lines[a] = re.sub("(?<== ).*[^[\n]$", chance.choice(ODDITIES), lines[a])
        case 4:
            lines[a] = re.sub("[2-9TJQKA][cdhs]", "??", lines[a], count=chance.randrange(3))
        case 5:
            word = chance.choice(list(re.finditer(r"[\w?]+", text)))
            return text[: word.start()] + chance.choice(ODDITIES) + text[word.end() :]
    return "".join(lines)


@pytest.mark.parametrize("game", ["draw", *GAMES[:-1]])
def test_a_damaged_history_is_read_soundly_or_refused_in_one_line(game, rounds=6):
    chance, refused = Random(game), 0
    for _ in range(rounds):
        hand = any_hand(game, chance)
        text = history_of(hand, {}, seen_by=chance.choice([None, *hand.cards]))
        for _ in range(15):
            try:
                read = parse_history(damaged(damaged(text, chance), chance)).hand
            except BadInputError as error:
                assert len(str(error).splitlines()) == 1
                assert len(str(error)) < 250
                refused += 1
            else:
                assert read.over
                assert sum(read.outcome().won) + read.pot == read.began.carried
    assert 0 < refused < rounds * 15
