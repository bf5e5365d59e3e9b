"""Choices that the coach's tests share."""

from tests.poker.rules.support import play, sit


def facing_a_river_bet(cards, game="holdem"):
    """Of 20, which makes the pot 40."""
    hand = sit(game, cards, board="Qs Js Ts 4d 2c", stacks=[1000] * 2)
    play(hand, "call 5" + ", check" * 6 + ", bet 20")
    return hand.view()


def facing_a_flop_bet(cards, game="holdem"):
    """Of 10, which makes the pot 30."""
    hand = sit(game, cards, board="Th 7h 2c", stacks=[1000] * 2)
    play(hand, "call 5, check, check, bet 10")
    return hand.view()
