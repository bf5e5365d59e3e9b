"""What passes between the window and the solver's process: one JSON object to a line.

A question has an `id` and either a `position`, with `seconds` and `short`, or `rules` and a
`grade`, with `seconds`. Any line makes the question before it void. An answer repeats the `id`.
A solver that fails sends the cause as a `failure`, and ends.
"""

from enum import Enum

from cardsuite.core.cards import parse_cards, spell
from cardsuite.core.documents import Document
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules


def rules_to_send(rules: Rules) -> Document:
    return {
        key: each.value if isinstance(each, Enum) else each for key, each in rules._asdict().items()
    }


def received_rules(sent: Document) -> Rules:
    def value(key: str, kind: object) -> object:
        return kind(sent[key]) if isinstance(kind, type) and issubclass(kind, Enum) else sent[key]

    rules = Rules._make(value(key, kind) for key, kind in Rules.__annotations__.items())
    return rules._replace(columns=tuple(rules.columns))


def position_to_send(position: Position) -> Document:
    return position._asdict() | {
        "rules": rules_to_send(position.rules),
        "columns": list(map(spell, position.columns)),
        "stock": spell(position.stock),
        "waste": spell(position.waste),
    }


def received_position(sent: Document) -> Position:
    return Position(
        received_rules(sent["rules"]),
        sent["base"],
        tuple(map(parse_cards, sent["columns"])),
        tuple(sent["hidden"]),
        parse_cards(sent["stock"]),
        parse_cards(sent["waste"]),
        tuple(sent["home"]),
        sent["turnovers"],
    )
