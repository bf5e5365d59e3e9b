"""Games of poker for the tests."""

from random import Random

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.draw_game import DrawGame
from cardsuite.poker.players import HUMAN, Player, seat_opponents
from cardsuite.poker.room_game import RoomGame, RoomRules
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand


def evening_of(seed, opponents=5, **rules):
    wishes = [Player(plays=seat < opponents) for seat in range(5)]
    return DrawGame(DrawRules(**rules), seat_opponents(wishes, Random(seed)), seed)


def room_of(game, seed, opponents=5, skill="", **rules):
    wishes = [Player(skill=skill, plays=seat < opponents) for seat in range(7)]
    return RoomGame(game, RoomRules(**rules), seat_opponents(wishes, Random(seed)), seed)


def give(evening, *stacks):
    """Start the seats with these stacks."""
    evening.cash = dict(zip(evening.cash, stacks, strict=True))
    evening.brought = dict(evening.cash)


def next_step(evening):
    """Deal or act. The player's choice depends only on what they see."""
    if not evening.in_hand:
        return evening.deal(watching=evening.finished)
    if evening.to_act != HUMAN:
        return evening.act(evening.opponents_choice())
    view = evening.hand.view()
    chance = Random(str(view))
    return evening.act(chance.choice(view.legal) if view.legal else discard(view.cards[:2]))


def deal_to(evening, *hands, then=""):
    """Start a hand in which the seats get these cards, the last seat dealing."""
    held = [parse_cards(hand) for hand in hands]
    pack = [card for turn in zip(*held, strict=True) for card in turn] + list(parse_cards(then))
    pack += [card for card in PACK if card not in pack]
    stacks = [evening.cash[seat] if seat < len(hands) else None for seat in range(evening.ring)]
    evening.hands += 1
    variant, dealer = evening.latest_variant, len(hands) - 1
    evening.hand = Hand(variant, stacks, dealer, pack, evening.carried, number=evening.hands)
