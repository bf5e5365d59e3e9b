"""Games, positions and winning lines for the patience tests."""

import json
from pathlib import Path

from cardsuite.core.cards import PACK, RANKS, card_of, parse_cards, spell
from cardsuite.core.catalogue import Catalogue
from cardsuite.patience import Base, FaceUp, Gap, Patience, Suits, Turned
from cardsuite.patience.rules.notation import read_line, write_line
from cardsuite.patience.rules.position import Position, deal_numbered

GAMES = {game.id: game for game in Catalogue().games() if isinstance(game, Patience)}
VARIANTS = [(game.id, chosen) for game in GAMES.values() for chosen in game.choices()]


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


def rules_of(**arguments):
    return Patience(id="guest", name="Guest", **arguments).rules()


def random_rules(chance, columns):
    """Any rules that a plugin can declare for these columns."""
    build, turned = chance.choice(list(Suits)), chance.choice([*Turned, Turned.WASTE])
    return rules_of(
        columns=columns,
        face_up=chance.choice(list(FaceUp)),
        base=chance.choice(list(Base)),
        build=build,
        run=chance.choice((build, chance.choice(list(Suits)))),
        gap=chance.choice(list(Gap)),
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
