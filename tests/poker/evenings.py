"""Games of draw poker for the tests."""

from random import Random

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.evening import Evening
from cardsuite.poker.players import HUMAN, Player, seat_opponents
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand


def evening_of(seed, opponents=5, **rules):
    wishes = [Player(plays=seat < opponents) for seat in range(5)]
    return Evening(DrawRules(**rules), seat_opponents(wishes, Random(seed)), seed)


def next_step(evening):
    """Deal or act. The player's choice depends only on what they see."""
    if not evening.in_hand:
        return evening.deal(watching=HUMAN not in evening.seated)
    if evening.to_act != HUMAN:
        return evening.act(evening.opponents_choice())
    view = evening.hand.view()
    chance = Random(str(view))
    return evening.act(chance.choice(view.legal) if view.legal else discard(view.cards[:2]))


def deal_to(evening, *hands):
    """Start a hand in which the seats hold these cards, the last seat dealing."""
    held = [parse_cards(hand) for hand in hands]
    pack = [cards[n] for n in range(5) for cards in held]
    pack += [card for card in PACK if card not in pack]
    stacks = [evening.cash[seat] if seat < len(hands) else None for seat in range(6)]
    evening.hands += 1
    evening.hand = Hand(evening.rules.variant(), stacks, len(hands) - 1, pack, evening.carried)
