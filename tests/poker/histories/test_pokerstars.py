import json
import re
from datetime import datetime
from decimal import Decimal
from random import Random

import pytest

from cardsuite.core.cards import parse_cards
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.pokerstars.heading import money, parse_heading
from cardsuite.poker.histories.pokerstars.reading import FIRST_LINE, parse_pokerstars
from cardsuite.poker.histories.sites import unreadable_kind
from cardsuite.poker.rules.events import Anted, CashedOut, Mucked, Posted, Raked, RunAgain, Won
from tests.poker.rules.support import told
from tests.support import ROOT, SHARED, needs_shared_data

CASH = "Hand #7:  Hold'em No Limit ($1/$2 USD)"
TOURNAMENT = "Hand #7: Tournament #99, $5+$0.50 USD Hold'em No Limit - Level II (15/30)"
NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve"]
BLINDS = "Ann: posts small blind $1; Bob: posts big blind $2"
CHIP_BLINDS = "Ann: posts small blind 15; Bob: posts big blind 30"
DEAL = "*** HOLE CARDS ***"
FLOP, TURN = "*** FLOP *** [3c 8d 9h]", "*** TURN *** [3c 8d 9h] [Jc]"
RIVER = "*** RIVER *** [3c 8d 9h Jc] [4s]"
BOARD = f"{FLOP}; {TURN}; {RIVER}; *** SHOW DOWN ***"
ACES, KINGS = "shows [As Ah] (a pair of Aces)", "shows [Ks Kh] (a pair of Kings)"


def stars(play, stacks="$100 $100 $100", pot="$0 | Rake $0", heading=CASH, button=None, end=""):
    """`play` has the lines after the seats, parted by semicolons. The last seat has the button."""
    seats = [each.replace("_", " ").partition("+") for each in stacks.split()]
    lines = [
        f"PokerStars {heading} - 2021/03/04 5:06:07 CET [2021/03/03 23:06:07 ET]",
        f"Table 'Vesta II' 6-max Seat #{button or len(seats)} is the button",
        *(
            f"Seat {n + 1}: {NAMES[n]} ({stack} in chips) {note}"
            for n, (stack, _, note) in enumerate(seats)
            if stack != "-"
        ),
        *play.split("; "),
        "*** SUMMARY ***",
        f"Total pot {pot} ",
        *(end or "Seat 1: Ann (small blind) folded before Flop").split("; "),
    ]
    return "\n".join(lines) + "\n\n\n"


def result(text):
    """The finishing stacks, with which the text's own figures must agree."""
    history = parse_pokerstars(text)
    assert not history.disputed
    again = history.hand.again()
    for action in history.hand.actions:
        again.act(action)
    assert (again.events, again.pot) == (history.events, 0)
    return " ".join(f"{float(stack):g}" for stack in history.finishing_stacks)


SHOWDOWN = stars(
    f"{BLINDS}; {DEAL}; Dealt to Bob [Ks Kh]; Cy: folds ; Ann: raises $4 to $6; Bob: calls $4; "
    f"{FLOP}; Ann: checks ; Bob: bets $7.50; Ann: calls $7.50; {TURN}; Ann: checks; Bob: checks; "
    f"{RIVER}; Ann: bets $86.50 and is all-in; Bob: calls $36.50 and is all-in; "
    f"Uncalled bet ($50) returned to Ann; *** SHOW DOWN ***; Ann: {ACES}; Bob: {KINGS}; "
    "Ann collected $97.25 from pot",
    stacks="$100 $50 $100",
    pot="$100 | Rake $2.75",
    end="Seat 1: Ann (small blind) showed [As Ah] and won ($97.25) with a pair of Aces; "
    "Seat 3: Cy (button) folded before Flop (didn't bet)",
)
ANN_WINS = "147.25 0 100"


