"""Dealing chosen cards, and playing them from a script."""

from hypothesis import strategies as st

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.transcript import Transcript


def deal(*hands, seats=3, stock="", stacks=None, dealer=None, carried=0, **rules):
    """`hands` go round from the dealer's left, which is seat 0 unless a dealer is given."""
    stacks = stacks or [1000] * (len(hands) or seats)
    dealt = [card for turn in zip(*map(parse_cards, hands), strict=True) for card in turn]
    top = [*dealt, *parse_cards(stock)]
    assert len(set(top)) == len(top)
    pack = top + [card for card in PACK if card not in top]
    dealer = len(stacks) - 1 if dealer is None else dealer
    return Hand(DrawRules(**rules).variant(), stacks, dealer, pack, carried)


def play(hand, script):
    """Take actions parted by commas, and return the seats that took them."""
    seats = []
    for text in script.split(","):
        seats.append(hand.seat)
        hand.act(parse_action(text.strip()))
    return seats


def to_the_draw(hand):
    play(hand, "bet 10" + ", call 10" * (len(hand.live) - 1))
    return hand


def stand_pat(hand):
    return play(hand, ",".join(["discard"] * len(hand.live)))


def check_round(hand):
    return play(hand, ",".join(["check"] * len(hand.live)))


def show_down(hand):
    stand_pat(to_the_draw(hand))
    check_round(hand)
    return hand


def told(hand, kind):
    return [event for event in hand.events if isinstance(event, kind)]


@st.composite
def any_hands(draw):
    """A hand just dealt, under any rules, to two to six players with empty seats among them."""
    sizes = draw(st.lists(st.integers(1, 9999), min_size=3, max_size=3, unique=True))
    flags = [draw(st.booleans()) for _ in range(4)]
    ante = draw(st.integers(1, 999))
    rules = DrawRules(*flags, 1000, ante, draw(st.integers(1, 10)), *sorted(sizes))
    seated = draw(st.lists(st.integers(0, 5), min_size=2, max_size=6, unique=True))
    stacks = [draw(st.integers(ante, 3 * ante)) if seat in seated else None for seat in range(6)]
    pack = draw(st.randoms(use_true_random=True)).sample(PACK, 52)
    return Hand(rules.variant(), stacks, seated[0], pack, draw(st.integers(0, 100)))


def sit(game, *hands, board="", stacks=None, carried=0, **changes):
    """A hand of the poker room, with the last seat dealing. Cards not given come from the pack."""
    stacks = stacks or [1000] * (len(hands) or 3)
    stacked = dict(enumerate(map(parse_cards, hands))) | {None: parse_cards(board)}
    named = [card for cards in stacked.values() for card in cards]
    assert len(set(named)) == len(named)
    pack = [card for card in PACK if card not in named]
    variant = variant_of(game)._replace(**changes)
    return Hand(variant, stacks, len(stacks) - 1, pack, carried, transcript=Transcript(stacked))


def legal(hand):
    return list(map(str, hand.view().allowed.actions()))


def call_down(hand):
    """Everyone checks or calls, brings it in and stands pat."""
    while not hand.over:
        view = hand.view()
        hand.act(parse_action("discard") if view.discarding else view.allowed.check_or_call)
    return hand


def gains(hand):
    return list(hand.outcome().won)
