"""The page that F1 shows for a patience game, written from the rules that it is played by."""

from collections.abc import Callable, Sequence

from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.notation import pile_name
from cardsuite.patience.rules.piles import FaceUp, Gap, Kind, Pile, Suits
from cardsuite.patience.rules.rulebook import Base, Rules, Turned, triangle
from cardsuite.patience.solver import can_solve

SOLVER = tr("With the solver")
_KEYBOARD = tr("With the keyboard")
_PLAYING = {
    tr("With the mouse"): [
        tr(
            "Drag a card or a run to its place. A double-click sends a card home, "
            "and a right-click shows where a card can go."
        )
    ],
    SOLVER: [
        tr(
            "New Game offers deals that can be won, in three grades, and a deal of the day. Hint "
            "uses only the cards that you have seen; Winning Move and Can This Be Won? ask the "
            "solver."
        ),
        tr(
            "Rewind goes back to the last position that could be won, Review marks the move that "
            "lost the game, and Show Me plays it out. The solver sees the face-down cards, so a "
            "win with its help is counted as aided."
        ),
    ],
    _KEYBOARD: [
        tr(
            "The arrow keys move the gold frame. Space picks cards up and puts them down, "
            "Enter sends them to their best place, and Esc lets go."
        ),
        tr(
            "1 to 9 pick up from that column or put down on it, and W picks up from the waste. "
            "F sends a card home, D turns the stock and H gives a hint."
        ),
    ],
}


HEADINGS = {
    Kind.FOUNDATION: tr("The aim"),
    Kind.COLUMN: tr("The columns"),
    Kind.CELL: tr("The cells"),
    Kind.RESERVE: tr("The reserves"),
    Kind.STOCK: tr("The stock"),
    Kind.WASTE: tr("The stock"),
}
"""The section that tells of each kind of pile."""

_BUILD = {
    Suits.OTHER_COLOUR: tr(
        "A card goes on one that is a rank higher and of the other colour: "
        "a red Six on a black Seven."
    ),
    Suits.SAME_COLOUR: tr(
        "A card goes on one that is a rank higher and of the same colour: "
        "the Six of Hearts on either red Seven."
    ),
    Suits.OTHER_SUIT: tr(
        "A card goes on one that is a rank higher and of any other suit: "
        "the Six of Hearts on any Seven but the Seven of Hearts."
    ),
    Suits.SAME_SUIT: tr(
        "A card goes on one that is a rank higher and of the same suit: "
        "the Six of Hearts only on the Seven of Hearts."
    ),
    Suits.ANY: tr(
        "A card goes on one that is a rank higher and of any suit: any Six on any Seven."
    ),
}
_RUN = {
    Suits.OTHER_COLOUR: tr(
        "Cards lift together as a run if they descend and their colours alternate."
    ),
    Suits.SAME_COLOUR: tr(
        "Cards lift together as a run if they descend and are all of one colour."
    ),
    Suits.OTHER_SUIT: tr(
        "Cards lift together as a run if they descend and no two neighbours share a suit."
    ),
    Suits.SAME_SUIT: tr("Cards lift together as a run if they descend and are all of one suit."),
    Suits.ANY: tr("Cards lift together as a run if they descend, whatever their suits."),
}
_BASE = {
    Base.ACES_MET: tr("An Ace met while dealing goes home, and the next card takes its place."),
    Base.ACES_HOME: tr("The Aces start on the foundations."),
    Base.NEXT_CARD: tr(
        "The next card goes home and sets the base rank, which the foundations show."
    ),
}


def help_page(game: Declaration) -> RulesPage:
    page = rules_in_words(game.rules())
    if game.house_rules:
        labels = "; ".join(rule.label for rule in game.house_rules.values())
        page[tr("House rules")] = [
            tr("Off unless you choose them in the options: {rules}.", rules=labels)
        ]
    page |= _PLAYING
    if game.rules().cells:
        page[_KEYBOARD] = [*page[_KEYBOARD], tr("C puts a card in a cell.")]
    if not can_solve(game.rules()):
        del page[SOLVER]
    return page


def rules_in_words(rules: Rules) -> dict[str, list[str]]:
    """Paragraphs under their headings."""
    cells = trn(
        "There is {count} cell, which holds any one card.",
        "There are {count} cells, each of which holds any one card.",
        len(rules.cells),
    )
    reserves = tr("The top card of a reserve can be played. Nothing goes on a reserve.")
    sections = {
        Kind.COLUMN: _columns(rules),
        Kind.CELL: [cells],
        Kind.RESERVE: [reserves],
        Kind.STOCK: [" ".join(_stock(rules))],
    }
    page = {HEADINGS[Kind.FOUNDATION]: [_aim(rules)], tr("The deal"): [_deal(rules)]}
    for kind, paragraphs in sections.items():
        if piles := rules.of_kind(kind):
            covers = [_cover(rules, pile) for pile in piles if pile in rules.coverable]
            page[HEADINGS[kind]] = paragraphs + covers
    return page


def _names(rules: Rules, piles: Sequence[int]) -> str:
    return ", ".join(pile_name(rules, pile) for pile in piles)