def test_a_cash_hand_and_what_it_says_about_itself():
    history = parse_pokerstars(SHOWDOWN)
    assert result(SHOWDOWN) == ANN_WINS
    assert (history.players, history.player, history.id) == (NAMES[:3], 1, "7")
    assert (history.rake, history.currency, history.in_tournament) == (Decimal("2.75"), "$", False)
    assert history.played == datetime(2021, 3, 4, 5, 6, 7)
    assert told(history.hand, Raked) == [Raked(275)]
    assert history.unknown == set(history.hand.cards[2])


def test_the_engine_awards_the_pot_whoever_the_text_gives_it_to():
    history = parse_pokerstars(SHOWDOWN.replace("Ann collected", "Bob collected"))
    assert history.disputed
    assert history.finishing_stacks == [Decimal("147.25"), 0, 100]
    assert history.recorded_stacks == [50, Decimal("97.25"), 100]


@pytest.mark.parametrize(
    ("heading", "terms"),
    [
        ("Game #1:  Hold'em Limit ($0.50/$1.00)", "holdem 0.50/1.00 $"),
        ("Zoom Hand #1:  Omaha Pot Limit (€1/€2)", "pot-limit-omaha 1/2 €"),
        (
            "Hand #1:  Omaha Hi/Lo No Limit (£2/£4 - £80 Cap -  GBP)",
            "no-limit-omaha-hi-lo 2/4 £ 80",
        ),
        ("Hand #1:  Hold'em Pot Limit (100/200)", "pot-limit-holdem 100/200"),
        ("Hand #1:  Hold'em No Limit (0,05 €/0,10 € EUR)", "no-limit-holdem 0.05/0.10 €"),
        ("Hand #1:  Hold'em No Limit (Rs. 5/Rs. 10 INR)", "no-limit-holdem 5/10 Rs."),
        ("Hand #1:  5 Card Omaha Pot Limit ($3/$6 USD)", "pot-limit-five-card-omaha 3/6 $"),
        ("Game #1:  HORSE (Omaha Hi/Lo Limit, $2/$4 USD)", "omaha-hi-lo 2/4 $"),
        ("Home Game #1: {Razz (1/2) #9}  Hold'em No Limit (5/10)", "no-limit-holdem 5/10"),
        ("Hand #1:  Hold'em No Limit (€1/€2 EUR) [ADM ID: M41B]", "no-limit-holdem 1/2 €"),
        ("Game #1: Tournament #5, 1FPP Hold'em Limit - Level I (20/40)", "holdem 20/40"),
        (
            "Home Game Hand #1: {Club #3} Tournament #5, Freeroll  Omaha Pot Limit - Level X (1/2)",
            "pot-limit-omaha 1/2",
        ),
        (
            "Hand #1: Zoom Tournament #5, $1+$1+$0.20 USD 8-Game (Hold'em No Limit)"
            " - Match Round I, Level IV (1,000/2,000)",
            "no-limit-holdem 1000/2000",
        ),
        (
            "Hand #1: Tournament #5, 900+100 Hold'em Pot Limit Pre-Flop, No Limit Post-Flop"
            " - Level I (10/20)",
            "no-limit-holdem 10/20",
        ),
        ("GAME #1: TOURNAMENT #5, $3+$1 HOLD'EM NO LIMIT - LEVEL I (1/2)", "no-limit-holdem 1/2"),
    ],
)
def test_headings(heading, terms):
    line = f"PokerStars {heading} - 2008/11/02 - 09:30:00 (ET)"
    assert FIRST_LINE.match(line)
    read = parse_heading(line)
    words = read.game, "{}/{}".format(*read.stakes), read.currency, read.cap
    assert read.in_tournament == ("tournament" in heading.lower())
    assert " ".join(str(word).strip() for word in words if word) == terms
    assert read.played == datetime(2008, 11, 2, 9, 30)


@pytest.mark.parametrize(
    "text", ["$1234.5", "$1,234.50", "1.234,50 €", "€1 234,5", "1\xa0234,50\xa0€", "CHF 1'234.50"]
)
def test_number_formats(text):
    assert money(text) == Decimal("1234.5")
    assert money("₹1,23,456") == money("123.456") == 123456


