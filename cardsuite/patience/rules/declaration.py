"""Declaring a patience game and its house rules."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.games import Game, check_id
from cardsuite.core.language import tr
from cardsuite.patience.rules.piles import (
    HIGHEST,
    Accepts,
    FaceUp,
    Gap,
    Kind,
    Lift,
    Pile,
    Suits,
    cell,
    column,
    foundations,
    reserve,
    stock,
    waste,
)
from cardsuite.patience.rules.rulebook import (
    MOST_COLUMNS,
    Base,
    Home,
    Numbering,
    Rules,
    Score,
    Turned,
)

_FOUNDATION_TAKES = {
    Home.WHOLE_SUITS: Accepts(),
    Home.NEXT_RANK: Accepts(build=Suits.ANY, steps=(-1, 1)),
    Home.NEXT_RANK_WRAPPING: Accepts(build=Suits.ANY, steps=(-HIGHEST, -1, 1, HIGHEST)),
    Home.PAIRS: Accepts(heights=(HIGHEST,)),
}
_OF_A_ROW = ("columns", "face_up", "build", "run", "lift", "gap", "cells", "reserve", "take_back")
"""The arguments that a list of piles replaces."""


class _Arguments(NamedTuple):
    """The arguments of a declaration that a house rule can change."""

    piles: Sequence[Pile] | None = None
    columns: Sequence[int] | None = None
    face_up: FaceUp | int = FaceUp.TOP
    build: Suits | None = None
    run: Suits | None = None
    lift: Lift = Lift.RUN
    gap: Gap = Gap.KING
    cells: int = 0
    reserve: int = 0
    take_back: bool = True
    suits: int = 4
    base: Base = Base.ACE
    home: Home = Home.IN_SUIT
    turn: int = 1
    turned: Turned = Turned.WASTE
    passes: int | Mapping[int, int] | None = 1
    numbering: Numbering = Numbering.USUAL
    score: Score | None = None

    def rules(self, packs: int) -> Rules:
        if self.piles is None:
            piles = self._row_of_columns(packs)
        elif all(getattr(self, name) == self._field_defaults[name] for name in _OF_A_ROW):
            piles = list(self.piles)
        else:
            raise ValueError(
                f"with piles, each column gives its own rules, not {', '.join(_OF_A_ROW)}"
            )
        for index, pile in enumerate(piles):
            if self.home in _FOUNDATION_TAKES and getattr(pile, "kind", None) is Kind.FOUNDATION:
                piles[index] = pile._replace(accepts=_FOUNDATION_TAKES[self.home], lifts=False)
        passes = self.passes.get(self.turn, 0) if isinstance(self.passes, Mapping) else self.passes
        others = (self.home, self.suits, self.numbering, self.score)
        return Rules(tuple(piles), packs, self.base, self.turn, self.turned, passes, *others)

    def _row_of_columns(self, packs: int) -> list[Pile]:
        """Like columns beside any reserve, under the stock, its waste, cells and foundations."""
        lengths, cells = self.columns or (), self.cells
        if not 1 <= len(lengths) <= MOST_COLUMNS:
            raise ValueError(f"there must be 1 to {MOST_COLUMNS} columns, or a list of piles")
        if any(type(count) is not int or count < 0 for count in (*lengths, cells, self.reserve)):
            raise ValueError("columns, cells and reserve must be counts")
        piles, left = [], 0
        if sum(lengths) + self.reserve < 52 * packs or self.turned is not Turned.WASTE:
            has_waste = self.turned is Turned.WASTE
            piles = [stock(0, 0), waste(1, 0)] if has_waste else [stock(0, 0)]
            # A waste that is fanned out takes the room of two piles.
            left = 3 if has_waste and self.turn != 1 else 2
        piles += [cell(left + n, 0) for n in range(cells)]
        width = max(
            len(lengths) + 2 * bool(self.reserve), left + cells + 4 * packs + 0.3 * bool(cells)
        )
        for pack in range(packs, 0, -1):
            piles += foundations(width - 4 * pack, 0, take_back=self.take_back)
        if self.reserve:
            piles.append(reserve(0, 1, cards=self.reserve))
        start = (width - len(lengths)) / (1 if self.reserve else 2)
        rules = {name: getattr(self, name) for name in ("build", "run", "lift", "gap", "face_up")}
        columns = [column(start + n, 1, cards=k, **rules) for n, k in enumerate(lengths)]
        if not (cells or self.reserve) and (not left or self.turned is Turned.EVERY_COLUMN):
            return _side_by_side(piles, columns)
        return piles + columns


def _side_by_side(others: Sequence[Pile], columns: Sequence[Pile]) -> list[Pile]:
    """Columns of the table's whole height, with any stock and the foundations at their right."""
    stocks = [0.0] * (others[0].kind is Kind.STOCK)
    count = len(others) - len(stocks)
    top = 1.35 * len(stocks)
    ys = stocks + [top + n * (2.8 - top) / (count - 1) for n in range(count)]
    side = [pile._replace(x=len(columns) + 0.1, y=y) for pile, y in zip(others, ys, strict=True)]
    return side + [pile._replace(x=x, y=0) for x, pile in enumerate(columns)]


