"""The search for any game that sends cards home in suit, held to the rules in plain Python."""

import random
from functools import reduce
from itertools import islice, pairwise

import pytest

from cardsuite.core.cards import card_of, parse_card
from cardsuite.patience import (
    Gap,
    Lift,
    Suits,
    Turned,
    cell,
    column,
    foundations,
    reserve,
    stock,
    waste,
)
from cardsuite.patience.rules.moves import after, legal_moves, play
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.solver import Solution, family_of, general
from cardsuite.patience.solver.general import search
from cardsuite.patience.solver.general.costs import Weights
from cardsuite.patience.solver.general.states import PASSES_LEFT, encode, line_of
from cardsuite.patience.solver.general.tables import tables_of
from cardsuite.patience.solver.solving import solve_within
from cardsuite.patience.solver.tree import ROOT
from tests.patience.solver.unpruned import finished, hold_to_unpruned, unpruned_verdict
from tests.patience.support import GAMES, rules_of
from tests.patience.toy import KEEP

SUPPLIED = [GAMES[id].rules() for id in ("yukon", "canfield", "forty-thieves")]


def plugin_rules(chance):
    """Any rules that the family plays, with so few columns that small endings are often lost."""

    def column_rules():
        build = chance.choice(list(Suits))
        return {
            "build": build,
            "run": chance.choice((build, build, chance.choice(list(Suits)))),
            "gap": chance.choice(list(Gap)),
            "lift": chance.choice([Lift.RUN, Lift.RUN, Lift.BY_ROOM, Lift.ANY_CARD][: 5 - packs]),
        }

    while True:
        packs, turned = chance.choice((1, 1, 2)), chance.choice((*[Turned.WASTE] * 3, None, None))
        usual, mixed = column_rules(), chance.random() < 0.25
        piles = [reserve(x, 2, cards=1) for x in range(chance.choice((0, 1, 1, 2)))]
        piles += [
            column(x, 1, cards=1, **(column_rules() if mixed else usual))
            for x in range(chance.choice((1, 2, 2, 3, 3, 4)))
        ]
        cells = chance.choice((0, 0, 0, 0, 1, 2))
        piles += [cell(x, 3) for x in range(cells)]
        # `legal_moves` takes two cells to be alike, which they are not if one covers a pile.
        if len(piles) > 1 and cells < 2 and chance.random() < 0.25:
            lower, upper = sorted(chance.sample(range(len(piles)), 2))
            piles[lower] = piles[lower]._replace(covered_by=(upper,))
        take_back = chance.random() < 0.4
        piles += [p for n in range(packs) for p in foundations(2 + 4 * n, 0, take_back=take_back)]
        arguments = {"packs": packs, "turn": chance.randint(1, 3)}
        if turned:
            piles += [stock(0, 0), waste(1, 0)]
            arguments["passes"] = chance.choice((1, 1, 2, 3, 500, None, None))
        elif chance.random() < 0.5:
            piles.append(stock(0, 0))
            arguments["turned"] = Turned.FIRST_COLUMN
        else:
            piles[0] = piles[0]._replace(dealt=52 * packs - sum(p.dealt for p in piles[1:]))
        if any(pile.refilled for pile in piles) and piles[0].accepts.build:
            continue  # There is no reserve to refill from.
        if general.plays(rules := rules_of(piles=piles, **arguments)):
            return rules


def all_home(rules, base):
    piles = [[] for _ in rules.piles]
    for suit, foundations_of_suit in enumerate(rules.suit_foundations):
        for copy, pile in enumerate(foundations_of_suit):
            faces = (card_of(base + height, suit) for height in range(13))
            piles[pile] = [rules.cards[52 * copy + face.index] for face in faces]
    return piles


def ending(chance, rules, count):
    """A position with so many cards left, which lie anywhere."""
    base = chance.randrange(13)
    piles = all_home(rules, base)
    sources = chance.sample(rules.foundations, chance.randint(2, 4))
    places = [*rules.columns, *rules.columns, *rules.reserves]
    places += [pile for pile in (rules.stock, rules.stock, rules.waste) if pile is not None]
    cards = [piles[pile].pop() for pile in chance.choices(sources, k=count) if piles[pile]]
    # Higher cards tend to lie on lower ones, or nearly every ending would be won.
    cards.sort(key=lambda card: (card.rank - base) % 13 + 6 * chance.random())
    for pile in rules.cells:
        piles[pile].append(cards.pop(chance.randrange(len(cards))))
    for pile in rules.columns:
        if cards and (rules.piles[pile].refilled or chance.random() < 0.9):
            piles[pile].append(cards.pop(0))
    for card in cards:
        piles[chance.choice(places)].append(card)
    hidden = [0] * len(piles)
    for pile in rules.columns:
        if piles[pile] and chance.random() < 0.4:
            hidden[pile] = chance.randrange(len(piles[pile]))
    turnovers = chance.randrange(min(rules.passes or 1, 3))
    return Position(rules, base, tuple(map(tuple, piles)), tuple(hidden), turnovers)


def plugin_endings(chance):
    while True:
        rules = plugin_rules(chance)
        yield from (ending(chance, rules, chance.randint(8, 14)) for _ in range(5))


def exhaustive(position):
    """The verdict of the one search whose losses count, with no hasty one before it."""
    tables, root = tables_of(position.rules), encode(position)
    verdict, steps, states = finished(search.attempt(tables, root, Weights(away=1), False, 5000))
    return Solution(verdict, line_of(position, steps, states))


def test_verdicts_under_any_rules_are_those_of_an_unpruned_search():
    hold_to_unpruned(exhaustive, islice(plugin_endings(random.Random(1)), 5000), each=300)