ODD_NAMES = [
    ("Bob", "Bob: calls", "Bob: calls $4"),
    ("a", "a b", "a b c"),
    ("x: folds", "x", "x:"),
    ("[As Ah]", "($5 in chips)", "(button)"),
    ("Seat 1", "Seat 2: Bob", "Dealt to"),
    ("Dealt to Al", "*** FLOP ***", "Total pot"),
    ('Al said, "', '"', "Al collected $5"),
    ("Ann: shows", "Uncalled bet", "Hand cancelled"),
    ("Žofia 李\xa0", "\\1 .*", "<b>&amp;"),
]


@pytest.mark.parametrize("names", ODD_NAMES + [names[1:] + names[:1] for names in ODD_NAMES])
def test_any_name_among_chat_and_notices(names):
    noise = [
        'Ann said, "Bob: folds"',
        'Dee [observer] said, "*** SUMMARY ***"',
        'Cy said, "Cy collected $9 from pot"',
        'Bob said, "Seat 5: Eve ($1 in chips)"',
        *("Ann has timed out", "Bob is disconnected ", "Cy leaves the table", "Dee: sits out "),
        *("Dee: folds joins the table at seat #5 ", "Dee will be allowed to play after the button"),
        "Ann wins the $5 bounty for eliminating Bob",
        "Bob finished the tournament in 3rd place and received $9.",
    ]
    first, table, *lines = SHOWDOWN.splitlines()
    mixed = [each for line in lines[3:] for each in (line, *noise)]
    text = "\n".join([first, table, *lines[:3], *mixed])
    text = re.sub("Ann|Bob|Cy", lambda found: names[NAMES.index(found[0])], text)
    assert result(text) == ANN_WINS
    assert parse_pokerstars(text).players == list(names)
    assert parse_pokerstars(text).player == 1


@pytest.mark.parametrize(
    "text",
    [
        SHOWDOWN.replace("\n", "\n "),
        SHOWDOWN.replace("\n", "\n\n"),
        SHOWDOWN.replace(" ", "\xa0"),
        SHOWDOWN.replace("'", "’"),
        re.sub(r"\$([\d.]+)", lambda found: found[1].replace(".", ",") + " €", SHOWDOWN),
        SHOWDOWN.replace("$", "").replace(" USD", "").replace("6-max", "(Play Money)"),
        SHOWDOWN.replace("Uncalled bet ($50) returned to Ann\n", ""),
        SHOWDOWN.replace(" in chips", " in chips, $2.50 bounty"),
        SHOWDOWN.replace("($1/$2", "($5/$10"),
    ],
)
def test_the_ways_that_a_hand_is_written(text):
    assert result(text) == ANN_WINS


def test_dead_blinds_go_to_the_pot_and_count_towards_no_call():
    text = stars(
        f"{BLINDS}; Cy: posts small & big blinds $3; Dee: posts small blind $1; "
        f"Eve: posts big blind $2; {DEAL}; Cy: checks; Dee: calls $2; Eve: raises $6 to $8; "
        "Ann: folds; Bob: folds; Cy: folds; Dee: folds; Eve collected $11 from pot",
        stacks="$100 " * 5,
    )
    assert result(text) == "99 98 97 97 109"
    hand = parse_pokerstars(text).hand
    assert told(hand, Anted) == [Anted(2, 100, blind=True), Anted(3, 100, blind=True)]
    assert [each.seat for each in told(hand, Posted) if each.small] == [0]


