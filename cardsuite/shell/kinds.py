"""The games under the headings of their kinds."""

from collections.abc import Iterable

from cardsuite.core.games import Game
from cardsuite.core.language import tr


def by_kind(games: Iterable[Game]) -> dict[str, list[Game]]:
    """Our kinds come first. A plugin's own kind is its own heading."""
    ours = {"patience": tr("Patience"), "poker": tr("Poker"), "casino": tr("Casino")}
    found: dict[str, list[Game]] = {heading: [] for heading in ours.values()}
    for game in games:
        kind = " ".join(game.kind.split())
        heading = ours.get(kind.casefold()) or kind[:1].upper() + kind[1:] or tr("Other")
        found.setdefault(heading, []).append(game)
    return {heading: games for heading, games in found.items() if games}
