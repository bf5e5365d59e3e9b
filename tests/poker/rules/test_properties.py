from random import Random

import pytest

from benchmarks.poker_judged import random_hand
from cardsuite.core.cards import Card
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.events import Shown, Won
from cardsuite.poker.rules.room import GAMES, variant_of


@pytest.fixture(scope="module", params=["draw", *GAMES])
def hands(request):
    """That these exist shows that every hand ends."""
    game, chance = request.param, Random(request.param)
    if game == "draw":
        return [random_hand(DrawRules().variant(), chance, 6) for _ in range(60)]
    variant = variant_of(game)
    return [random_hand(variant._replace(suits_break_ties=n % 2 == 0), chance) for n in range(60)]


def moments(hands):
    for finished in hands:
        yield (hand := finished.again())
        for action in finished.actions:
            hand.act(action)
            yield hand
        assert hand.events == finished.events


def cards_in(thing):
    if isinstance(thing, Card):
        return {thing}
    return set().union(*map(cards_in, thing)) if isinstance(thing, tuple) else set()


def test_chips_are_conserved_and_table_stakes_leave_no_debt(hands):
    for hand in moments(hands):
        stacks = [stack for stack in hand.stacks if stack is not None]
        assert sum(stacks) + hand.pot == sum(filter(None, hand.began.stacks))
        assert min(stacks) >= 0 or not hand.variant.table_stakes


def test_no_card_is_in_two_places(hands):
    for hand in moments(hands):
        held = [*hand.board, *(card for cards in hand.cards.values() for card in cards)]
        assert len(set(held)) == len(held)


def test_nobody_wins_more_from_a_player_than_they_staked_themselves(hands):
    for hand in hands:
        if isinstance(hand.events[-1], Won) and hand.variant.table_stakes:
            assert hand.pot == 0
            for seat, won in enumerate(hand.outcome().won):
                own = hand.put_in[seat]
                assert won + own <= sum(min(own, paid) for paid in hand.put_in) * (
                    seat in hand.live
                )


def test_a_view_holds_no_hidden_card(hands):
    for hand in moments(hands):
        public = cards_in((hand.board, *hand.up))
        if hand.over:
            shown = tuple(each.cards for each in hand.events if isinstance(each, Shown))
            assert cards_in(hand.outcome()) <= public | cards_in(shown)
        else:
            view = hand.view()
            assert cards_in(view) == public | {*hand.cards[hand.seat], *view.thrown}
            assert len(view.thrown) == (hand.drew[hand.seat] or 0)