def test_no_small_blind_a_dead_button_and_players_who_are_not_dealt_in():
    text = stars(
        f"Bob: posts big blind 30; {DEAL}; Cy: folds; Dee: calls 30; Bob: folds; "
        "Dee collected 60 from pot",
        stacks="500+out_of_hand_(moved_from_another_table) 500 500+is_sitting_out 500",
        heading=TOURNAMENT,
        button=6,
    )
    history = parse_pokerstars(text)
    assert result(text) == "500 470 500 530"
    assert (history.players, list(history.names)) == (NAMES[:4], [1, 2, 3])
    assert (history.in_tournament, history.currency, history.unit) == (True, "", 1)
    assert told(history.hand, Posted) == [Posted(1, 30, small=False)]


def test_of_two_the_button_acts_first_even_if_the_blinds_are_equal():
    play = f"{BLINDS.replace('$1', '$2')}; {DEAL}; Ann: raises $2 to $4; Bob: folds"
    assert result(stars(f"{play}; Ann collected $4 from pot", "$9 $9", button=1)) == "11 7"


def test_of_two_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    play = f"{BLINDS}; {DEAL}; Ann: calls $1; Bob: checks; {FLOP}; Bob: bets $2; Ann: folds"
    text = stars(f"{play}; Bob collected $3.80 from pot", "$9 $9", "$4 | Rake $0.20", button=1)
    assert result(text) == "7 10.8"


@pytest.mark.parametrize(
    ("blind", "play", "paid", "stacks"),
    [
        (20, "Cy: calls 30; Ann: folds", "Bob collected 55 from pot", "485 55 480"),
        (20, "Cy: folds; Ann: calls 5", "Bob collected 40 from pot", "480 40 500"),
        (20, "Cy: folds; Ann: calls 15", "Bob collected 40 from pot", "480 40 500"),
        (10, "Cy: folds", "Bob collected 20 from pot", "490 20 500"),
        (10, "Cy: folds; Ann: checks", "Bob collected 20 from pot", "490 20 500"),
        (
            10,
            "Cy: raises 30 to 60; Ann: folds",
            "Cy collected 10 from side pot; Bob collected 30 from main pot",
            "485 30 495",
        ),
    ],
)
def test_a_big_blind_that_is_all_in_for_less(blind, play, paid, stacks):
    rival = "Ann" if "Cy: folds" in play else "Cy"
    text = stars(
        f"Ann: posts small blind 15; Bob: posts big blind {blind} and is all-in; {DEAL}; {play}; "
        f"{BOARD}; Bob: {ACES}; {rival}: mucks hand; {paid}",
        stacks=f"500 {blind} 500",
        heading=TOURNAMENT,
    )
    assert result(text) == stacks


def test_the_big_blind_has_no_turn_against_a_shorter_all_in():
    play = f"{CHIP_BLINDS}; {DEAL}; Cy: calls 20 and is all-in; Ann: folds; {BOARD}"
    text = stars(
        f"{play}; Bob: {KINGS}; Cy: {ACES}; Cy collected 55 from pot",
        "500 500 20",
        heading=TOURNAMENT,
    )
    assert result(text) == "485 480 55"


def test_blinds_that_are_short_or_all_in_on_the_ante_keep_the_stakes():
    antes = "Ann: posts the ante 5; Bob: posts the ante 5 and is all-in; Cy: posts the ante 5"
    text = stars(
        f"{antes}; Ann: posts small blind 4 and is all-in; {DEAL}; Cy: folds; {BOARD}; "
        f"Ann: {KINGS}; Bob: {ACES}; Bob collected 15 from pot",
        stacks="9 5 500",
        heading=TOURNAMENT,
    )
    assert result(text) == "4 15 495"
    hand = parse_pokerstars(text).hand
    assert (hand.variant.blinds, told(hand, Posted)) == ((15, 30), [Posted(0, 4, small=True)])


def test_a_short_ante_wins_only_its_like_from_each():
    antes = "Ann: posts the ante 5; Bob: posts the ante 5; Cy: posts the ante 3 and is all-in"
    text = stars(
        f"{antes}; {CHIP_BLINDS}; {DEAL}; Ann: folds; {BOARD}; Bob: {KINGS}; Cy: {ACES}; "
        "Bob collected 34 from side pot; Cy collected 9 from main pot",
        stacks="500 500 3",
        heading=TOURNAMENT,
    )
    assert result(text) == "480 514 9"


