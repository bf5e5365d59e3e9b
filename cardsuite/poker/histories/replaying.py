"""Playing a history's actions through the engine, which judges each of them."""

from collections import Counter
from collections.abc import Sequence

from cardsuite.core.cards import Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.histories.dealing import Dealing
from cardsuite.poker.histories.entries import DEALS, Entry, chips, label
from cardsuite.poker.histories.history import Amount
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import FOLD, Action, discard
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Cards


class Replay:
    """Plays a `hand` that has just been dealt. Players count from its dealer's left."""

    def __init__(self, hand: Hand, dealing: Dealing, unit: Amount) -> None:
        self._hand, self._dealing, self._unit = hand, dealing, unit
        self._seats = list(hand.live)
        self._dealt: dict[int | None, int] = dict.fromkeys([*hand.live, None], 0)
        """How many cards the history has dealt to each seat, and under None to the board."""
        self._mucked: list[int] = []
        self._shown: dict[int, set[Card]] = {}
        """The cards that each seat has named in showing."""
        self._declined: set[int] = set()
        """The seats that kept cards back when they last showed."""

    def play(self, entries: Sequence[Entry]) -> Hand | None:
        """Returns the hand with its showdown, or None if the history stops short of a result."""
        for entry in entries:
            try:
                self._take(entry)
            except BadInputError as error:
                raise entry.illegal(error) from None
        return self._settled() if self._hand.over else None

    def _take(self, entry: Entry) -> None:
        hand = self._hand
        seat = None if entry.player is None else self._seats[entry.player]
        if seat is not None and (seat not in hand.live or seat in self._mucked):
            raise BadInputError(tr("{player} is out of the hand", player=self._label(seat)))
        if entry.verb in DEALS:
            if len(entry.cards) > (due := self._due(seat)):
                raise BadInputError(tr("so many cards are not due") if due else self._whose_turn())
            self._dealt[seat] += len(entry.cards)
        elif entry.verb in ("sm", "muck"):
            if not hand.over:
                raise BadInputError(self._whose_turn())
            assert seat is not None
            if entry.verb == "muck":
                self._mucked.append(seat)
            else:
                self._show(seat, entry)
        else:
            # All may discard before any is dealt new cards.
            drawing = entry.verb == "sd" and any(drew is not None for drew in hand.drew)
            if not (drawing or hand.over) and (undealt := self._undealt()):
                raise BadInputError(undealt)
            if seat != hand.seat:
                raise BadInputError(self._whose_turn())
            hand.act(self._action(entry))

    def _show(self, seat: int, entry: Entry) -> None:
        cards = self._hand.cards[seat]
        held = cards[: len(cards) - self._due(seat)]
        shown = self._shown.setdefault(seat, set())
        shown.update(filter(None, entry.cards or held), set(held) & set(self._hand.up[seat]))
        if shown.issuperset(held):
            self._declined.discard(seat)
        else:
            self._declined.add(seat)

    def _action(self, entry: Entry) -> Action:
        view = self._hand.view()
        who, allowed = self._label(view.seat), view.allowed
        if view.discarding:
            if entry.verb != "sd":
                raise BadInputError(tr("{player} is to discard or stand pat", player=who))
            return discard(self._dealing.thrown[entry.number])
        if entry.verb == "sd":
            raise BadInputError(tr("it is not time to discard"))
        if entry.verb == "cbr":
            if (total := chips(entry.amount, self._unit)) in allowed.raise_to:
                return allowed.bet_or_raise(total)
            if not allowed.raise_to:
                raise BadInputError(tr("{player} may not bet or raise here", player=who))
            sizes = [allowed.current_bet + bet.amount for bet in allowed.bets()]
            joint = ", " if view.variant.is_limit else "–"
            totals = joint.join(str(total * self._unit) for total in dict.fromkeys(sizes))
            raise BadInputError(tr("the limit allows a bet or raise to {amount}", amount=totals))
        if allowed.bring_in and entry.verb != "pb":
            raise BadInputError(tr("{player} must bring it in or complete", player=who))
        if entry.verb == "pb" and not allowed.bring_in:
            raise BadInputError(tr("no bring-in is due"))
        return FOLD if entry.verb == "f" else allowed.check_or_call

    def _due(self, to: int | None) -> int:
        """How many cards the engine has dealt to a seat, or the board, and the history has not."""
        hand = self._hand
        dealt = len(hand.board) if to is None else len(hand.cards[to]) + (hand.drew[to] or 0)
        return dealt - self._dealt[to]

    def _undealt(self) -> str | None:
        """Whose cards the history has yet to deal, as a complaint."""
        for seat in self._seats:
            if self._due(seat) and seat not in self._mucked:
                return tr("cards are still due to {player}", player=self._label(seat))
        return tr("cards are still due to the board") if self._due(None) else None

    def _whose_turn(self) -> str:
        """Why an action is out of turn."""
        hand = self._hand
        if hand.seat is None:
            return tr("the betting is over")
        if any(card in self._dealing.unnamed for seat in hand.live for card in hand.up[seat]):
            return tr("a card dealt face up is not named, so the order of play is unknown")
        return tr("it is the turn of {player}", player=self._label(hand.seat))

    def _label(self, seat: int) -> str:
        return label(self._seats.index(seat))

    def _settled(self) -> Hand | None:
        """Cards speak, so a known hand need not be shown, unless its player kept it back."""
        hand = self._hand
        # The last to hold cards has won, whatever they do with them.
        mucks = self._mucked[: len(hand.live) - 1]
        rivals = [seat for seat in hand.live if seat not in mucks]
        if (len(rivals) > 1 or not mucks) and self._undealt():
            return None
        if len(hand.live) == 1 or not hand.street:
            return hand
        staked = hand.staked
        if sum(staked[seat] > max(staked[rival] for rival in rivals) for seat in mucks) > 1:
            raise BadInputError(tr("all who contest a side pot give it up"))
        withheld = frozenset(
            card
            for seat in self._declined
            for card in hand.cards[seat]
            if card not in self._shown[seat] and card not in hand.up[seat]
        )
        unknown = self._dealing.unnamed
        hidden = [s for s in rivals if not (unknown | withheld).isdisjoint(hand.cards[s])]
        if len(rivals) > 1:
            awaited = not self._declined.issuperset(hidden)
            if awaited and (hidden == rivals or not (self._shown or mucks)):
                return None
            if not unknown.isdisjoint(hand.board):
                return None
        played = _shown_down(hand, mucks, withheld)
        paid = [each for each in played.events if isinstance(each, events.Won)]
        winners = {seat for won in paid for seat, _ in won.shares}
        return _shown_down(played, mucks + [s for s in hidden if s not in winners], withheld)


def events_so_far(hand: Hand) -> list[events.Event]:
    """Those that an unfinished history records: the engine deals ahead, and may show down."""
    left = Counter({to: len(cards) for to, cards in hand.transcript.stacked.items()})

    def dealt(to: int | None, cards: Cards) -> Cards:
        left[to] -= len(cards)
        return cards[: max(left[to] + len(cards), 0)]

    recorded: list[events.Event] = []
    for event in hand.events:
        match event:
            case events.Dealt(seat, card):
                if dealt(seat, (card,)):
                    recorded.append(event)
            case events.Shared(cards):
                if some := dealt(None, cards):
                    recorded.append(events.Shared(some))
            case events.Drew(seat, _, taken):
                recorded.append(event._replace(taken=dealt(seat, taken)))
            case events.Shown() | events.NotShown() | events.Won():
                break
            case _ if min(left.values(), default=0) >= 0:
                recorded.append(event)
    return recorded


def _shown_down(hand: Hand, mucks: list[int], withheld: frozenset[Card]) -> Hand:
    transcript = hand.transcript._replace(mucks=tuple(mucks), withheld=withheld)
    if transcript == hand.transcript:
        return hand
    again = hand.again(transcript)
    for action in hand.actions:
        again.act(action)
    return again
