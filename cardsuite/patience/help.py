"""The page that F1 shows for a patience game, written from the rules that it is played by."""

from collections.abc import Callable, Sequence

from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr, trn
from cardsuite.patience.controls import keys_in_words, mouse_in_words
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.notation import pile_name
from cardsuite.patience.rules.piles import FaceUp, Gap, Kind, Lift, Pile, Suits
from cardsuite.patience.rules.rulebook import Base, Home, Numbering, Rules, Turned, triangle
from cardsuite.patience.rules.scores import in_words
from cardsuite.patience.solver import can_solve

SOLVER = tr("With the solver")
_SOLVER_HELPS = [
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
]

HEADINGS = {
    Kind.FOUNDATION: tr("The aim"),
    Kind.COLUMN: tr("The columns"),
    Kind.CELL: tr("The cells"),
    Kind.RESERVE: tr("The reserve"),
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
        "Cards move together as a run if they descend and their colours alternate."
    ),
    Suits.SAME_COLOUR: tr(
        "Cards move together as a run if they descend and are all of one colour."
    ),
    Suits.OTHER_SUIT: tr(
        "Cards move together as a run if they descend and no two neighbours share a suit."
    ),
    Suits.SAME_SUIT: tr("Cards move together as a run if they descend and are all of one suit."),
    Suits.ANY: tr("Cards move together as a run if they descend, whatever their suits."),
}
_BASE = {
    Base.ACES_MET: tr("An Ace met while dealing goes home, and the next card takes its place."),
    Base.ACES_HOME: tr("The Aces start on the foundations."),
    Base.NEXT_CARD: tr(
        "The next card goes home and sets the base rank, which the foundations show."
    ),
}


def help_page(game: Declaration) -> RulesPage:
    rules = game.rules()
    page = rules_in_words(rules)
    scores = dict.fromkeys(game.rules(chosen).score for chosen in game.choices())
    if scoring := [in_words(score) for score in scores if score]:
        page[tr("The score")] = scoring
    if game.house_rules:
        lines = [
            tr(
                "One of these, by your choice in the options: {rules}.",
                rules="; ".join([group.label, *(rule.label for rule in group.house_rules)]),
            )
            for group in game.groups
        ]
        if labels := "; ".join(rule.label for rule in game.ungrouped):
            lines.insert(0, tr("Off unless you choose them in the options: {rules}.", rules=labels))
        page[tr("House rules")] = lines
    page[tr("With the mouse")] = mouse_in_words(rules)
    if can_solve(rules):
        page[SOLVER] = _SOLVER_HELPS
    return page | {tr("With the keyboard"): keys_in_words(rules)}


def rules_in_words(rules: Rules) -> dict[str, list[str]]:
    """Paragraphs under their headings."""
    page = {HEADINGS[Kind.FOUNDATION]: _aim(rules), tr("The deal"): [_deal(rules)]}
    if not rules.clears:
        cells = trn(
            "There is {count} cell, which holds any one card.",
            "There are {count} cells, each of which holds any one card.",
            len(rules.cells),
        )
        reserves = tr("The top card of a reserve can be played. Nothing goes on a reserve.")
        sections = {Kind.COLUMN: _columns(rules), Kind.CELL: [cells], Kind.RESERVE: [reserves]}
        for kind, paragraphs in sections.items():
            if piles := rules.of_kind(kind):
                covers = [_cover(rules, pile) for pile in piles if pile in rules.coverable]
                page[HEADINGS[kind]] = paragraphs + covers
    if rules.stock is not None:
        page[HEADINGS[Kind.STOCK]] = [" ".join(_stock(rules, rules.piles[rules.stock]))]
    return page


def _names(rules: Rules, piles: Sequence[int]) -> str:
    return ", ".join(pile_name(rules, pile) for pile in piles)


def _grouped(rules: Rules, kind: Kind, key: Callable[[Pile], object]) -> list[list[int]]:
    groups: dict[object, list[int]] = {}
    for pile in rules.of_kind(kind):
        groups.setdefault(key(rules.piles[pile]), []).append(pile)
    return list(groups.values())


def _aim(rules: Rules) -> list[str]:
    if rules.home is Home.IN_SUIT:
        return [_aim_in_suit(rules)]
    if rules.home is Home.WHOLE_SUITS:
        return [
            tr(
                "Build runs from King to Ace in one suit, {count} in all. Each goes home by itself "
                "as soon as it is complete. No single card goes home.",
                count=len(rules.foundations),
            )
        ]
    aim = tr(
        "Clear the layout, whatever is left in the stock. A card is free when nothing covers it."
    )
    if rules.home is Home.PAIRS:
        pairs = tr(
            "Remove two free cards that add up to 13, or a King alone. "
            "An Ace counts 1, a Jack 11 and a Queen 12."
        )
        return [aim, pairs]
    play = tr("A free card goes on the foundation if it is one rank higher or lower, in any suit.")
    if rules.home is Home.NEXT_RANK_WRAPPING:
        return [aim, " ".join((play, tr("King and Ace are neighbours.")))]
    return [aim, " ".join((play, tr("King and Ace are not neighbours.")))]


def _aim_in_suit(rules: Rules) -> str:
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
    if rules.takes_back:
        back = tr("Cards go home singly, and a foundation’s top card may come back to a column.")
    else:
        back = tr("Cards go home singly, and stay there.")
    return f"{aim} {back}"


