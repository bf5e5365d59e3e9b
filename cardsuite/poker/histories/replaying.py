"""Playing a history's actions through the engine, which judges each of them."""

from collections import Counter
from collections.abc import Sequence

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.histories.amounts import Amount, chips
from cardsuite.poker.histories.dealing import Dealing
from cardsuite.poker.histories.entries import DEALS, Entry, label
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action, discard
from cardsuite.poker.rules.hand import Hand


class Replay:
    """Plays a `hand` that has just been dealt. Players count from its dealer's left."""

    def __init__(self, hand: Hand, dealing: Dealing, unit: Amount) -> None:
        self._hand, self._dealing, self._unit = hand, dealing, unit
        self._seats = list(hand.live)
        self._owed: Counter[int | None] = Counter()
        """The cards that the engine has dealt and the history has not, by seat."""
        self._mucked: list[int] = []
        self._shown = False
        self._note(hand.events)

    def play(self, entries: Sequence[Entry]) -> Hand:
        for entry in entries:
            try:
                self._take(entry)
            except BadInputError as error:
                raise entry.illegal(error) from None
        if self._hand.seat is not None:
            raise _cut_short(self._undealt() or self._turn())
        return self._settled()

    def _take(self, entry: Entry) -> None:
        hand = self._hand
        seat = None if entry.player is None else self._seats[entry.player]
        if seat is not None and (seat not in hand.live or seat in self._mucked):
            raise BadInputError(tr("{player} is out of the hand", player=self._label(seat)))
        if entry.verb in DEALS:
            self._owed[seat] -= len(entry.cards)
            if self._owed[seat] < 0:
                why = self._turn() if self._owed[seat] == -len(entry.cards) else None
                raise BadInputError(why or tr("so many cards are not due"))
        elif entry.verb in ("sm", "muck"):
            if not hand.over:
                raise BadInputError(self._turn())
            assert seat is not None
            self._shown = True
            self._mucked += [seat] * (entry.verb == "muck")
        else:
            # All may discard before any is dealt new cards.
            drawing = entry.verb == "sd" and any(drew is not None for drew in hand.drew)
            if not (drawing or hand.over) and (undealt := self._undealt()):
                raise BadInputError(undealt)
            if seat != hand.seat:
                raise BadInputError(self._turn())
            self._note(hand.act(self._action(entry)))

    def _action(self, entry: Entry) -> Action:
        view = self._hand.view()
        who, verbs = self._label(view.seat), {action.verb: action for action in view.legal}
        if not verbs:
            if entry.verb != "sd":
                raise BadInputError(tr("{player} is to discard or stand pat", player=who))
            return discard(self._dealing.thrown[entry.number])
        if entry.verb == "sd":
            raise BadInputError(tr("it is not time to discard"))
        if entry.verb == "cbr":
            return self._wager(entry, who)
        if "bring-in" in verbs:
            if entry.verb != "pb":
                raise BadInputError(tr("{player} must bring it in or complete", player=who))
            return verbs["bring-in"]
        if entry.verb == "pb":
            raise BadInputError(tr("no bring-in is due"))
        return FOLD if entry.verb == "f" else verbs.get("call") or verbs["check"]

    def _wager(self, entry: Entry, who: str) -> Action:
        view = self._hand.view()
        before = self._hand.wagered(view.seat)
        totals = {
            before + action.amount + view.to_call * (action.verb == "raise"): action
            for action in view.legal
            if action.verb in AGGRESSIVE
        }
        if action := totals.get(chips(entry.amount, self._unit)):
            return action
        if not totals:
            raise BadInputError(tr("{player} may not bet or raise here", player=who))
        allowed = ", ".join(str(total * self._unit) for total in totals)
        raise BadInputError(tr("the limit allows a bet or raise to {amount}", amount=allowed))

    def _note(self, told: Sequence[events.Event]) -> None:
        for event in told:
            if isinstance(event, events.Dealt):
                self._owed[event.seat] += 1
            elif isinstance(event, events.Drew):
                self._owed[event.seat] += len(event.taken)
            elif isinstance(event, events.Shared):
                self._owed[None] += len(event.cards)

    def _undealt(self) -> str | None:
        for seat, count in self._owed.items():
            if count and seat is None:
                return tr("cards are still due to the board")
            if count and seat is not None and seat not in self._mucked:
                return tr("cards are still due to {player}", player=self._label(seat))
        return None

    def _turn(self) -> str:
        hand = self._hand
        if hand.seat is None:
            return tr("the betting is over")
        if any(card in hand.unknown for seat in hand.live for card in hand.up[seat]):
            return tr("a card dealt face up is not named, so the order of play is unknown")
        return tr("it is the turn of {player}", player=self._label(hand.seat))

    def _label(self, seat: int) -> str:
        return label(self._seats.index(seat))

    def _staked(self, seat: int) -> int:
        hand = self._hand
        antes = [each for each in hand.events if isinstance(each, events.Anted)]
        return hand.put_in[seat] - dict(antes).get(seat, 0) * hand.variant.dead_antes

    def _settled(self) -> Hand:
        """The hand with its mucks. Cards speak, so a known hand need not be shown."""
        hand = self._hand
        # The last to hold cards has won, whatever they do with them.
        mucks = self._mucked[: len(hand.live) - 1]
        rivals = [seat for seat in hand.live if seat not in mucks]
        if (len(rivals) > 1 or not mucks) and (undealt := self._undealt()):
            raise _cut_short(undealt)
        if len(hand.live) == 1 or not hand.street:
            return hand
        most = max(map(self._staked, rivals))
        if sum(self._staked(seat) > most for seat in mucks) > 1:
            raise BadInputError(tr("all who contest a side pot give it up"))
        hidden = [seat for seat in rivals if not hand.unknown.isdisjoint(hand.cards[seat])]
        if len(rivals) > 1:
            if hidden and not self._shown:
                raise _cut_short(tr("the showdown is missing"))
            if hidden == rivals or not hand.unknown.isdisjoint(hand.board):
                raise BadInputError(tr("the cards that decide the showdown are not named"))
        played = _with_mucks(hand, mucks)
        paid = [each for each in played.events if isinstance(each, events.Won)]
        winners = {seat for won in paid for seat, _ in won.shares}
        return _with_mucks(played, mucks + [seat for seat in hidden if seat not in winners])


def _with_mucks(hand: Hand, mucks: list[int]) -> Hand:
    if tuple(mucks) == tuple(hand.mucks):
        return hand
    again = hand.again(mucks=tuple(mucks))
    for action in hand.actions:
        again.act(action)
    return again


def _cut_short(reason: str) -> BadInputError:
    return BadInputError(tr("it is cut short: {reason}", reason=reason))
