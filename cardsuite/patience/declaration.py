"""Declaring a patience game."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.games import Game, Imported, RulesPage, Standing, check_id
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.patience.rules.rulebook import Base, FaceUp, Gap, Rules, Suits, Turned


class HouseRule:
    """An optional change to a game: `changes` are rule arguments of `Patience`."""

    def __init__(self, id: str, label: str, **changes: Any) -> None:
        if unknown := changes.keys() - set(Rules._fields):
            raise ValueError(f"a house rule cannot change {', '.join(sorted(unknown))}")
        if "columns" in changes:
            changes["columns"] = tuple(changes["columns"])
        self.id = check_id("the house rule", id)
        self.label = str(label)
        self._changes = changes

    def _applied(self, rules: Rules) -> Rules:
        return rules._replace(**self._changes).checked()


class Patience(Game):
    """A patience game. docs/plugins.md describes each argument."""

    def __init__(
        self,
        *,
        id: str,
        name: str,
        columns: Sequence[int],
        build: Suits,
        summary: str = "",
        felt: str = "#1d6b45",
        face_up: FaceUp = FaceUp.TOP,
        base: Base = Base.ACE,
        run: Suits | None = None,
        gap: Gap = Gap.KING,
        turn: int = 1,
        turned: Turned = Turned.WASTE,
        passes: int | None = 1,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        opens = "cardsuite.patience.ui.view:PatienceView"
        super().__init__(
            id=id,
            name=name,
            kind="patience",
            opens=opens,
            summary=summary,
            felt=felt,
            manual="patience",
        )
        rules = Rules(tuple(columns), face_up, base, build, run or build, gap, turn, turned, passes)
        self._plain_rules = rules.checked()
        self.house_rules = {rule.id: rule for rule in house_rules}
        if len(self.house_rules) < len(house_rules):
            raise ValueError("two house rules have the same id")
        for chosen in range(2 ** len(house_rules)):
            self.rules([rule.id for bit, rule in enumerate(house_rules) if chosen >> bit & 1])

    def rules(self, house_rules: Collection[str] = ()) -> Rules:
        """The rules with some house rules in force."""
        for id in house_rules:
            if id not in self.house_rules:
                fault = tr("{game} has no house rule {id}; it has {known}")
                known = ", ".join(self.house_rules) or tr("none")
                raise BadInputError(fault.format(game=self.name, id=quoted(id), known=known))
        rules = self._plain_rules
        for rule in self.house_rules.values():
            if rule.id in house_rules:
                rules = rule._applied(rules)
        return rules

    def rules_page(self) -> RulesPage:
        from cardsuite.patience.help import help_page

        return help_page(self)

    def check_file(self, path: Path) -> None:
        from cardsuite.patience.saves import read

        read(path, self)

    def take_old_settings(self, settings: Settings, old: Mapping[str, str]) -> list[Imported]:
        from cardsuite.patience.old_settings import take_old_settings

        return take_old_settings(settings, old)

    def standing(self, store: Store) -> Standing:
        from cardsuite.patience.standing import standing

        return standing(self, store)