def test_a_player_who_sits_out_is_folded_even_when_all_in():
    text = stars(
        f"Ann: posts small blind 15; Bob: posts big blind 20 and is all-in; {DEAL}; Cy: folds; "
        "Ann: calls 5; Bob: folds; Ann collected 40 from pot",
        stacks="500 20+is_sitting_out 500",
        heading=TOURNAMENT,
    )
    assert result(text) == "520 0 500"


@pytest.mark.parametrize(
    "play",
    [
        "Ann: folds; Bob: folds",
        f"Ann: calls 15; Bob: checks; {FLOP}; Ann: checks; Bob: checks; {TURN}; Ann: checks; "
        f"Bob: checks; {RIVER}; Ann: checks; Bob: checks; Ann: mucks hand; Bob: mucks hand",
    ],
    ids=["folded", "mucked"],
)
def test_a_side_pot_that_all_give_up_is_not_for_the_short_stack(play):
    side = 10 if "folds" in play else 40
    text = stars(
        f"{CHIP_BLINDS}; {DEAL}; Cy: calls 10 and is all-in; {play}; Cy: {ACES}; "
        f"Bob collected {side} from side pot; Cy collected 30 from main pot",
        stacks="500 500+is_sitting_out 10",
        heading=TOURNAMENT,
    )
    assert result(text) == ("485 495 30" if "folds" in play else "470 510 30")


def test_the_side_pot_of_a_player_who_was_folded_all_in_has_its_own_odd_chip():
    antes = "; ".join(f"{name}: posts the ante 4" for name in NAMES[:2])
    paid = zip(["Ann", "Bob"] * 2, (31, 31, 5, 4), ["side"] * 2 + ["main"] * 2, strict=True)
    text = stars(
        f"{antes}; Cy: posts the ante 3 and is all-in; {CHIP_BLINDS}; {DEAL}; Cy: folds; "
        f"Ann: calls 15 and is all-in; {BOARD}; Ann: {ACES}; Bob: shows [Ad Ac]; "
        + "; ".join(f"{name} collected {amount} from {pot} pot" for name, amount, pot in paid),
        stacks="34 500 3+is_sitting_out",
        heading=TOURNAMENT,
    )
    assert result(text) == "36 501 0"
    shares = [won.shares for won in told(parse_pokerstars(text).hand, Won)]
    assert shares == [((0, 31), (1, 31)), ((0, 5), (1, 4))]


def test_a_lost_blind_is_refused_although_the_rest_can_be_played():
    play = f"{DEAL}; Cy: raises $2 to $4; Ann: folds; Bob: folds; Cy collected $5 from pot"
    text = stars(f"{BLINDS}; {play}; Cy: shows [XX Qs] ()", pot="$5 | Rake $0")
    assert result(text) == "99 98 103"
    with pytest.raises(BadInputError, match=r"bets add up to 4\.00, but the pot is 5"):
        parse_pokerstars(changed("Ann: posts small blind $1\n", "", text))


def test_a_player_who_leaves_may_fold_out_of_turn_and_show():
    play = f"{BLINDS}; {DEAL}; Ann: folds [7c 2d]; Cy: raises $2 to $4; Bob: folds"
    text = stars(f"{play}; Cy collected $5 from pot; Cy: shows [As]")
    assert result(text) == "99 98 103"
    assert parse_pokerstars(text).hand.cards[0] == parse_cards("7c 2d")


