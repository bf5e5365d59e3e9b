"""Poker arithmetic on many hands at once. It needs NumPy, so import it only when first wanted.

Cards are arrays of `Card.index`, with a hand's cards along the last axis. A set of cards is also
one 64-bit mask, so that `|` joins sets and `&` finds a card that two of them have.

- `masks`: between cards, arrays and masks
- `evaluation`: what hands are worth, and who gets the pot
- `dealing`: the unseen cards, sampled or in every combination
- `equity`, `prospects`: the figures that the table and the Odds window show
"""
