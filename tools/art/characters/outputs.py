"""Which character goes in which file."""

from tools.art.characters.layers import puppet
from tools.art.characters.people import PEOPLE


def drawings() -> dict[str, str]:
    """The text of each file, by its path from the repository's root."""
    return {
        f"resources/palace/characters/{name}.svg": puppet(person) for name, person in PEOPLE.items()
    }