def test_a_cap_ends_the_betting_like_an_all_in():
    capped = "and has reached the $40 cap"
    play = f"{BLINDS}; {DEAL}; Cy: raises $38 to $40 {capped}; Ann: folds; Bob: calls $38 {capped}"
    text = stars(
        f"{play}; {BOARD}; Bob: {KINGS}; Cy: {ACES}; Cy collected $78 from pot",
        pot="$81 | Rake $3",
        heading=CASH.replace("USD", "- $40 Cap -  USD"),
    )
    assert result(text) == "99 60 138"
    with pytest.raises(BadInputError, match=r"raise to 4\.00–40\.00"):
        parse_pokerstars(text.replace("$38 to $40", "$39 to $41"))


THREE_ALL_IN = (
    f"{BLINDS}; {DEAL}; Cy: raises $8 to $10 and is all-in; Ann: raises $40 to $50 and is all-in; "
    "Bob: calls $48"
)


@pytest.mark.parametrize(
    ("pots", "main", "side", "stacks"),
    [("Main pot $27. Side pot $80. ", 27, 80, "0 130 27"), ("", 29.19, 77.81, "0 127.81 29.19")],
)
def test_each_pot_pays_the_rake_that_the_summary_gives_or_else_its_part(pots, main, side, stacks):
    text = stars(
        f"{THREE_ALL_IN}; {BOARD}; Bob: {KINGS}; Ann: mucks hand; Cy: {ACES}; "
        f"Bob collected ${side} from side pot; Cy collected ${main} from main pot",
        stacks="$50 $100 $10",
        pot=f"$110 {pots}| Rake $3",
        end="Seat 1: Ann (small blind) mucked [Qs Qh]",
    )
    assert result(text) == stacks
    hand = parse_pokerstars(text).hand
    assert (told(hand, Mucked), hand.cards[0]) == ([Mucked(0)], parse_cards("Qs Qh"))


RUN_TWICE = stars(
    f"{BLINDS}; {DEAL}; Cy: folds; Ann: calls $1; Bob: checks; {FLOP}; "
    "Ann: bets $48 and is all-in; Bob: calls $48; "
    "*** FIRST TURN *** [3c 8d 9h] [Jc]; *** FIRST RIVER *** [3c 8d 9h Jc] [4s]; "
    "*** SECOND TURN *** [3c 8d 9h] [Kd]; *** SECOND RIVER *** [3c 8d 9h Kd] [2s]; "
    f"*** FIRST SHOW DOWN ***; Ann: {ACES}; Bob: {KINGS}; Ann collected $48.63 from pot; "
    f"*** SECOND SHOW DOWN ***; Ann: {ACES}; Bob: shows [Ks Kh] (three of a kind, Kings); "
    "Bob collected $48.62 from pot",
    stacks="$50 $100 $100",
    pot="$100 | Rake $2.75",
)


def test_each_of_two_boards_takes_half_and_the_first_the_odd_cent():
    assert result(RUN_TWICE) == "48.63 98.62 100"
    hand = parse_pokerstars(RUN_TWICE).hand
    assert told(hand, RunAgain) == [RunAgain(parse_cards("3c 8d 9h Kd 2s"))]
    assert [(won.run, won.shares[0][0]) for won in told(hand, Won)] == [(0, 0), (1, 1)]


def test_a_player_who_cashes_out_gets_that_in_place_of_the_pot():
    sold = "Ann cashed out the hand for $79.20 | Cash Out Fee $0.80\nBob cashed out the hand for $9"
    text = SHOWDOWN.replace("Ann collected $97.25 from pot", sold)
    assert result(text) == "129.2 9 100"
    paid = told(parse_pokerstars(text).hand, CashedOut)
    assert paid == [CashedOut(0, 7920, 9725), CashedOut(1, 900, 0)]


def checked_down(shows, paid, **more):
    play = f"{BLINDS}; {DEAL}; Cy: calls $2; Ann: calls $1; Bob: checks"
    for street in (FLOP, TURN, RIVER):
        play += f"; {street}; Ann: checks; Bob: checks; Cy: checks"
    for name, cards, amount in zip(NAMES, shows, paid, strict=False):
        play += f"; {name}: shows [{cards}] (HI: x); {name} collected ${amount} from pot"
    return stars(play, **more)


