"""Playing a history's actions through the engine, which judges each of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.histories.dealing import Dealing, dealing_of
from cardsuite.poker.histories.entries import DEALS, Entry, EntryError
from cardsuite.poker.histories.history import Amount, History, chips
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import CHECK, FOLD, Action, IllegalActionError, discard
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.recorded_games import SHORT_DECK
from cardsuite.poker.rules.transcript import Transcript
from cardsuite.poker.rules.variant import Variant


class Setup(NamedTuple):
    """What a history says of a hand apart from its entries, with all money in chips."""

    variant: Variant
    stacks: Sequence[int | None]
    dealer: int
    names: dict[int, str]
    labels: Mapping[int, str]
    """What the file's own text calls each seat, for messages."""
    unit: Amount
    id: str | None
    carried: int = 0
    transcript: Transcript = Transcript()
    """Without the cards and the showdown, which follow from the entries."""


def replayed(setup: Setup, entries: Sequence[Entry]) -> History:
    """Raises EntryError for an entry that the rules do not allow."""
    dealing = dealing_of(entries, SHORT_DECK if setup.variant.short_deck else PACK, setup.labels)
    transcript = setup.transcript._replace(
        stacked=dealing.cards,
        mucks=tuple([e.seat for e in entries if e.verb == "muck" and e.seat is not None]),
        unknown=dealing.unnamed,
        unseen=dealing.unseen,
        reruns=dealing.reruns,
    )
    id = setup.id or ""
    hand = Hand(
        setup.variant,
        setup.stacks,
        setup.dealer,
        dealing.undealt,
        setup.carried,
        number=(id.isascii() and id.isdigit() and len(id) < 19 and int(id)) or 1,
        transcript=transcript,
    )
    settled = _Replay(hand, dealing, setup).play(entries)
    used = set(hand.board).union(*hand.cards.values(), *dealing.cards.values())
    return History(
        hand=settled or hand,
        names=setup.names,
        unknown=dealing.unnamed & used,
        unit=setup.unit,
        events=settled.events if settled else _events_so_far(hand),
        finished=settled is not None,
        id=setup.id,
    )


class _Replay:
    """Plays a `hand` that has just been dealt."""

    def __init__(self, hand: Hand, dealing: Dealing, setup: Setup) -> None:
        self._hand, self._dealing = hand, dealing
        self._unit, self._labels = setup.unit, setup.labels
        self._held: dict[int | None, int] = dict.fromkeys([*hand.live, None], 0)
        """How many cards the history has left with each seat, and under None on the board."""
        self._dealt_street = -1
        """The latest street whose cards are known to be all dealt."""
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
                raise EntryError(entry, error) from None
        return self._settled() if self._hand.over else None

    def _take(self, entry: Entry) -> None:
        hand, verb, seat = self._hand, entry.verb, entry.seat
        if seat is not None and (seat not in hand.live or seat in self._mucked):
            raise BadInputError(tr("{player} is out of the hand", player=self._labels[seat]))
        if verb in DEALS:
            if len(entry.cards) > (due := self._due(seat)):
                raise BadInputError(tr("so many cards are not due") if due else self._whose_turn())
            self._held[seat] += len(entry.cards)
        elif seat is None or verb in ("sm", "muck"):
            if not hand.over:
                raise BadInputError(self._whose_turn())
            if seat is not None and verb == "muck":
                self._mucked.append(seat)
            elif seat is not None:
                self._show(seat, entry)
        else:
            self._act(seat, entry)

    def _act(self, seat: int, entry: Entry) -> None:
        hand, discarding = self._hand, self._hand.discarding
        if self._dealt_street < hand.street and not hand.over:
            # All may discard before any is dealt new cards.
            drawing = discarding and hand.drew[hand.live[0]] is not None
            if not drawing and (undealt := self._undealt()):
                raise BadInputError(undealt)
            if not discarding:
                self._dealt_street = hand.street
        if seat != hand.seat:
            raise BadInputError(self._whose_turn())
        if discarding:
            if entry.verb != "sd":
                who = self._labels[seat]
                raise BadInputError(tr("{player} is to discard or stand pat", player=who))
            hand.act(discard(self._dealing.thrown[entry.number]))
            self._held[seat] -= len(entry.cards)
        else:
            try:
                hand.act(self._bet(seat, entry))
            except IllegalActionError:
                raise BadInputError(self._allowed_instead(seat, entry)) from None

    def _show(self, seat: int, entry: Entry) -> None:
        cards = self._hand.cards[seat]
        held = cards[: len(cards) - self._due(seat)]
        shown = self._shown.setdefault(seat, set())
        shown.update(filter(None, entry.cards or held), set(held) & set(self._hand.up[seat]))
        if shown.issuperset(held):
            self._declined.discard(seat)
        else:
            self._declined.add(seat)

    def _bet(self, seat: int, entry: Entry) -> Action:
        allowed, verb = self._hand.allowed, entry.verb
        amount = None if entry.amount is None else chips(entry.amount, self._unit)
        if verb == "sd":
            raise BadInputError(tr("it is not time to discard"))
        if verb == "cbr":
            return allowed.bet_or_raise(amount or 0)
        if allowed.bring_in and verb != "pb":
            who = self._labels[seat]
            raise BadInputError(tr("{player} must bring it in or complete", player=who))
        if verb == "pb" and not allowed.bring_in:
            raise BadInputError(tr("no bring-in is due"))
        if verb == "f":
            return FOLD
        if amount is None:
            return allowed.check_or_call
        return Action("call", amount) if amount else CHECK

    def _allowed_instead(self, seat: int, entry: Entry) -> str:
        """Why the engine has refused a bet, in the file's money."""
        allowed, who = self._hand.allowed, self._labels[seat]
        if entry.verb != "cbr":
            if not allowed.call:
                return tr("{player} has nothing to call", player=who)
            return tr("{player} has {amount} to call", player=who, amount=allowed.call * self._unit)
        if not allowed.raise_to:
            return tr("{player} may not bet or raise here", player=who)
        sizes = [allowed.current_bet + bet.amount for bet in allowed.bets()]
        joint = ", " if self._hand.variant.is_limit else "–"
        totals = joint.join(str(total * self._unit) for total in dict.fromkeys(sizes))
        return tr("the limit allows a bet or raise to {amount}", amount=totals)

    def _due(self, to: int | None) -> int:
        """How many cards the engine has dealt to a seat, or the board, and the history has not."""
        return len(self._hand.board if to is None else self._hand.cards[to]) - self._held[to]

    def _undealt(self) -> str | None:
        """Whose cards the history has yet to deal, as a complaint."""
        for seat in self._hand.cards:
            if self._due(seat) and seat not in self._mucked:
                return tr("cards are still due to {player}", player=self._labels[seat])
        return tr("cards are still due to the board") if self._due(None) else None

    def _whose_turn(self) -> str:
        """Why an action is out of turn."""
        hand = self._hand
        if hand.seat is None:
            return tr("the betting is over")
        if any(card in self._dealing.unnamed for seat in hand.live for card in hand.up[seat]):
            return tr("a card dealt face up is not named, so the order of play is unknown")
        return tr("it is the turn of {player}", player=self._labels[hand.seat])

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
        unclaimed = sum(staked[seat] > max(staked[rival] for rival in rivals) for seat in mucks) > 1
        if unclaimed and not hand.variant.online:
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


def _events_so_far(hand: Hand) -> list[events.Event]:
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
            case events.Shown() | events.NotShown() | events.Raked() | events.Won():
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
