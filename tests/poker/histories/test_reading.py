import re
import tomllib
from datetime import datetime
from decimal import Decimal
from random import Random

import pytest
import tomli_w

from cardsuite.core.cards import parse_cards
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.phh.reading import parse_history
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.rules.events import Dealt, Drew, Mucked, NotShown, Shared, Shown, Tabled, Won
from cardsuite.poker.rules.room import GAMES
from cardsuite.poker.ui.review.steps import steps_of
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
DECLINED = WHOLE.replace("sm AsAh", "sm ????")
NOBODY_SHOWS = HIDDEN.replace(SHOW, "p1 sm ????, p2 sm ????")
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
        (DECLINED, KINGS_WIN),
        (DECLINED.removesuffix(", p2 sm KsKh"), KINGS_WIN),
        (DECLINED.replace("sm KsKh", "sm"), ACES_WIN),
        (f"{DECLINED}, p1 sm -", ACES_WIN),
        (DECLINED.replace("sm KsKh", "sm ????"), [100, 100, 100]),
        (NOBODY_SHOWS, [100, 100, 100]),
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


def test_a_hand_that_is_kept_back_is_never_said_to_be_shown():
    end = "p1 sm ????, p2 sm ????, d db 3c8d9hJc4s"
    text = phh(f"{DEAL}, p3 f, p1 cbr 20, p2 cc, {end}", starting_stacks=[20, 100, 100])
    events = parse_history(text).events
    assert not [each for each in events if isinstance(each, Shown | Tabled)]
    assert [each.seat for each in events if isinstance(each, NotShown)] == [0, 1]


def test_a_side_pot_is_split_among_those_who_do_not_show():
    actions = f"{DEAL}, {SIDE_POT}, p1 cc, p2 cc, p1 sm ????, p2 sm ????, p3 sm 7c2d"
    text = phh(actions.replace("7c2d", "7c7d"), starting_stacks=[99, 99, 10])
    assert parse_history(text).finishing_stacks == [89, 89, 30]


@pytest.mark.parametrize(
    ("shows", "stacks"),
    [
        ("p1 sm ????2c3d8h9s??, p2 sm -", [97, 103]),
        ("p1 sm ??????????????, p2 sm -", [97, 103]),
        ("p1 sm AsAhAd, p2 sm -", [103, 97]),
        ("p1 sm ??????????????, p2 sm ??????????????", [100, 100]),
    ],
)
def test_in_stud_only_the_down_cards_can_be_kept_back(shows, stacks):
    streets = [("3d", "Qd"), ("8h", "5h"), ("9s", "6s"), ("Ad", "Jc")]
    play = "".join(f"d dh p1 {a}, d dh p2 {b}, p2 cc, p1 cc, " for a, b in streets)
    actions = f"d dh p1 AsAh2c, d dh p2 KsKh4c, p1 pb, p2 cc, {play}{shows}"
    text = phh(actions, variant="'F7S'", antes=0, bring_in=3, starting_stacks=[100, 100])
    assert parse_history(text).finishing_stacks == stacks


@pytest.mark.parametrize(
    "actions",
    [
        "",
        HIDDEN.removesuffix(SHOW),
        HIDDEN.replace(SHOW, "p1 sm ????"),
        WHOLE.replace("Jc", "??"),
    ],
)
def test_a_history_that_does_not_decide_the_hand_has_no_result(actions):
    history = parse_history(phh(actions))
    assert history.finishing_stacks is None
    assert not [each for each in history.events if isinstance(each, Shown | Won)]


