"""Reads the coach's English as a sceptical player would, and finds where it contradicts itself.

It takes only the text on show and what lies on the table, and uses none of the coach's code.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardsuite.poker.rules.seat_view import SeatView

_AMOUNT = r"(\d[\d,]*(?:\.\d+)?)"


class Shown(NamedTuple):
    """What Ask or Review displays."""

    heading: str
    reason: str
    figures: str
    worths: Sequence[tuple[str, str]] = ()
    played: str = ""
    """In Review, the action that is judged."""


def contradictions(view: SeatView, shown: Shown) -> list[str]:
    return list(_Reader(view, shown).faults())


def _number(text: str) -> float:
    return float(text.replace(",", "").replace("\N{MINUS SIGN}", "-"))


def _find(pattern: str, text: str) -> float | None:
    found = re.search(pattern, text)
    return _number(found[1]) if found else None


class _Reader:
    """One piece of advice, taken apart."""

    def __init__(self, view: SeatView, shown: Shown) -> None:
        self.view, self.shown, self.reason = view, shown, shown.reason
        self.worths = {action: _number(worth) for action, worth in shown.worths}
        named = re.search(r"(?:^Close: (.+) is better by|\n.*: (.+)\.$)", shown.heading)
        self.advised = (named[1] or named[2]) if named else shown.played or shown.heading
        self.win = _find(r"(?:winning|of the pot): (\d+)%", shown.figures) or 0
        self.pot, self.call = view.winnable(view.to_call), view.to_call
        self.need = round(100 * (self.call / (self.pot + self.call or 1)))
        self.even = 100 / len(view.live)
        sizes = view.variant.streets[view.street].bets
        self.bet = sizes[len(sizes) // 2]
        self.step = view.variant.small_bet / 10
        self.deep = not view.variant.table_stakes or view.behind() > 0

    def faults(self) -> Iterator[str]:
        if self.worths.get(self.advised) != max(self.worths.values(), default=0):
            yield "the advice is not the action of most worth"
        if self.worths.get("Fold", 0):
            yield "a fold is not worth 0"
        yield from self._verdict() if self.shown.played else self._closeness()
        if not self.view.discarding:
            yield from self._figures()
            yield from self._comparisons()
            yield from self._pot_odds()
        if self.advised.startswith(("Bet", "Complete", "Raise", "All in")):
            yield from self._bet()

    def _figures(self) -> Iterator[str]:
        figures, view = self.shown.figures, self.view
        if _find(r"Your (\d+)%", self.reason) not in (None, self.win):
            yield "the reason has another chance than the figures"
        if self.call and _find(r"Pot odds: .* needs (\d+)%", figures) != self.need:
            yield "the pot odds are wrong"
        halves = list(map(int, re.findall(r"half (\d+)%", figures)))
        if len(view.variant.rankings) > 1 and (
            len(halves) != 2 or abs(sum(halves) / 2 - self.win) > 1
        ):
            yield "the halves do not make the share"
        if self._has_flush_draw() and "flush draw" not in figures.lower():
            yield "a flush draw is not named"
        if "your draw" in self.reason and not re.search(r"\d+ outs?\)", figures):
            yield "a draw is relied on that has no outs"

    def _has_flush_draw(self) -> bool:
        view = self.view
        if not (view.board and view.rounds_to_come and len(view.cards) == 2):
            return False
        ((suit, count),) = Counter(card.suit for card in view.cards + view.board).most_common(1)
        ranks = len({card.rank for card in view.cards + view.board})
        return count == 4 and ranks > 3 and any(card.suit == suit for card in view.cards)

    def _comparisons(self) -> Iterator[str]:
        win, need = self.win, self.need
        claims: dict[str, Callable[[float], bool]] = {
            r"short of (?:the )?(\d+)%": lambda said: win < said == need,
            r"more than the (\d+)%": lambda said: win > said == need,
            r"covers the (\d+)%": lambda said: win >= said == need,
            r"(\d+)% \w+ is just what": lambda _: win == need,
            r"above the (\d+)% of an average": lambda said: win > said == round(self.even),
            r"(\d+)% \w+ puts you ahead": lambda _: win > self.even,
            r"(\d+)% \w+ is too little": lambda _: win < 1.1 * self.even,
        }
        for pattern, holds in claims.items():
            if (said := _find(pattern, self.reason)) is not None and not holds(said):
                yield f"a comparison is false: {pattern}"

    def _names_a_cause(self, for_calling: bool) -> bool:
        """For a call to be worth more, or less, than its pot odds. It must be true here."""
        view = self.view
        later, several = self.deep and view.rounds_to_come > 0, len(view.live) > 2
        if for_calling:
            all_in = not all(view.stacks[seat] for seat in view.rivals)
            causes = {"later bets": later, "the others m": several, "side pot": several and all_in}
        else:
            raised = self.deep and several
            causes = {"bets to come": later or raised, "may yet raise": raised}
            causes["prizes"] = len(view.prizes) > 1
        return any(true and words in self.reason for words, true in causes.items())

    def _pot_odds(self) -> Iterator[str]:
        if not self.call:
            return
        if self.advised == "Fold" and self.win > self.need and not self._names_a_cause(False):
            yield "a fold with the odds to call"
        calls = self.advised.startswith("Call")
        if calls and self.win < self.need and not self._names_a_cause(True):
            yield "a call without the odds"
        edge = (self.win - self.need) / 100 * (self.pot + self.call)
        played = self.shown.played
        against = (played.startswith("Call") and self.advised == "Fold" and edge < 0) or (
            played == "Fold" and calls and edge > 0
        )
        excused = not re.match("A mistake|A small loss", self.shown.heading)
        clear = abs(edge) > 0.2 * self.bet + 0.025 * (self.pot + self.call) + self.step
        if against and excused and clear and not self._names_a_cause(edge < 0):
            yield "a choice against the odds is passed"
        is_last = len(self.view.live) == 2 and not (self.deep and self.view.rounds_to_come)
        worth = next((w for action, w in self.worths.items() if action.startswith("Call")), edge)
        if not self.view.prizes and worth < -self.call - self.step:
            yield "a call loses more than it costs"
        slack = 0.011 * (self.pot + self.call) + self.step
        if is_last and not self.view.prizes and abs(worth - edge) > slack:
            yield "the last call is not worth what its odds say"

    def _bet(self) -> Iterator[str]:
        view = self.view
        if "of an average hand" in self.reason:
            return
        folds = (_find(r"(\d+)% of the time", self.reason) or 0) / 100
        amount = int(_find(_AMOUNT, self.advised) or 0)
        added = amount if " by " in self.advised else amount - view.allowed.current_bet
        stake = added + (self.call if view.allowed.current_bet else 0)
        stake = min(stake, self.call + view.behind()) if view.variant.table_stakes else stake
        pot, back = view.winnable(stake), _find(f"back {_AMOUNT}", self.reason)
        if back is None:
            if folds < stake / (pot + stake) - 0.005:
                yield "a bluff works less often than it needs"
            if _find(r"needs only (\d+)%", self.reason) != round(100 * (stake / (pot + stake))):
                yield "what a bluff needs is wrong"
            return
        others = max([w for action, w in self.worths.items() if action != self.advised], default=0)
        if folds * pot + (1 - folds) * (back - stake) < others - self.step:
            yield "a bet's figures do not add up to its worth"
        # A bet may drive out a better hand, but that does not make much of a hopeless one.
        chance = (self.win + 1) / 100 * (2 if "drive out a better" in self.reason else 1)
        most = chance * (pot + (len(view.live) + 2) * stake) + 0.005 * (pot + stake) + 2 * self.step
        if not view.rounds_to_come and (1 - folds) * back > most:
            yield "a bet gets back more than its chance allows"

    def _closeness(self) -> Iterator[str]:
        best, *others = sorted(self.worths.values(), reverse=True) or [0]
        said = re.search(f"close: (.+) is (?:just as good|worse by only {_AMOUNT})", self.reason)
        if said:
            less = _number(said[2] or "0")
            if abs(best - self.worths[said[1]] - less) > 1e-6 or self._is_clear(2 * less):
                yield "what is called close is not"
        elif others and best - others[0] <= self.bet / 10:
            yield "two actions are close, and that is not said"

    def _verdict(self) -> Iterator[str]:
        heading, worths = self.shown.heading, self.worths
        loss = max(worths.values(), default=0) - worths.get(self.shown.played, 0)
        said = _find(f"(?:is better by|loss of|costs) {_AMOUNT}", heading) or 0
        if abs(said - loss) > 1e-6:
            yield "the verdict gives another loss than the figures"
        if heading.startswith("A mistake"):
            if loss < self.bet / 3:
                yield "a small loss is called a mistake"
        elif self._is_clear(loss if heading.startswith("A small") else 2 * loss):
            yield "a clear loss is played down"

    def _is_clear(self, loss: float) -> bool:
        return loss > self.bet / 2 + self.pot / 20
