"""Declaring a patience game and its house rules."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.games import Game, check_id
from cardsuite.core.language import tr
from cardsuite.patience.rules.piles import FaceUp, Gap, Pile, Suits, check_member
from cardsuite.patience.rules.rulebook import MOST_COLUMNS, Base, Columns, Rules, Turned


class _Arguments(NamedTuple):
    """The arguments of a declaration that a house rule can change."""

    piles: Sequence[Pile] | None
    columns: Sequence[int] | None
    face_up: FaceUp
    base: Base
    build: Suits | None
    run: Suits | None
    gap: Gap
    turn: int
    turned: Turned
    passes: int | None

    def rules(self, packs: int) -> Rules:
        column_rules = (self.columns, self.build, self.run, self.face_up, self.gap)
        if self.piles is None:
            piles = self._columns().piles(packs, self.turn, self.turned)
        elif column_rules != (None, None, None, FaceUp.TOP, Gap.KING):
            raise ValueError("with piles, each column gives its own face_up, build, run and gap")
        else:
            piles = tuple(self.piles)
        return Rules(piles, packs, self.base, self.turn, self.turned, self.passes).checked()

    def _columns(self) -> Columns:
        lengths = tuple(self.columns or ())
        if not 1 <= len(lengths) <= MOST_COLUMNS:
            raise ValueError(f"there must be 1 to {MOST_COLUMNS} columns, or a list of piles")
        check_member("build", self.build, Suits)
        assert self.build
        return Columns(lengths, self.face_up, self.build, self.run or self.build, self.gap)


class HouseRule:
    """An optional change to a game: `changes` are rule arguments of `Patience`."""

    def __init__(self, id: str, label: str, **changes: Any) -> None:
        if unknown := changes.keys() - set(_Arguments._fields):
            raise ValueError(f"a house rule cannot change {', '.join(sorted(unknown))}")
        for name in changes.keys() & {"columns", "piles"}:
            changes[name] = tuple(changes[name])
        self.id = check_id("the house rule", id)
        self.label = str(label)
        self.changes = changes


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
        piles: Sequence[Pile] | None = None,
        columns: Sequence[int] | None = None,
        face_up: FaceUp = FaceUp.TOP,
        base: Base = Base.ACE,
        build: Suits | None = None,
        run: Suits | None = None,
        gap: Gap = Gap.KING,
        turn: int = 1,
        turned: Turned = Turned.WASTE,
        passes: int | None = 1,
        house_rules: Sequence[HouseRule] = (),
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
        plain = _Arguments(
            piles=None if piles is None else tuple(piles),
            columns=None if columns is None else tuple(columns),
            face_up=face_up,
            base=base,
            build=build,
            run=run or build,
            gap=gap,
            turn=turn,
            turned=turned,
            passes=passes,
        )
        self._rules_by_choice: dict[frozenset[str], Rules] = {}
        for chosen in self.choices():
            arguments = plain
            for rule in chosen:
                arguments = arguments._replace(**self.house_rules[rule].changes)
            self._rules_by_choice[frozenset(chosen)] = arguments.rules(packs)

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
