"""Games, positions and winning lines for the patience tests."""

import json
from itertools import combinations
from pathlib import Path

from cardsuite.core.cards import PACK, RANKS, parse_cards
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.deals import numbered_deal
from cardsuite.patience import Patience
from cardsuite.patience.rules.moves import parse_moves
from cardsuite.patience.rules.position import Position, deal

GAMES = {game.id: game for game in Catalogue().games() if isinstance(game, Patience)}
VARIANTS = [
    (game.id, chosen)
    for game in GAMES.values()
    for count in range(len(game.house_rules) + 1)
    for chosen in combinations(game.house_rules, count)
]
WINS = {
    id: (win["deal"], parse_moves(win["moves"]))
    for id, win in json.loads(Path(__file__).with_name("wins.json").read_text()).items()
}


def dealt(id, number, house_rules=()):
    return deal(GAMES[id].rules(house_rules), numbered_deal(number))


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
    return Position(rules, RANKS.index(base), piles, hidden, stock, waste, home, turnovers)