def _grouped(rules: Rules, kind: Kind, key: Callable[[Pile], object]) -> list[list[int]]:
    groups: dict[object, list[int]] = {}
    for pile in rules.of_kind(kind):
        groups.setdefault(key(rules.piles[pile]), []).append(pile)
    return list(groups.values())


def _aim(rules: Rules) -> str:
    if rules.packs == 2 and rules.base is Base.NEXT_CARD:
        aim = tr(
            "Send the 104 cards of two packs home to the eight foundations, each built up in suit "
            "from the base rank, going on from King to Ace."
        )
    elif rules.packs == 2:
        aim = tr(
            "Send the 104 cards of two packs home to the eight foundations, each built up in suit "
            "from Ace to King."
        )
    elif rules.base is Base.NEXT_CARD:
        aim = tr(
            "Send all 52 cards home to the four foundations, each built up in suit "
            "from the base rank, going on from King to Ace."
        )
    else:
        aim = tr(
            "Send all 52 cards home to the four foundations, each built up in suit "
            "from Ace to King."
        )
    if any(rules.piles[pile].lifts for pile in rules.foundations):
        back = tr("Cards go home singly, and a foundation’s top card may come back to a column.")
    else:
        back = tr("Cards go home singly, and stay there.")
    return f"{aim} {back}"


def _deal(rules: Rules) -> str:
    sentences = [
        _columns_dealt([rules.piles[pile] for pile in group])
        for group in _grouped(rules, Kind.COLUMN, lambda pile: pile.face_up)
    ]
    for group in _grouped(rules, Kind.RESERVE, lambda pile: pile.dealt):
        count, names = rules.piles[group[0]].dealt, _names(rules, group)
        sentences.append(
            trn("{piles}: {count} card.", "{piles}: {count} cards.", count, piles=names)
        )
    if rules.base in _BASE:
        sentences.append(_BASE[rules.base])
    return " ".join(sentences)


def _columns_dealt(piles: Sequence[Pile]) -> str:
    count, dealt = len(piles), tuple(pile.dealt for pile in piles)
    lengths = ", ".join(map(str, dealt))
    if len(set(dealt)) == 1:
        lengths = str(dealt[0])
    elif dealt == triangle(count):
        lengths = tr("1 to {most}", most=count)
    if piles[0].face_up is FaceUp.ALL:
        return trn(
            "There is {count} column of {lengths} cards, all face up.",
            "There are {count} columns of {lengths} cards, all face up.",
            count,
            lengths=lengths,
        )
    return trn(
        "There is {count} column of {lengths} cards, with only the top card face up.",
        "There are {count} columns of {lengths} cards, with only the top card face up.",
        count,
        lengths=lengths,
    )


def _columns(rules: Rules) -> list[str]:
    groups = _grouped(rules, Kind.COLUMN, lambda pile: (pile.accepts, pile.run))
    told = [_column(rules.piles[group[0]], rules.base is Base.NEXT_CARD) for group in groups]
    if len(groups) == 1:
        return told[0]
    return [
        f"{_names(rules, group)}: {' '.join(paragraphs)}"
        for group, paragraphs in zip(groups, told, strict=True)
    ]


def _column(pile: Pile, wraps: bool) -> list[str]:
    assert pile.accepts.build and pile.run
    paragraphs = [_BUILD[pile.accepts.build]]
    if wraps:
        paragraphs.append(
            tr(
                "A King goes on an Ace, unless the base is the Ace. "
                "Nothing goes on a card of the base rank."
            )
        )
    paragraphs.append(" ".join((_RUN[pile.run], tr("Any part of a run may move."))))
    if pile.accepts.gap is Gap.ANY:
        gap = tr("A gap takes any card or run.")
    elif wraps:
        gap = tr(
            "A gap takes only a card of the rank below the base, alone or at the head of a run."
        )
    else:
        gap = tr("A gap takes only a King, alone or at the head of a run.")
    return [*paragraphs, gap]


def _cover(rules: Rules, pile: int) -> str:
    name, covers = pile_name(rules, pile), _names(rules, rules.piles[pile].covered_by)
    return tr("{pile} is out of play while cards lie in: {covers}.", pile=name, covers=covers)


def _stock(rules: Rules) -> tuple[str, str]:
    if rules.turned is Turned.FIRST_COLUMN:
        turns = trn(
            "A click on the stock turns one card onto the first column, whatever lies there.",
            "A click on the stock turns {count} cards onto the first column, whatever lies there.",
            rules.turn,
        )
        return turns, tr("There is no waste.")
    turns = trn(
        "A click on the stock turns one card onto the waste, whose top card can be played.",
        "A click on the stock turns {count} cards onto the waste, whose top card can be played.",
        rules.turn,
    )
    if rules.passes is None:
        return turns, tr(
            "A click on the empty stock turns the waste over, unshuffled, as often as you like."
        )
    return turns, trn(
        "There is only one pass.",
        "A click on the empty stock turns the waste over, unshuffled, for {count} passes in all.",
        rules.passes,
    )
