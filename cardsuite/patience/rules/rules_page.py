"""A game's rules in words, written from the same data that is played by."""

from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.rulebook import Base, FaceUp, Gap, Rules, Suits, Turned, triangle

AIM, COLUMNS, STOCK = tr("The aim"), tr("The columns"), tr("The stock")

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


def rules_in_words(rules: Rules) -> dict[str, list[str]]:
    return {
        AIM: [" ".join(_aim(rules))],
        tr("The deal"): [" ".join(filter(None, (_deal(rules), _BASE.get(rules.base))))],
        COLUMNS: _columns(rules),
        STOCK: [" ".join(_stock(rules))],
    }


def _aim(rules: Rules) -> tuple[str, str]:
    if rules.base is Base.NEXT_CARD:
        aim = tr(
            "Send all 52 cards home to the four foundations, each built up in suit "
            "from the base rank, going on from King to Ace."
        )
    else:
        aim = tr(
            "Send all 52 cards home to the four foundations, each built up in suit "
            "from Ace to King."
        )
    return aim, tr("Cards go home singly, and a foundation’s top card may come back to a column.")


def _deal(rules: Rules) -> str:
    count, lengths = len(rules.columns), ", ".join(map(str, rules.columns))
    if len(set(rules.columns)) == 1:
        lengths = str(rules.columns[0])
    elif rules.columns == triangle(count):
        lengths = tr("1 to {most}", most=count)
    if rules.face_up is FaceUp.ALL:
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
    paragraphs, wraps = [_BUILD[rules.build]], rules.base is Base.NEXT_CARD
    if wraps:
        paragraphs.append(
            tr(
                "A King goes on an Ace, unless the base is the Ace. "
                "Nothing goes on a card of the base rank."
            )
        )
    paragraphs.append(" ".join((_RUN[rules.run], tr("Any part of a run may move."))))
    if rules.gap is Gap.ANY:
        gap = tr("A gap takes any card or run.")
    elif wraps:
        gap = tr(
            "A gap takes only a card of the rank below the base, alone or at the head of a run."
        )
    else:
        gap = tr("A gap takes only a King, alone or at the head of a run.")
    return [*paragraphs, gap]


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