@pytest.mark.parametrize("game", ["draw", *GAMES[:-1]])
def test_a_history_that_stops_anywhere_is_told_as_far_as_it_goes(game):
    chance = Random(game)
    for _ in range(3):
        fields = tomllib.loads(history_of(hand := any_hand(game, chance), {}))
        for count in range(len(actions := fields["actions"]) + 1):
            history = parse_history(tomli_w.dumps(fields | {"actions": actions[:count]}))
            dealt = "".join(each.split()[-1] for each in actions[:count] if each[0] == "d")
            told = [each.card for each in history.events if isinstance(each, Dealt)]
            told += [c for each in history.events if isinstance(each, Shared) for c in each.cards]
            told += [c for each in history.events if isinstance(each, Drew) for c in each.taken]
            assert sorted(map(str, told)) == sorted(re.findall("..", dealt))
            assert history.finishing_stacks in (None, fields["finishing_stacks"])
            places = [step.choice for step in steps_of(history) if step.choice is not None]
            chosen = [history.hand.actions[place] for place in places]
            assert chosen == hand.actions[: len(history.hand.actions)]
        assert history.finished


def test_an_unknown_stack_never_runs_out_and_finishes_unknown():
    war = ", ".join(f"p{n % 2 + 1} cbr {20 + 10 * n}" for n in range(99))
    text = phh(f"{DEAL}, p3 f, {war}, p2 f", starting_stacks="[inf, +inf, 1]")
    assert parse_history(text).finishing_stacks == [None, None, 1]
    actions = f"{DEAL}, p3 f, p1 cbr 900000000, p2 f"
    text = phh(actions, variant="'NT'", min_bet=10, starting_stacks="[inf, inf, 1]")
    assert parse_history(text).finishing_stacks == [None, None, 1]


@pytest.mark.parametrize(
    ("fields", "rake", "disputed"),
    [
        ({"finishing_stacks": [137, 60, 100]}, 3, True),
        ({"finishing_stacks": [139.5, 60, 100]}, Decimal("0.5"), True),
        ({"finishing_stacks": ACES_WIN}, 0, False),
        ({"finishing_stacks": [140, 59, 100]}, 0, True),
        ({"finishing_stacks": [141, 60, 100]}, 0, True),
        ({"finishing_stacks": [60, 139, 100]}, 0, True),
        ({"finishing_stacks": [139, 60]}, 0, False),
        ({"finishing_stacks": "'lost'", "winnings": [78, 0, 0]}, 2, False),
        ({"finishing_stacks": None, "winnings": [0, 0, 0]}, 0, False),
        ({"starting_stacks": "[inf, 100, 100]", "finishing_stacks": ACES_WIN}, 0, False),
    ],
)
def test_the_rake_is_what_the_files_figures_keep_from_the_winner(fields, rake, disputed):
    history = parse_history(phh(**fields))
    assert (history.rake, history.disputed) == (rake, disputed)
    assert history.finishing_stacks[1:] == ACES_WIN[1:]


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


@pytest.mark.parametrize(("short", "stacks"), [(35, [135, 0, 100]), (36, None)])
def test_a_short_raise_is_read_only_if_it_puts_everyone_else_all_in(short, stacks):
    actions = f"{DEAL}, p3 f, p1 cc, p2 cbr 30, p1 cbr 35, p2 cc, d db 3c8d9hJc4s"
    text = phh(actions, variant="'NT'", min_bet=10, starting_stacks=[100, short, 100])
    if stacks:
        assert parse_history(text).finishing_stacks == stacks
    else:
        with pytest.raises(BadInputError, match="raise to 50–100"):
            parse_history(text)


