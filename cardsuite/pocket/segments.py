"""The seven segments of a figure that is 1 high and about 0.6 wide, from its top left corner."""

_THICK, _GAP, _WIDE, _SLANT = 0.058, 0.014, 0.46, 0.09
_ENDS = {
    "a": (0, 1),
    "b": (1, 1 + 1j),
    "c": (1 + 1j, 1 + 2j),
    "d": (2j, 1 + 2j),
    "e": (1j, 2j),
    "f": (0, 1j),
    "g": (1j, 1 + 1j),
}
_FIGURES = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg"
LIT = {"-": "g", " ": "", **dict(zip("0123456789", _FIGURES.split(), strict=True))}


def outline(segment: str) -> list[complex]:
    """A bar with pointed ends."""
    start, end = (
        complex(at.real * _WIDE, _THICK + at.imag * (0.5 - _THICK)) for at in _ENDS[segment]
    )
    way = (end - start) / abs(end - start)
    start, end, along, across = (
        start + way * _GAP,
        end - way * _GAP,
        way * _THICK,
        way * _THICK * 1j,
    )
    corners = (
        *(start + along - across, start, start + along + across),
        *(end - along + across, end, end - along - across),
    )
    return [corner + _THICK + (1 - corner.imag) * _SLANT for corner in corners]