@pytest.mark.parametrize(("rules", "count"), [*zip(SUPPLIED, (16, 16, 44), strict=True)])
def test_verdicts_of_the_supplied_games_are_those_of_an_unpruned_search(rules, count):
    chance = random.Random(2)
    endings = (ending(chance, rules, chance.randint(count - 4, count)) for _ in range(3000))
    hold_to_unpruned(lambda position: solve_within(position, 20_000)[0], endings, each=8)


def written_ending(columns, stock="", reserve="", **arguments):
    """Columns parted by `/`, with `|` after any face-down cards. All other cards are home."""
    texts = columns.split("/")
    arguments = {"take_back": False, "reserve": len(reserve.split())} | arguments
    rules = rules_of(columns=[1] * len(texts), **arguments)
    piles, hidden = all_home(rules, 0), [0] * len(rules.piles)
    texts += [" ".join(stock.split()[::-1]), reserve]
    for pile, text in zip((*rules.columns, rules.stock, *rules.reserves), texts, strict=False):
        hidden[pile] = len(text.split("|")[0].split()) * ("|" in text)
        for face in map(parse_card, text.replace("|", " ").split()):
            home = next(piles[n] for n in rules.foundations if face in [c.face for c in piles[n]])
            piles[pile].append(home.pop([card.face for card in home].index(face)))
    assert all(c.rank == n for pile in rules.foundations for n, c in enumerate(piles[pile]))
    return Position(rules, 0, tuple(map(tuple, piles)), tuple(hidden))


IN_SUIT = {"build": Suits.SAME_SUIT}
LANDS = {"turned": Turned.FIRST_COLUMN}
TRAPS = {
    "a card that is due needs it to carry others away": written_ending(
        "Jh Kc Ks / Kh Qc Qh", lift=Lift.ANY_CARD, build=Suits.OTHER_COLOUR
    ),
    "it must carry one that was dealt onto it": written_ending(
        "Ks Qs Js Kd Qd 9s | Jd Ts / Kh | Qh Kc", run=Suits.ANY, build=Suits.SAME_COLOUR
    ),
    "it must carry one that is turned onto it": written_ending(
        "Kh Qh Th | Qs Kc / Ks", stock="Jh 9h", run=Suits.ANY, **IN_SUIT, **LANDS
    ),
    "its twin needs the place": written_ending("Ks Ks Js | Qs Qh / Qs Kh", packs=2, **IN_SUIT),
    "taking it would regroup the stock": written_ending(
        "Qd | Jd", stock="Kc Qc Jc Td Kd", turn=3, passes=None, **IN_SUIT
    ),
    "a refill would be buried": written_ending(
        "Ks Th", stock="Kh Jh", reserve="Qh", gap=Gap.RESERVE, **IN_SUIT, **LANDS
    ),
}


@pytest.mark.parametrize("name", TRAPS)
def test_a_card_stays_in_play_if(name):
    assert unpruned_verdict(TRAPS[name]) == exhaustive(TRAPS[name]).verdict == "winnable"


def children(position, hasty, monkeypatch):
    """The steps from a position, with the states that they lead to."""
    grow, found = search._grow, []

    def grow_once(game, tree):
        tree.parent[ROOT + 1 :] = 0
        outcome = grow(game, tree._replace(plan=tree.plan._replace(pause=1)))
        found.extend((tree.step[n], tree.states[n]) for n in (tree.parent == ROOT).nonzero()[0])
        return outcome

    with monkeypatch.context() as patch:
        patch.setattr(search, "_grow", grow_once)
        next(search.attempt(tables_of(position.rules), encode(position), Weights(), hasty, 1))
    return found


def contents(state, piles):
    """What a state holds, but for the waste's size and the order of piles that start alike."""
    state = bytes(state)
    starts = state[10 : 12 + piles]
    cards = [state[start:end] for start, end in pairwise(starts)]
    assert not any(state[starts[-1] :])
    return state[PASSES_LEFT:10], [pile[:1] for pile in cards], sorted(cards)


def test_each_step_is_legal_and_leads_where_its_moves_do(monkeypatch):
    chance, steps = random.Random(3), 0
    starts = [deal_numbered(rules, 1) for rules in (*SUPPLIED, KEEP.rules())]
    for position in [*starts * 10, *islice(plugin_endings(chance), 400)]:
        for _ in range(chance.randrange(position.cards_left)):
            if moves := legal_moves(position):
                position = after(position, chance.choice(moves))
        if position.won:
            continue
        rules, piles = position.rules, tables_of(position.rules).talon
        for step, state in children(position, chance.random() < 0.3, monkeypatch):
            reached = reduce(play, line_of(position, [int(step)], [state]), position)
            assert contents(encode(reached), piles) == contents(state, piles), position
            assert rules.passes in (None, 500) or state[0] == len(reached.waste)
            steps += 1
    assert steps > 1000


@pytest.mark.parametrize("rules", [*SUPPLIED, KEEP.rules()])
def test_whole_deals_are_won(rules):
    assert family_of(rules) == "general"
    for number in range(1, 11):
        position = deal_numbered(rules, number)
        verdict, line = solve_within(position, 100_000)[0]
        if verdict == "winnable":
            assert reduce(play, line, position).won
            return
    raise AssertionError("none of ten deals was won")


def test_the_effort_depends_on_the_seed_and_on_nothing_else():
    position = deal_numbered(SUPPLIED[0], 1)
    first, again, other = (solve_within(position, 100_000, seed=seed) for seed in (1, 1, 2))
    assert first == again and first[1] != other[1]
