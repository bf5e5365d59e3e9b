"""The chances of poker hands.

`chances`, `draw_strength` and `preflop` are plain Python. The rest work on many hands at once with
NumPy, so import them only when first wanted. There, cards are arrays of `Card.index`, with a hand's
cards along the last axis. A set of cards is also one 64-bit mask, so that `|` joins sets and `&`
finds a card that two of them have.
"""
