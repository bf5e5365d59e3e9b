"""Games, positions and winning lines for the patience tests."""

import json
from functools import reduce
from pathlib import Path

from cardsuite.core.cards import PACK, RANKS, card_of, parse_card, parse_cards, spell
from cardsuite.core.catalogue import Catalogue
from cardsuite.patience import Base, FaceUp, Gap, Patience, Suits, Turned
from cardsuite.patience.rules.moves import after
from cardsuite.patience.rules.notation import read_line, write_line
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.solver import klondike

GAMES = {game.id: game for game in Catalogue().games() if isinstance(game, Patience)}
ALL_VARIANTS = [(game.id, chosen) for game in GAMES.values() for chosen in game.choices()]
VARIANTS = [(id, chosen) for id, chosen in ALL_VARIANTS if klondike.plays(GAMES[id].rules(chosen))]
"""Those of Klondike's family."""


def dealt(id, number, house_rules=()):
    return deal_numbered(GAMES[id].rules(house_rules), number)


WRITTEN_WINS = {
    id: (win["deal"], win["moves"].split())
    for id, win in json.loads(Path(__file__).with_name("wins.json").read_text()).items()
}
WINS = {
    id: (number, read_line(dealt(id, number), spell(moves)))
    for id, (number, moves) in WRITTEN_WINS.items()
}


def columns_of(position):
    return [position.piles[pile] for pile in position.rules.columns]


def written(position, *moves):
    """A line in notation; nothing for a move that is None."""
    return spell(write_line(position, list(filter(None, moves))))


def played(position, text):
    return reduce(after, read_line(position, text), position)


def rules_of(**arguments):
    return Patience(id="guest", name="Guest", **arguments).rules()


def random_rules(chance, columns):
    """Any rules of Klondike's family for these columns."""
    build, turned = (
        chance.choice(list(Suits)),
        chance.choice([Turned.WASTE, Turned.FIRST_COLUMN, Turned.WASTE]),
    )
    return rules_of(
        columns=columns,
        face_up=chance.choice(list(FaceUp)),
        base=chance.choice(list(Base)),
        build=build,
        run=chance.choice((build, chance.choice(list(Suits)))),
        gap=chance.choice([Gap.KING, Gap.ANY]),
        turn=chance.randint(1, 3),
        turned=turned,
        passes=chance.choice((1, 1, 2, 3, 500, None)) if turned is Turned.WASTE else 1,
    )


def position_of(rules, columns, hidden, stock, waste, home, base=0, turnovers=0):
    """A position of a game of columns. `home` gives the foundations' heights."""
    cards = {rules.stock: stock, rules.waste: waste} | dict(
        zip(rules.columns, columns, strict=True)
    )
    for suit, pile in enumerate(rules.foundations):
        cards[pile] = tuple(card_of(base + rank, suit) for rank in range(home[suit]))
    face_down = dict(zip(rules.columns, hidden, strict=True))
    piles = range(len(rules.piles))
    counts = tuple(face_down.get(pile, 0) for pile in piles)
    return Position(rules, base, tuple(cards[pile] for pile in piles), counts, turnovers)


def laid_out(id, *columns, stock="", waste="", home=None, base="A", turnovers=0, house_rules=()):
    """A position from columns such as `Kd 2c | 9h 8s`, with `|` after the face-down cards.

    Unless `home` gives the foundations' heights, every card that is not named is home.
    """
    rules = GAMES[id].rules(house_rules)
    columns += ("",) * (len(rules.columns) - len(columns))
    piles = tuple(parse_cards(column.replace("|", " ")) for column in columns)
    hidden = tuple(len(column.split("|")[0].split()) if "|" in column else 0 for column in columns)
    stock, waste = parse_cards(stock)[::-1], parse_cards(waste)
    named = {card for pile in (*piles, stock, waste) for card in pile}
    home = home or tuple(sum(c.suit == s and c not in named for c in PACK) for s in range(4))
    return position_of(rules, piles, hidden, stock, waste, home, RANKS.index(base), turnovers)


def arranged(id, *columns, cells="", stock="", top="", home=(0,) * 4, house_rules=()):
    """Like `laid_out`, for any game with columns. Cards that are not named are off the table.

    `top` is the card on the one foundation of a game that clears.
    """
    rules = GAMES[id].rules(house_rules)
    unused = list(rules.cards)

    def take(text):
        faces = map(parse_card, text.replace("|", " ").split())
        return tuple(unused.pop([card.face for card in unused].index(face)) for face in faces)

    piles = dict(zip(rules.columns, map(take, columns), strict=False))
    piles |= dict(zip(rules.cells, map(take, cells.split()), strict=False))
    for suit, (pile, height) in enumerate(zip(rules.foundations, home, strict=False)):
        piles[pile] = take(top) + tuple(card_of(rank, suit) for rank in range(height))
    piles[rules.stock] = take(stock)[::-1]
    down = (len(column.split("|")[0].split()) * ("|" in column) for column in columns)
    hidden, every = dict(zip(rules.columns, down, strict=False)), range(len(rules.piles))
    counts = tuple(hidden.get(pile, 0) for pile in every)
    return Position(rules, 0, tuple(piles.get(pile, ()) for pile in every), counts)