def _deal(rules: Rules) -> str:
    sentences = [
        _columns_dealt([rules.piles[pile] for pile in group])
        for group in _grouped(rules, Kind.COLUMN, lambda pile: pile.face_up)
    ]
    if rules.suits != 4:
        sentences.append(
            tr("With one suit every card is a spade, and with two a spade or a heart.")
        )
    if rules.clears and rules.reserves:
        sentences += _rows_dealt(rules)
    elif len(rules.reserves) == 1:
        count = rules.piles[rules.reserves[0]].dealt
        sentences.append(
            trn("The reserve has {count} card.", "The reserve has {count} cards.", count)
        )
    else:
        for group in _grouped(rules, Kind.RESERVE, lambda pile: pile.dealt):
            count, names = rules.piles[group[0]].dealt, _names(rules, group)
            sentences.append(
                trn("{piles}: {count} card.", "{piles}: {count} cards.", count, piles=names)
            )
    if rules.base in _BASE:
        sentences.append(_BASE[rules.base])
    if rules.turned is Turned.FOUNDATION:
        sentences.append(tr("The next card starts the foundation."))
    if rules.numbering is Numbering.CLASSIC:
        sentences.append(tr("The deals have the numbers by which FreeCell players know them."))
    return " ".join(sentences)


def _rows_dealt(rules: Rules) -> list[str]:
    rows = _grouped(rules, Kind.RESERVE, lambda pile: pile.y)
    lengths = ", ".join(str(sum(rules.piles[pile].dealt for pile in row)) for row in rows)
    sentences = [tr("The layout has rows of {lengths} cards.", lengths=lengths)]
    covered = [rules.piles[pile] for pile in rules.coverable]
    if {len(pile.covered_by) for pile in covered} == {2}:
        sentences.append(tr("Each card is covered by the two below it."))
    if any(pile.face_up is not FaceUp.ALL for pile in covered):
        sentences.append(tr("A card lies face down until it is free."))
    return sentences


def _columns_dealt(piles: Sequence[Pile]) -> str:
    count, dealt = len(piles), tuple(pile.dealt for pile in piles)
    if set(dealt) == {1}:
        return trn(
            "There is {count} column of one card.", "There are {count} columns of one card.", count
        )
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
    if piles[0].face_up not in (FaceUp.TOP, 1):
        return trn(
            "There is {count} column of {lengths} cards, with the top {shown} face up.",
            "There are {count} columns of {lengths} cards, with the top {shown} face up.",
            count,
            lengths=lengths,
            shown=piles[0].face_up,
        )
    return trn(
        "There is {count} column of {lengths} cards, with only the top card face up.",
        "There are {count} columns of {lengths} cards, with only the top card face up.",
        count,
        lengths=lengths,
    )


def _columns(rules: Rules) -> list[str]:
    groups = _grouped(rules, Kind.COLUMN, lambda p: (p.accepts, p.run, p.lift, p.refilled))
    told = [_column(rules, rules.piles[group[0]]) for group in groups]
    if len(groups) == 1:
        return told[0]
    return [
        f"{_names(rules, group)}: {' '.join(paragraphs)}"
        for group, paragraphs in zip(groups, told, strict=True)
    ]


def _column(rules: Rules, pile: Pile) -> list[str]:
    wraps = rules.base is Base.NEXT_CARD
    assert pile.accepts.build and pile.run
    paragraphs = [_BUILD[pile.accepts.build]]
    if wraps:
        paragraphs.append(
            tr(
                "A King goes on an Ace, unless the base is the Ace. "
                "Nothing goes on a card of the base rank."
            )
        )
    if pile.lift is Lift.ANY_CARD:
        paragraphs.append(tr("Any face-up card moves with all that lies on it, in whatever order."))
    else:
        paragraphs.append(" ".join((_RUN[pile.run], tr("Any part of a run may move."))))
    if pile.lift is Lift.BY_ROOM:
        paragraphs.append(
            tr(
                "A run moves only if there is room to move it a card at a time. That is one card, "
                "and one more for each empty cell; each gap but the one that it goes into "
                "doubles it."
            )
            if rules.cells
            else tr(
                "A run moves only if there is room to move it a card at a time. That is one card, "
                "doubled for each gap but the one that it goes into."
            )
        )
    if pile.refilled:
        gap = tr(
            "The reserve fills a gap by itself. Once it is empty, a gap takes any card or run."
        )
    elif pile.accepts.gap is Gap.ANY:
        gap = tr("A gap takes any card or run.")
    elif wraps:
        gap = tr(
            "A gap takes only a card of the rank below the base, alone or at the head of a run."
        )
    elif pile.lift is Lift.ANY_CARD:
        gap = tr("A gap takes only a King, with all that lies on it.")
    else:
        gap = tr("A gap takes only a King, alone or at the head of a run.")
    return [*paragraphs, gap]


def _cover(rules: Rules, pile: int) -> str:
    name, covers = pile_name(rules, pile), _names(rules, rules.piles[pile].covered_by)
    return tr("{pile} is out of play while cards lie in: {covers}.", pile=name, covers=covers)


def _stock(rules: Rules, stock: Pile) -> tuple[str, str]:
    if rules.turned is Turned.EVERY_COLUMN:
        return tr("A click on the stock deals a card face up onto each column."), tr(
            "Every gap must be filled first, unless there are too few cards for that."
        )
    if rules.turned is Turned.FOUNDATION:
        return tr("A click on the stock turns its next card onto the foundation."), _passes(rules)
    if stock.lifts:
        free = tr(
            "The stock lies face up. Its top card and that of the waste are free, and may pair "
            "with each other. Turning the stock moves its top card to the waste."
        )
        return free, _passes(rules)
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
    return turns, _passes(rules)


def _passes(rules: Rules) -> str:
    if rules.passes is None:
        return tr(
            "A click on the empty stock turns the waste over, unshuffled, as often as you like."
        )
    return trn(
        "There is only one pass.",
        "A click on the empty stock turns the waste over, unshuffled, for {count} passes in all.",
        rules.passes,
    )