@pytest.mark.parametrize(
    ("rake", "paid", "stacks"),
    [
        (0.25, [1.92, 1.92, 1.91], "99.92 99.92 99.91"),
        (0.25, [1.95, 1.9, 1.9], "99.95 99.9 99.9"),
    ],
)
def test_odd_chips_go_one_each_from_the_buttons_left(rake, paid, stacks):
    text = checked_down(["Ac Kc", "Ad Kd", "Ah Kh"], paid, pot=f"$6 | Rake ${rake}")
    assert result(text) == stacks


def test_in_omaha_hi_lo_the_high_half_has_the_odd_cent():
    hands = ["Ac 2c Kh Qh", "Ad 2d 5h 5s", "Js Jh 6d Kd"]
    heading = "Hand #7:  Omaha Hi/Lo Limit ($2/$4 USD)"
    text = checked_down(hands, [1.44, 1.43, 2.88], pot="$6 | Rake $0.25", heading=heading)
    assert result(text) == "99.44 99.43 100.88"


def test_at_limit_a_short_all_in_may_be_completed():
    text = stars(
        f"{CHIP_BLINDS}; {DEAL}; Cy: raises 5 to 35 and is all-in; Ann: raises 25 to 60; "
        f"Bob: folds; {BOARD}; Ann: {ACES}; Cy: {KINGS}; Ann collected 100 from pot",
        stacks="500 500 35",
        heading=TOURNAMENT.replace("No Limit", "Limit").replace("15/30", "30/60"),
    )
    assert result(text) == "565 470 0"


def changed(old, new, text=SHOWDOWN):
    assert old in text
    return text.replace(old, new, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed("Cy: folds \n", ""), "line 109, 'Ann: raises .*: it is the turn of Cy"),
        (changed("Bob: calls $4", "Bob: calls $3"), r"line 111, .*: Bob has 4\.00 to call"),
        (changed("Bob: calls $4", "Bob: checks"), r"Bob has 4\.00 to call"),
        (changed("Bob: checks", "Bob: calls $1"), "Bob has nothing to call"),
        (changed("$4 to $6", "$1 to $3"), r"raise to 4\.00–100\.00"),
        (changed("bets $7.50", "bets $70"), r"raise to 2\.00–44\.00"),
        (changed("No Limit", "Pot Limit"), "line 120, 'Ann: bets .* raise to 2.00–27.00"),
        (changed("bets $7.50", "bets $7.5.0"), r"line 114, .*'\$7.5.0' is not an amount"),
        (changed(f"{TURN}\n", ""), "cards are still due to the board"),
        (changed("[4s]", "[Ks]"), "line 119, .* Ks has been dealt already"),
        (changed("[4s]", "[4x]"), "'4x' is not a card"),
        (changed("shows [Ks Kh]", "shows [Qs Qh]"), "Bob does not hold so many cards"),
        (changed("Seat 3: Cy ($100 in chips) \n", ""), "'Cy: folds', .* has no seat"),
        (changed("Seat 3: Cy", "Seat 2: Cy"), "listed twice"),
        (changed("Seat 3: Cy", "Seat 11: Cy"), "at most 10 seats"),
        (changed("big blind $2", "big blind $200"), "more than the player has"),
        (changed("Rake $2.75", "Rake $275"), "rake is more than the pot"),
        (changed("Bob: calls $36.50 and is all-in\n", ""), "it is the turn of Bob"),
        (changed("is the button", "is"), "the button is missing"),
        (SHOWDOWN.partition("\n")[2], "heading is missing"),
        (SHOWDOWN.partition("*** SUMMARY")[0], "cut short"),
        (SHOWDOWN.partition("5 \nSeat")[0], "cut short"),
        (changed("Total pot", "Hand cancelled\n"), "cancelled"),
        (SHOWDOWN.replace("Seat", "Platz"), "not in English"),
        (changed("Hold'em No Limit", "7 Card Stud Hi/Lo Limit"), "a hand of 7 Card Stud Hi/Lo,"),
        (changed("Hold'em No Limit ", "HORSE (Razz Limit, "), "a hand of Razz,"),
        (changed("Hold'em", "6+ Hold'em"), r"a hand of 6\+ Hold'em No Limit,"),
        (changed("[Kd]", "[Jc]", RUN_TWICE), "Jc has been dealt already"),
        (changed("*** SECOND TURN", "x", RUN_TWICE), "boards .* do not match"),
    ],
    ids=lambda each: each[-25:].strip(),
)
def test_a_refusal_names_the_line_and_the_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_pokerstars(text, 100)


