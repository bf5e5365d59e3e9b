"""The suit symbols and where they go on the number cards."""

from tools.art.geometry import Shape, path

SUITS = "cdhs"

_HALVES = {
    "c": "M0 -50C13 -50 22.5 -40 22.5 -28C22.5 -20 18 -14 12 -8C17 -11 21 -12.5 27 -12.5"
    "C39 -12.5 48.5 -3 48.5 10S39 33 26 33C16 33 8 27 3.5 18C4 33 9 43 19 47.5V50H0",
    "d": "M0 -52Q17 -23 40 0Q17 23 0 52",
    "h": "M0 -26C3 -39 12 -47 24 -47C38 -47 47 -36 47 -21C47 5 16 22 0 49",
    "s": "M0 -51C13 -27 44 -13 44 11C44 25 35 33 24 33C15 33 8 28 3.5 20C4 34 9 43 18 47.5V50H0",
}


def pip(suit: str) -> Shape:
    """The symbol about the origin, 100 units tall."""
    return path(_HALVES[suit]).symmetric()


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(column, row) for row in rows for column in (-1, 1)]


LAYOUTS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -0.9), (0, 0.9)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _pairs(-1, 1),
    "5": [*_pairs(-1, 1), (0, 0)],
    "6": _pairs(-1, 0, 1),
    "7": [*_pairs(-1, 0, 1), (0, -0.5)],
    "8": [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "T": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}
"""Column and row of each pip, from -1 to 1."""
