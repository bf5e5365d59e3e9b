"""What the bar offers on the player's turn, and before it."""

from collections.abc import Callable
from functools import partial

from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.actions import FOLD, Action, discard
from cardsuite.poker.rules.draws import stands_pat
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.ui.play.action_bar import BET_PLACE, CALL_PLACE, FOLD_PLACE, Choice
from cardsuite.poker.ui.play.bet_sizer import BetSizer
from cardsuite.poker.ui.scene.prompts import (
    bet_text,
    call_text,
    discard_text,
    range_in_words,
    stay_in_text,
)
from cardsuite.poker.ui.scene.scene import Scene

Act = Callable[[Action], None]


def discard_choice(view: SeatView, marked: Cards, act: Act) -> Choice:
    text = discard_text(len(marked))
    tip = tr("Replace the marked cards") if marked else tr("Keep all five cards")
    role = "obvious" if marked or stands_pat(view.cards) else ""
    return Choice(text, partial(act, discard(marked)), tr("The draw"), tip, role, CALL_PLACE)


def betting_choices(
    view: SeatView, sizer: BetSizer, act: Act, refuse: Callable[[str], None]
) -> list[Choice]:
    """Enter checks or calls, until the player has chosen an amount in the `sizer`."""
    allowed, topic = view.allowed, tr("Betting")
    fold = Choice(tr("&Fold"), partial(act, FOLD), topic, tr("Give up this hand"), "", FOLD_PLACE)
    choices = [fold] if allowed.can_fold else []
    choices.append(_call_choice(view, act)._replace(role="" if sizer.touched else "obvious"))
    if not allowed.raise_to:
        return choices
    least = _bet_choice(view, allowed.raise_to[0], act)
    heading = least._replace(text=least.also, do=None, tip=tr("Choose an amount"))
    if sizer.turn:
        refusal = heading._replace(do=partial(refuse, range_in_words(view)))
        bet = _bet_choice(view, sizer.total, act) if sizer.total else refusal
        return [*choices, bet._replace(role="obvious" if sizer.touched else "bold")]
    if len(allowed.raise_to) == 1:
        return [*choices, least]
    amounts = [
        _bet_choice(view, total, act)._replace(
            text=figure(total - allowed.current_bet), also="", role="amount", place=place
        )
        for place, total in enumerate(allowed.raise_to, BET_PLACE + 1)
    ]
    return [*choices, heading, *amounts]


def _call_choice(view: SeatView, act: Act) -> Choice:
    action = view.allowed.check_or_call
    cost, text = action.amount, stay_in_text(view)
    tip = tr("Put {amount:,} into the pot", amount=cost) if cost else tr("Stay in the hand")
    return Choice(
        text, partial(act, action), tr("Betting"), tip, "", CALL_PLACE, cost, also=call_text(cost)
    )


def _bet_choice(view: SeatView, total: int, act: Act) -> Choice:
    action, text = view.allowed.bet_or_raise(total), bet_text(view, total)
    raising = action.verb == "raise"
    tip = tr("Put {amount:,} into the pot", amount=action.amount + raising * view.to_call)
    verb = tr("&Raise") if raising else tr("&Bet")
    least = view.allowed.raise_to[0]
    return Choice(
        text, partial(act, action), tr("Betting"), tip, "bold", BET_PLACE, least, also=verb
    )


class EarlyAction:
    """The boxes that act when the turn comes. They know only the scene, and so give nothing away.

    Check and Call hold for one amount. Check/Fold outlasts a bet, and all end with the round.
    """

    def __init__(self, changed: Callable[[str], None]) -> None:
        """`changed` is given words for the screen reader when the player ticks or clears a box."""
        self._changed = changed
        self._ticked: int | None = None
        """The place of the box."""
        self._owed: int | None = None
        """What a call costs; None while there is nothing to decide."""

    def clear(self) -> bool:
        """False if no box was ticked."""
        ticked, self._ticked = self._ticked, None
        return ticked is not None

    def take(self, view: SeatView) -> Action | None:
        """The action that was chosen for this turn, if any."""
        ticked, self._ticked = self._ticked, None
        if ticked == FOLD_PLACE:
            return view.allowed.check_or_fold
        if ticked == CALL_PLACE and view.to_call == self._owed:
            return view.allowed.check_or_call
        return None

    def follow(self, scene: Scene) -> bool:
        """True if a new amount has cleared a box."""
        before, self._owed = self._owed, _owed(scene)
        if self._owed is None:
            self.clear()
        return self._owed != before and self._ticked == CALL_PLACE and self.clear()

    def choices(self) -> list[Choice]:
        if (owed := self._owed) is None:
            return []
        fold = tr("&Fold") if owed else tr("Check/&Fold")
        return [
            self._box(FOLD_PLACE, fold, tr("On your turn, check if you can, or else fold"), 0),
            self._box(
                CALL_PLACE, call_text(owed), tr("On your turn, unless the amount changes"), owed
            ),
        ]

    def _box(self, place: int, text: str, tip: str, cost: int) -> Choice:
        def toggle() -> None:
            self._ticked = None if self._ticked == place else place
            said = (
                tr("{action} is cleared.") if self._ticked is None else tr("{action} on your turn.")
            )
            self._changed(said.format(action=text.replace("&", "")))

        return Choice(text, toggle, tr("Betting"), tip, "early", place, cost, self._ticked == place)


def _owed(scene: Scene) -> int | None:
    """What a call would cost the player, if they have yet to act in the round on show."""
    seat, variant = scene.seats[scene.player], scene.variant
    if not (scene.betting and seat.live) or scene.spectating or scene.all_in(scene.player):
        return None
    if sum(each.live for each in scene.seats.values()) < 2:
        return None
    owed = max(each.bet for each in scene.seats.values()) - seat.bet
    before_bring_in = variant.bring_in and len(seat.up) == 1
    if not owed and (before_bring_in or seat.verb in ("check", "call", "bet", "raise")):
        return None
    return min(owed, seat.cash) if variant.table_stakes else owed
