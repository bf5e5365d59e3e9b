"""Which character goes in which file."""

from tools.art.characters.people import PEOPLE
from tools.art.characters.puppet import puppet


def drawings() -> dict[str, str]:
    """The text of each file, by its path from the repository's root."""
    return {
        f"resources/palace/characters/{name}.svg": puppet(sitter, scenery)
        for name, (sitter, scenery) in PEOPLE.items()
    }