def _with_tuples(arguments: dict[str, Any]) -> dict[str, Any]:
    """The piles or the columns may be a generator, and are read for each choice of house rules."""
    given = [name for name in ("piles", "columns") if arguments.get(name) is not None]
    return arguments | {name: tuple(arguments[name]) for name in given}


class HouseRule:
    """An optional change to a game: `changes` are rule arguments of `Patience`."""

    def __init__(self, id: str, label: str, **changes: Any) -> None:
        if unknown := changes.keys() - set(_Arguments._fields):
            raise ValueError(f"a house rule cannot change {', '.join(sorted(unknown))}")
        self.id = check_id("the house rule", id)
        self.label = str(label)
        self.changes = _with_tuples(changes)


class OneOf:
    """House rules that exclude each other. `label` names the game without any of them."""

    def __init__(self, label: str, *house_rules: HouseRule) -> None:
        self.label = str(label)
        self.house_rules = house_rules


class Declaration(Game):
    """A patience game's name and rules. docs/plugins.md describes each argument."""

    def __init__(
        self,
        *,
        id: str,
        name: str,
        summary: str = "",
        other_names: Sequence[str] = (),
        felt: str = "#1d6b45",
        packs: int = 1,
        house_rules: Sequence[HouseRule | OneOf] = (),
        **arguments: Any,
    ) -> None:
        super().__init__(
            id=id,
            name=name,
            kind="patience",
            opens="cardsuite.patience.ui.view:PatienceView",
            summary=summary,
            other_names=other_names,
            felt=felt,
            manual="patience",
        )
        if type(packs) is not int or packs not in (1, 2):
            raise ValueError("packs must be 1 or 2")
        self.groups = [each for each in house_rules if isinstance(each, OneOf)]
        self.ungrouped = [each for each in house_rules if not isinstance(each, OneOf)]
        self._alternatives = [
            each.house_rules if isinstance(each, OneOf) else (each,) for each in house_rules
        ]
        self.house_rules = {rule.id: rule for rules in self._alternatives for rule in rules}
        if len(self.house_rules) < sum(map(len, self._alternatives)):
            raise ValueError("two house rules have the same id")
        plain = _with_tuples(arguments) | {"run": arguments.get("run") or arguments.get("build")}
        self._rules_by_choice: dict[frozenset[str], Rules] = {}
        for chosen in self.choices():
            changed: dict[str, Any] = plain
            for rule in chosen:
                changed = changed | self.house_rules[rule].changes
            self._rules_by_choice[frozenset(chosen)] = _Arguments(**changed).rules(packs)

    def choices(self) -> list[tuple[str, ...]]:
        """Every choice of house rules, by their ids."""
        picks = product(*([None, *rules] for rules in self._alternatives))
        return sorted((tuple(rule.id for rule in pick if rule) for pick in picks), key=len)

    def rules(self, house_rules: Collection[str] = ()) -> Rules:
        """The rules with some house rules in force."""
        for id in house_rules:
            if id not in self.house_rules:
                fault = tr("{game} has no house rule {id}; it has {known}")
                known = ", ".join(self.house_rules) or tr("none")
                raise BadInputError(fault.format(game=self.name, id=quoted(id), known=known))
        for group in self.groups:
            if len(ids := [rule.id for rule in group.house_rules if rule.id in house_rules]) > 1:
                fault = tr("the house rules {one} and {other} exclude each other")
                raise BadInputError(fault.format(one=ids[0], other=ids[1]))
        return self._rules_by_choice[frozenset(house_rules)]
