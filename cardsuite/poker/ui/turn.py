"""The player's own turn: the legal buttons, and marking discards."""

from functools import partial

from cardsuite.core.errors import sentence
from cardsuite.core.language import figure, tr
from cardsuite.poker.options import GENERAL
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules.actions import AGGRESSIVE, CHECK, Action, discard
from cardsuite.poker.rules.discards import discard_fault
from cardsuite.poker.rules.draws import stands_pat, usual_discard
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.action_bar import Choice
from cardsuite.poker.ui.director import Director
from cardsuite.poker.ui.poker_table import PokerTable


class Turn:
    def __init__(self, table: PokerTable, director: Director) -> None:
        self._table = table
        self._director = director
        self._advised: Cards = ()

    @property
    def view(self) -> SeatView | None:
        """The player's view, if it is their turn and the table has caught up."""
        evening = self._director.evening
        return evening.view() if evening.to_act == HUMAN and self._director.resting else None

    @property
    def marked(self) -> Cards:
        return tuple(card for card in self._table.held() if card in self._table.marked)

    def mark(self, cards: Cards) -> None:
        self._table.marked = cards
        self._table.show_scene()

    def mark_as_usual(self) -> None:
        """Mark the usual discard, once a hand, if the player wants that and has marked none."""
        view, wanted = self.view, self._table.host.settings.get(GENERAL).mark_discards
        if view and view.most_discards and wanted and view.cards != self._advised:
            self._advised = view.cards
            self.mark(self.marked or usual_discard(view.cards, view.variant.four_to_an_ace))

    def toggle(self, slot: int) -> str | None:
        """Mark or unmark a card, or say why not."""
        if not self._table.scene.before_draw:
            return None
        cards, variant = self._table.held(), self._table.scene.variant
        marked = tuple({*self.marked} ^ {cards[slot]})
        if fault := discard_fault(cards, marked, variant.discards, variant.four_to_an_ace):
            return sentence(fault)
        self.mark(marked)
        return None

    def prompt(self, view: SeatView) -> str:
        if view.most_discards:
            return tr("Click up to {count} cards to discard.", count=view.most_discards)
        if view.legal[0].verb == "bring-in":
            return tr("Your card is the lowest: bring it in, or bet.")
        if view.to_call:
            return tr("{amount:,} to call.", amount=view.to_call)
        if view.variant.openers and not view.street and view.legal == (CHECK,):
            return tr("It takes a pair of Jacks or better to open.")
        return tr("Your turn.")

    def choices(self, view: SeatView) -> list[Choice]:
        if view.most_discards:
            return [self._discarding(view)]
        bets = [action for action in view.legal if action.verb in AGGRESSIVE]
        if len(bets) < 2:
            return [self._choice(view, action) for action in view.legal]
        heading = tr("&Raise") if bets[0].verb == "raise" else tr("&Bet")
        return [
            *(self._choice(view, action) for action in view.legal if action not in bets),
            Choice(heading, None, tr("Betting"), tr("Choose an amount")),
            *(
                self._choice(view, bet)._replace(text=figure(bet.amount), role="amount")
                for bet in bets
            ),
        ]

    def _discarding(self, view: SeatView) -> Choice:
        marked = self.marked
        text = tr("&Discard {count}", count=len(marked)) if marked else tr("&Discard None")
        tip = tr("Replace the marked cards") if marked else tr("Keep all five cards")
        role = "obvious" if marked or stands_pat(view.cards) else ""
        return Choice(text, partial(self._act, discard(marked)), tr("The draw"), tip, role)

    def _choice(self, view: SeatView, action: Action) -> Choice:
        cost = action.amount + view.to_call * (action.verb == "raise")
        text = {
            "fold": tr("&Fold"),
            "check": tr("&Check"),
            "call": tr("&Call {cost:,}"),
            "bring-in": tr("Bring &In {cost:,}"),
            "bet": tr("&Bet {cost:,}"),
            "raise": tr("&Raise to {total:,}"),
        }[action.verb].format(cost=cost, total=self._table.scene.seats[HUMAN].bet + cost)
        if view.variant.table_stakes and cost and cost == view.stacks[HUMAN]:
            text = tr("{action}, All In", action=text)
        tip = tr("Put {amount:,} into the pot", amount=cost) if cost else tr("Stay in the hand")
        if action.verb == "fold":
            tip, role = tr("Give up this hand"), ""
        else:
            role = "bold" if action.verb in AGGRESSIVE else "obvious"
        return Choice(text, partial(self._act, action), tr("Betting"), tip, role)

    def _act(self, action: Action) -> None:
        if self.view:
            self._director.act(action)
