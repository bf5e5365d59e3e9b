"""The chances of poker hands.

`chances` and `strength` are plain Python. The other modules work on many hands at once with
NumPy, so import them only when first wanted. There, cards are arrays of `Card.index`, with a hand's
cards along the last axis. A set of cards is also one 64-bit mask, so that `|` joins sets and `&`
finds a card that two of them have.
"""
