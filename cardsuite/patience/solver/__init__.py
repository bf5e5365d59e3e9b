"""The patience solver. Importing this package loads neither NumPy nor Numba."""

from cardsuite.patience.rules.rulebook import Rules


def can_solve(rules: Rules) -> bool:
    """The search is made for one pack on like columns, with a stock and no other piles."""
    return rules.as_columns is not None
