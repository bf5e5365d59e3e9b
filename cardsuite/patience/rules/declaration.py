"""Declaring a patience game and its house rules."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any, NamedTuple, cast

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.games import Game, check_id
from cardsuite.core.language import tr
from cardsuite.patience.rules.piles import (
    FaceUp,
    Gap,
    Pile,
    Suits,
    column,
    foundations,
    stock,
    waste,
)
from cardsuite.patience.rules.rulebook import MOST_COLUMNS, Base, Rules, Turned


class _Arguments(NamedTuple):
    """The arguments of a declaration that a house rule can change."""

    piles: Sequence[Pile] | None = None
    columns: Sequence[int] | None = None
    face_up: FaceUp = FaceUp.TOP
    base: Base = Base.ACE
    build: Suits | None = None
    run: Suits | None = None
    gap: Gap = Gap.KING
    turn: int = 1
    turned: Turned = Turned.WASTE
    passes: int | None = 1

    def rules(self, packs: int) -> Rules:
        column_rules = (self.columns, self.build, self.run, self.face_up, self.gap)
        if self.piles is not None and column_rules != (None, None, None, FaceUp.TOP, Gap.KING):
            raise ValueError("with piles, each column gives its own face_up, build, run and gap")
        piles = self._row_of_columns(packs) if self.piles is None else self.piles
        return Rules(tuple(piles), packs, self.base, self.turn, self.turned, self.passes)

    def _row_of_columns(self, packs: int) -> list[Pile]:
        """Like columns, under a stock, its waste and the foundations."""
        lengths, has_waste = self.columns or (), self.turned is Turned.WASTE
        if not 1 <= len(lengths) <= MOST_COLUMNS:
            raise ValueError(f"there must be 1 to {MOST_COLUMNS} columns, or a list of piles")
        # A waste that is fanned out takes the room of two piles.
        width = max(len(lengths), 4 * packs + (3 if has_waste and self.turn != 1 else 2))
        piles = [stock(0, 0), waste(1, 0)] if has_waste else [stock(0, 0)]
        for x in range(width - 4 * packs, width, 4):
            piles += foundations(x, 0)
        left, build = (width - len(lengths)) / 2, cast(Suits, self.build)
        first = column(0, 1, cards=0, build=build, run=self.run, gap=self.gap, face_up=self.face_up)
        return piles + [first._replace(x=left + n, dealt=dealt) for n, dealt in enumerate(lengths)]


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


class Declaration(Game):
    """A patience game's name and rules. docs/plugins.md describes each argument."""

    def __init__(
        self,
        *,
        id: str,
        name: str,
        summary: str = "",
        felt: str = "#1d6b45",
        packs: int = 1,
        house_rules: Sequence[HouseRule] = (),
        **arguments: Any,
    ) -> None:
        super().__init__(
            id=id,
            name=name,
            kind="patience",
            opens="cardsuite.patience.ui.view:PatienceView",
            summary=summary,
            felt=felt,
            manual="patience",
        )
        if type(packs) is not int or packs not in (1, 2):
            raise ValueError("packs must be 1 or 2")
        self.house_rules = {rule.id: rule for rule in house_rules}
        if len(self.house_rules) < len(house_rules):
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
        counts = range(len(self.house_rules) + 1)
        return [chosen for count in counts for chosen in combinations(self.house_rules, count)]

    def rules(self, house_rules: Collection[str] = ()) -> Rules:
        """The rules with some house rules in force."""
        for id in house_rules:
            if id not in self.house_rules:
                fault = tr("{game} has no house rule {id}; it has {known}")
                known = ", ".join(self.house_rules) or tr("none")
                raise BadInputError(fault.format(game=self.name, id=quoted(id), known=known))
        return self._rules_by_choice[frozenset(house_rules)]
