"""The player's own turn: the legal buttons, and marking discards."""

from functools import partial

from cardsuite.core.errors import sentence
from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.actions import AGGRESSIVE, CHECK, Action, discard
from cardsuite.poker.rules.draws import discard_fault, stands_pat, usual_discard
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.play.action_bar import Choice
from cardsuite.poker.ui.play.playback import Playback
from cardsuite.poker.ui.table.table import PokerTable


class Turn:
    """What the player is offered when it is their turn."""

    def __init__(self, table: PokerTable, playback: Playback) -> None:
        self._table = table
        self._playback = playback
        self._advised: Cards = ()

    @property
    def marked(self) -> Cards:
        return tuple(card for card in self._table.own_cards() if card in self._table.marked)

    def mark(self, cards: Cards) -> None:
        self._table.marked = cards
        self._table.show_scene()

    def mark_as_usual(self) -> None:
        """Mark the usual discard, once a hand, if the player wants that and has marked none."""
        view, wanted = self._playback.view, self._table.host.settings.get(GENERAL).mark_discards
        if view and view.discarding and wanted and view.cards != self._advised:
            self._advised = view.cards
            self.mark(self.marked or usual_discard(view.cards, view.variant.four_to_an_ace))

    def toggle(self, slot: int) -> str | None:
        """Mark or unmark a card, or say why not."""
        if not self._table.scene.before_draw:
            return None
        cards, variant = self._table.own_cards(), self._table.scene.variant
        marked = tuple({*self.marked} ^ {cards[slot]})
        if fault := discard_fault(cards, marked, variant.discards, variant.four_to_an_ace):
            return sentence(fault)
        self.mark(marked)
        return None

    def prompt(self, view: SeatView) -> str:
        if view.discarding:
            return tr("Click up to {count} cards to discard.", count=view.most_discards)
        if view.allowed.bring_in:
            return tr("Your card is the lowest: bring it in, or bet.")
        if view.to_call:
            return tr("{amount:,} to call.", amount=view.to_call)
        if view.variant.openers and not view.street and view.allowed.actions() == (CHECK,):
            return tr("It takes a pair of Jacks or better to open.")
        return tr("Your turn.")

    def choices(self, view: SeatView) -> list[Choice]:
        if view.discarding:
            return [self._discarding(view)]
        actions, bets = view.allowed.actions(), view.allowed.bets()
        if len(bets) < 2:
            return [self._choice(view, action) for action in actions]
        heading = tr("&Raise") if bets[0].verb == "raise" else tr("&Bet")
        return [
            *(self._choice(view, action) for action in actions if action not in bets),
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
        return Choice(text, partial(self._playback.act, discard(marked)), tr("The draw"), tip, role)

    def _choice(self, view: SeatView, action: Action) -> Choice:
        cost = action.amount + view.to_call if action.verb == "raise" else action.amount
        text = {
            "fold": tr("&Fold"),
            "check": tr("&Check"),
            "call": tr("&Call {cost:,}"),
            "bring-in": tr("Bring &In {cost:,}"),
            "bet": tr("&Bet {cost:,}"),
            "raise": tr("&Raise to {total:,}"),
        }[action.verb].format(cost=cost, total=self._table.scene.seats[view.seat].bet + cost)
        if view.variant.table_stakes and cost and cost == view.stacks[view.seat]:
            text = tr("{action}, All In", action=text)
        tip = tr("Put {amount:,} into the pot", amount=cost) if cost else tr("Stay in the hand")
        if action.verb == "fold":
            tip, role = tr("Give up this hand"), ""
        else:
            role = "bold" if action.verb in AGGRESSIVE else "obvious"
        return Choice(text, partial(self._playback.act, action), tr("Betting"), tip, role)