def test_half_a_chip_in_the_files_figures_is_no_dispute():
    actions = f"{DEAL.replace('KsKh', 'AcAd')}, {PLAY}"
    history = parse_history(phh(actions, antes=[0, 0, 1], finishing_stacks=[100.5, 100.5, 99]))
    assert (history.finishing_stacks, history.disputed, history.rake) == ([101, 100, 99], False, 0)


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"year": 2009, "month": 7, "day": 1}, {"played": datetime(2009, 7, 1)}),
        (
            {"year": 2009, "month": 7, "day": 1, "time": "23:05:09"},
            {"played": datetime(2009, 7, 1, 23, 5, 9)},
        ),
        ({"year": 2009, "month": 13, "day": 1}, {"played": None}),
        ({"year": 2009}, {"played": None}),
        ({"hand": 0, "currency": "'EUR'"}, {"id": "0", "currency": "€"}),
        ({"hand": "'R5-7'", "currency": "'SEK'"}, {"id": "R5-7", "currency": "SEK "}),
        ({"currency": "'CAD'", "currency_symbol": "'$'"}, {"id": None, "currency": "$"}),
        ({"_player": 2, "seats": [5, 1, 3], "seat_count": 6}, {"player": 0}),
        ({"_player": 4}, {"player": None}),
    ],
)
def test_what_a_history_says_about_itself(fields, told):
    history = parse_history(phh(**fields))
    assert {key: getattr(history, key) for key in told} == told


def test_a_card_that_was_thrown_comes_again_only_after_a_reshuffle():
    def dealt_again(players, draws):
        labels = [f"p{n}" for n in range(1, players + 1)]
        actions = ["d dh p1 2c3c4c5c7d", *(f"d dh {who} {'??' * 5}" for who in labels[1:])]
        actions += [f"{who} cc" for who in labels[2:] + labels[:2]]
        for draw in range(draws):
            actions += ["p1 sd" if draw else "p1 sd 7d"]
            actions += [f"{who} sd {'??' * 5}" for who in labels[1:]]
            actions += [] if draw else ["d dh p1 6c"]
            actions += [f"d dh {who} {'??' * 5}" for who in labels[1:]]
            actions += [f"{who} cc" for who in labels]
        actions[-players - 1] = f"d dh {labels[-1]} 7d{'??' * 4}"
        fields = {"variant": "'F2L3D'", "antes": 0, "starting_stacks": [100] * players}
        return parse_history(phh(",".join(actions), blinds_or_straddles=[5, 10], **fields))

    assert parse_cards("7d")[0] in dealt_again(6, 2).hand.cards[5]
    with pytest.raises(BadInputError, match="7d has been dealt already"):
        dealt_again(3, 2)


def test_names_are_plain_and_seats_are_kept_if_they_fit():
    text = phh(players=r'["Ann\n\u001b", "", "Cy"]', seats=[5, 1, 3], seat_count=6)
    assert parse_history(text).names == {4: "Ann", 0: "Player 2", 2: "Cy"}
    assert list(parse_history(phh(seats=[1, 3, 2], seat_count=6)).names) == [0, 1, 2]


SIDE_POT = "p3 cc, p1 cbr 20, p2 cc, d db 3c8d9h, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc, d db 4s"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("PokerStars Hand #1", "not PHH text, at line 1"),
        (phh()[:200], "cut short"),
        (phh().partition("actions")[0], "cut short: 'actions' is missing"),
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
        (phh(variant="'NT'"), "'min_bet' is missing"),
        (phh(variant="'NT'", min_bet=0), "min_bet must be more than 0"),
        (phh(variant="'NT'", min_bet=15), "5, 'p1 cbr 20', .* raise to 25–100"),
        (phh(variant="'NS'", min_bet=10), "2d is not in the short deck"),
        (phh(variant="'XYZ'"), "variant, 'XYZ', is not played"),
        (phh(small_bet=None), "'small_bet' is missing"),
        (phh(small_bet="'ten'"), "small_bet should be an amount, not 'ten'"),
        (phh(big_bet="1e999999999"), "big_bet should be an amount"),
        (phh(starting_stacks="[-inf, 1, 1]"), "starting_stacks should be an amount, not -inf"),
        (phh(small_bet="inf"), "small_bet should be an amount, not inf"),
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
    assert f'{{"finishing_stacks": {history.finishing_stacks},' in page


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
                assert sum(read.outcome().won) + read.pot == read.began.carried
    assert 0 < refused < rounds * 15