@pytest.mark.parametrize("text", [SHOWDOWN, RUN_TWICE], ids=["once", "twice"])
def test_damage_is_refused_or_disputed_or_harmless(text):
    chance, lines = Random(1), text.strip().splitlines()
    sound = parse_pokerstars(text)
    gains = sound.hand.outcome().won
    damaged = [lines[:n] + lines[n + 1 :] for n in range(len(lines))]
    damaged += [lines[: n + 1] + lines[n:] for n in range(len(lines))]
    texts = ["\n".join(each) for each in damaged] + [text[:n] for n in range(0, len(text), 7)]
    for place in chance.choices(range(len(text)), k=500):
        texts.append(text[:place] + chance.choice("09$ :[]x\n²") + text[place + 1 :])
    for each in texts:
        try:
            history = parse_pokerstars(each)
        except BadInputError as error:
            assert len(str(error).splitlines()) == 1
        else:
            won = [gain * history.unit for gain in history.hand.outcome().won if gain]
            assert history.disputed or won == [gain * sound.unit for gain in gains if gain], each


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("***** 888poker Hand History for Game 123 *****", "from 888poker"),
        ("***** Hand History for Game 123 *****", "from partypoker"),
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit", "from Winamax"),
        ("Poker Hand #HD123: Hold'em No Limit ($1/$2)", "from GGPoker"),
        ("Full Tilt Poker Game #123: Table Elm", "from Full Tilt Poker"),
        ('<session sessioncode="123">', "from iPoker"),
        ("PokerStars Tournament #123, No Limit Hold'em\nBuy-In: $1", "summary of a PokerStars"),
        ("Mano PokerStars n.123456789: Hold'em No Limit", "not in English"),
    ],
)
def test_other_sites_are_named(start, cause):
    assert not FIRST_LINE.search(start)
    assert cause in unreadable_kind(start)


def test_a_note_is_no_history():
    assert unreadable_kind("Fold more at PokerStars, and at 888.") is None


def test_the_manuals_example():
    page = (ROOT / "docs" / "hand-histories.md").read_text(encoding="utf-8")
    stacks = result(re.search(r"```text\n(PokerStars.*?)```", page, re.S)[1])
    assert f'"finishing_stacks": [{stacks.replace(" ", ", ")}]' in page


@needs_shared_data
def test_the_supplied_hands_replay_to_their_stacks():
    folder = SHARED / "poker-site"
    text = (folder / "hands.txt").read_text(encoding="utf-8")
    expected = (folder / "stacks.jsonl").read_text(encoding="utf-8").splitlines()
    for hand, line in zip(re.split("(?m)^(?=PokerStars)", text)[1:], expected, strict=True):
        shown = re.findall(r"(?:showed|Board) \[(.*?)\]", hand)
        if "run twice" not in hand and len(cards := " ".join(shown).split()) > len(set(cards)):
            with pytest.raises(BadInputError, match="has been dealt already"):
                parse_pokerstars(hand)
            continue
        history = parse_pokerstars(hand)
        stacks = dict(zip(history.players, history.finishing_stacks, strict=True))
        assert (stacks, history.disputed) == (json.loads(line, parse_float=Decimal), False)
