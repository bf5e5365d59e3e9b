"""A declared game as the suite sees it. What only some launches need is imported when needed."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardsuite.core.games import Diagram, Imported, Pictured, RulesPage, Standing
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration


class Patience(Declaration):
    """A patience game. docs/plugins.md describes each argument."""

    has_daily_deals = True

    def rules_page(self) -> RulesPage:
        from cardsuite.patience.help import help_page

        return help_page(self)

    def diagram(self) -> Diagram:
        from cardsuite.patience.pictures import diagram, sample_deal

        return diagram(sample_deal(self))

    def picture(self) -> Sequence[Pictured]:
        from cardsuite.patience.pictures import picture, sample_deal

        return picture(sample_deal(self, rows=3))  # Spider would look empty as dealt.

    def check_file(self, path: Path) -> None:
        from cardsuite.patience.session.saves import read

        read(path, self)

    def take_old_settings(self, settings: Settings, old: Mapping[str, str]) -> list[Imported]:
        from cardsuite.patience.options import take_old_settings

        return take_old_settings(settings, old)

    def standing(self, store: Store) -> Standing:
        from cardsuite.patience.pictures import picture
        from cardsuite.patience.session.attempt_log import AttemptLog
        from cardsuite.patience.session.saves import load
        from cardsuite.patience.session.statistics import Statistics, clock_time

        attempt, _ = load(store, self)
        (log := AttemptLog(store, self)).catch_up(attempt)
        if attempt and attempt.under_way:
            position, clock = attempt.history.position, clock_time(attempt.milliseconds // 1000)
            clears = position.rules.clears
            total = attempt.history.dealt.cards_left if clears else len(position.rules.cards)
            home = total - position.cards_left
            text = tr("{count} of {total} home · {time}", count=home, total=total, time=clock)
            saved = store.saved_at(store.folders.save_of(self.id))
            return Standing(text, home / total, picture(position), saved)
        played, won = Statistics(self, log, attempt).played_and_won()
        return Standing(tr("{won} won of {played}", won=won, played=played) if played else "")
