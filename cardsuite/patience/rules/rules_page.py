"""A game's rules in words, written from the same data that is played by."""

from cardsuite.patience.rules.rulebook import Base, FaceUp, Gap, Rules, Suits, Turned, triangle

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_BUILD = {
    Suits.OTHER_COLOUR: "of the other colour: a red Six on a black Seven",
    Suits.SAME_COLOUR: "of the same colour: the Six of Hearts on either red Seven",
    Suits.OTHER_SUIT: "of any other suit: the Six of Hearts on any Seven but the Seven of Hearts",
    Suits.SAME_SUIT: "of the same suit: the Six of Hearts only on the Seven of Hearts",
    Suits.ANY: "of any suit: any Six on any Seven",
}
_RUN = {
    Suits.OTHER_COLOUR: " and their colours alternate",
    Suits.SAME_COLOUR: " and are all of one colour",
    Suits.OTHER_SUIT: " and no two neighbours share a suit",
    Suits.SAME_SUIT: " and are all of one suit",
    Suits.ANY: ", whatever their suits",
}
_BASE = {
    Base.ACES_MET: "An Ace met while dealing goes home, and the next card takes its place.",
    Base.ACES_HOME: "The Aces start on the foundations.",
    Base.NEXT_CARD: "The next card goes home and sets the base rank, which the foundations show.",
}


def rules_in_words(rules: Rules) -> dict[str, list[str]]:
    wraps = rules.base is Base.NEXT_CARD
    order = "from the base rank, going on from King to Ace" if wraps else "from Ace to King"
    columns = [f"A card goes on one that is a rank higher and {_BUILD[rules.build]}."]
    if wraps:
        columns.append(
            "A King goes on an Ace, unless the base is the Ace. "
            "Nothing goes on a card of the base rank."
        )
    highest = "a card of the rank below the base" if wraps else "a King"
    columns += [
        f"Cards lift together as a run if they descend{_RUN[rules.run]}. "
        "Any part of a run may move.",
        "A gap takes any card or run."
        if rules.gap is Gap.ANY
        else f"A gap takes only {highest}, alone or at the head of a run.",
    ]
    return {
        "The aim": [
            f"Send all 52 cards home to the four foundations, each built up in suit {order}. "
            "Cards go home singly, and a foundation's top card may come back to a column."
        ],
        "The deal": [" ".join(filter(None, (_columns(rules), _BASE.get(rules.base))))],
        "The columns": columns,
        "The stock": [_stock(rules)],
    }


def _columns(rules: Rules) -> str:
    count, lengths = len(rules.columns), ", ".join(map(str, rules.columns))
    if len(set(rules.columns)) == 1:
        lengths = str(rules.columns[0])
    elif rules.columns == triangle(count):
        lengths = f"1 to {count}"
    faces = "all face up" if rules.face_up is FaceUp.ALL else "with only the top card face up"
    return f"{_NUMBERS[count].title()} column{'s' * (count > 1)} of {lengths} cards, {faces}."


def _stock(rules: Rules) -> str:
    turns = f"A click on the stock turns {_NUMBERS[rules.turn]} card{'s' * (rules.turn > 1)} onto"
    if rules.turned is Turned.FIRST_COLUMN:
        return f"{turns} the first column, whatever lies there. There is no waste."
    if rules.passes == 1:
        return f"{turns} the waste, whose top card can be played. There is only one pass."
    passes = "any number of" if rules.passes is None else rules.passes
    return (
        f"{turns} the waste, whose top card can be played. A click on the empty stock turns "
        f"the waste over, unshuffled, for {passes} passes in all."
    )
