"""The player's own turn: the legal buttons, and marking discards."""

from functools import partial

from cardsuite.core.errors import sentence
from cardsuite.poker.options import GENERAL
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules.actions import Action, discard
from cardsuite.poker.rules.discards import discard_fault
from cardsuite.poker.rules.draws import stands_pat, usual_discard
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.sitting import Sitting
from cardsuite.poker.ui.action_bar import Choice
from cardsuite.poker.ui.director import Director
from cardsuite.poker.ui.poker_table import PokerTable


class Turn:
    def __init__(self, sitting: Sitting, table: PokerTable, director: Director) -> None:
        self._sitting = sitting
        self._table = table
        self._director = director
        self._advised: Cards = ()

    @property
    def view(self) -> SeatView | None:
        """The player's view, if it is their turn and the table has caught up."""
        hand = self._sitting.evening.hand
        return hand.view() if hand and hand.seat == HUMAN and self._director.resting else None

    @property
    def marked(self) -> Cards:
        return tuple(card for card in self._table.held() if card in self._table.marked)

    def advise(self) -> None:
        """Mark the usual discard, once a hand, if the player wants that and has marked none."""
        view, wanted = self.view, self._table.host.settings.get(GENERAL).mark_discards
        if view and view.most_discards and wanted and view.cards != self._advised:
            self._advised = view.cards
            self._table.marked = self.marked or usual_discard(
                view.cards, view.variant.four_to_an_ace
            )
            self._table.show_scene()

    def toggle(self, slot: int) -> str | None:
        """Mark or unmark a card, or say why not."""
        if not self._table.scene.before_draw:
            return None
        cards, variant = self._table.held(), self._sitting.evening.rules.variant()
        marked = tuple({*self.marked} ^ {cards[slot]})
        limit = max(street.discards for street in variant.streets)
        if fault := discard_fault(cards, marked, limit, variant.four_to_an_ace):
            return sentence(fault)
        self._table.marked = marked
        self._table.show_scene()
        return None

    def prompt(self, view: SeatView) -> str:
        if view.most_discards:
            return f"Click up to {view.most_discards} cards to discard."
        return f"{view.to_call:,} to call." if view.to_call else "Your turn."

    def choices(self, view: SeatView) -> list[Choice]:
        if view.most_discards:
            marked = self.marked
            text = f"&Discard {len(marked)}" if marked else "&Discard None"
            tip = "Replace the marked cards" if marked else "Keep all five cards"
            role = "obvious" if marked or stands_pat(view.cards) else ""
            return [Choice(text, partial(self._act, discard(marked)), "The draw", tip, role)]
        choices: list[Choice] = []
        for action in view.legal:
            do, verb, amount = partial(self._act, action), action.verb.title(), action.amount
            if action.verb in ("bet", "raise"):
                if choices[-1].role != "amount":
                    choices.append(Choice(f"&{verb}", None, "Betting", "Choose an amount"))
                tip = f"Put {view.to_call + amount:,} into the pot"
                choices.append(Choice(f"{amount:,}", do, "Betting", tip, "amount"))
            elif action.verb == "fold":
                choices.append(Choice("&Fold", do, "Betting", "Give up this hand"))
            else:
                text, tip = f"&{verb} {amount:,}" if amount else f"&{verb}", "Stay in the hand"
                choices.append(Choice(text, do, "Betting", tip, "obvious"))
        return choices

    def _act(self, action: Action) -> None:
        if self.view:
            self._director.show(self._sitting.act(action))
