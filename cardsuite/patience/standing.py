"""What the picker shows of a patience game."""

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.core.deals import numbered_deal
from cardsuite.core.games import Pictured, Standing
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.patience import saves
from cardsuite.patience.declaration import Patience
from cardsuite.patience.layout import Layout
from cardsuite.patience.rules.position import Position, deal
from cardsuite.patience.statistics import Ledger, clock_time


def standing(game: Patience, store: Store) -> Standing:
    """The table as it was left if a game is under way, and otherwise a fresh deal."""
    attempt, _ = saves.load(store, game)
    if attempt and attempt.under_way:
        position, clock = attempt.history.position, clock_time(attempt.milliseconds // 1000)
        home = sum(position.home)
        text = tr("{count} of 52 home · {time}", count=home, time=clock)
        return Standing(text, home / 52, _picture(position))
    tallies = Ledger(store, game).tallies(attempt).values()
    played, won = sum(each.played for each in tallies), sum(each.won for each in tallies)
    sample = deal(game.rules(), numbered_deal(sum(game.id.encode())))
    text = tr("{won} won of {played}", won=won, played=played) if played else ""
    return Standing(text, None, _picture(sample))


def _picture(position: Position) -> list[Pictured]:
    layout = Layout(position, 830, round(100 * CARD_SHAPE * 3.7), compact=True)
    unit = layout.card_width
    picture = []
    for pile in position.piles:
        x, y = layout.origin(pile)
        cards, spots = position.cards(pile), layout.spots(pile)
        if not cards:
            picture.append(Pictured("gap", x / unit, y / unit))
        for depth, (card, (x, y)) in enumerate(zip(cards, spots, strict=True)):
            if spots[depth + 1 : depth + 2] != [(x, y)]:
                face = "back" if depth < position.face_down(pile) else str(card)
                picture.append(Pictured(face, x / unit, y / unit))
    return picture
