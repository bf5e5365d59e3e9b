"""A hand of poker: it says who is to act, takes one action at a time, and emits events."""

from collections.abc import Generator, Mapping, Sequence

from cardsuite.core.cards import Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action, IllegalActionError, LegalActions
from cardsuite.poker.rules.betting import BettingState, by_position, seats_dealt_in
from cardsuite.poker.rules.draws import discard_fault, most_discards
from cardsuite.poker.rules.events import Acted, Event
from cardsuite.poker.rules.first_to_bet import first_to_bet
from cardsuite.poker.rules.ranking import Cards, value
from cardsuite.poker.rules.seat_view import NO_HABITS, Habits, Outcome, SeatView
from cardsuite.poker.rules.showdown import Claims, claims_of, payouts, pots, split
from cardsuite.poker.rules.stock import Stock
from cardsuite.poker.rules.transcript import Transcript, online_payouts
from cardsuite.poker.rules.variant import UNLIMITED, Street, Variant

_Play = Generator[int, Action, None]
"""Yields the seat that is to act, and is sent its action."""
_NO_BETS = LegalActions()
_NO_TRANSCRIPT = Transcript()


class Hand:
    """One hand, from the antes to the showdown. A seat whose stack is None is not dealt in.

    The same pack and actions always give the same hand, which is how one is saved.
    """

    def __init__(
        self,
        variant: Variant,
        stacks: Sequence[int | None],
        dealer: int,
        pack: Sequence[Card],
        carried: int = 0,
        *,
        number: int = 1,
        transcript: Transcript = _NO_TRANSCRIPT,
    ) -> None:
        self.variant = variant
        self.began = events.Began(dealer, tuple(stacks), carried)
        self.pack = tuple(pack)
        self.number = number
        self.transcript = transcript
        self.stacks = list(stacks)
        self.put_in = [0] * len(stacks)
        self.pot = carried
        self.street = 0
        self.live = seats_dealt_in(stacks, dealer)
        """The seats that have not folded, from the dealer's left."""
        self.cards: dict[int, Cards] = dict.fromkeys(self.live, ())
        self.up: list[Cards] = [()] * len(stacks)
        self.board: Cards = ()
        self.drew: list[int | None] = [None] * len(stacks)
        self.events: list[Event] = [self.began]
        self.actions: list[Action] = []
        self._stock = Stock(self.pack, transcript.stacked)
        self._thrown: dict[int, Cards] = {}
        self._dead = [0] * len(stacks)
        self._history: tuple[Acted, ...] = ()
        self._betting: BettingState | None = None
        self.allowed = _NO_BETS
        """The bets that are open to the seat that is to act."""
        self._play = self._streets()
        self.seat: int | None = next(self._play, None)
        """Who is to act; None once the hand is over, which with short stacks may be at once."""

    @property
    def over(self) -> bool:
        return self.seat is None

    @property
    def discarding(self) -> bool:
        """Whether a seat is to discard, rather than to bet."""
        return self.seat is not None and not self._betting

    @property
    def staked(self) -> list[int]:
        """What each seat has put in towards the side pots."""
        return [paid - dead for paid, dead in zip(self.put_in, self._dead, strict=True)]

    def again(self, transcript: Transcript | None = None) -> "Hand":
        """The same hand, before its first action; with another transcript, if one is given."""
        (dealer, stacks, carried), number = self.began, self.number
        transcript = transcript or self.transcript
        return Hand(
            self.variant, stacks, dealer, self.pack, carried, number=number, transcript=transcript
        )

    def view(self, habits: Habits = NO_HABITS, prizes: tuple[int, ...] = ()) -> SeatView:
        """What the seat that is to act can see."""
        assert self.seat is not None
        cards, variant, most = self.cards[self.seat], self.variant, 0
        if not self._betting:
            limit = variant.streets[self.street].discards
            most = most_discards(cards, limit, variant.four_to_an_ace)
        return SeatView(
            variant=variant,
            seat=self.seat,
            dealer=self.began.dealer,
            street=self.street,
            cards=cards,
            pot=self.pot,
            stacks=tuple(self.stacks),
            live=tuple(self.live),
            drew=tuple(self.drew),
            history=self._history,
            allowed=self.allowed,
            most_discards=most,
            board=self.board,
            up=tuple(self.up),
            put_in=tuple(self.put_in),
            thrown=self._thrown.get(self.seat, ()),
            number=self.number,
            habits=habits,
            prizes=prizes,
        )

    def outcome(self) -> Outcome:
        """What everyone has seen, once the hand is over."""
        shown = {each.seat: each.cards for each in self.events if isinstance(each, events.Shown)}
        before, seats = self.began.stacks, range(len(self.stacks))
        return Outcome(
            variant=self.variant,
            number=self.number,
            dealer=self.began.dealer,
            stacks=before,
            history=self._history,
            board=self.board,
            up=tuple(self.up),
            drew=tuple(self.drew),
            shown=tuple(map(shown.get, seats)),
            won=tuple((self.stacks[seat] or 0) - (before[seat] or 0) for seat in seats),
        )

    def act(self, action: Action) -> list[Event]:
        """Take the action of the seat that is to act, and return what follows from it."""
        if reason := self._illegal_reason(action):
            raise IllegalActionError(reason)
        self.actions.append(action)
        before = len(self.events)
        try:
            self.seat = self._play.send(action)
        except StopIteration:
            self.seat = None
        return self.events[before:]

    def _illegal_reason(self, action: Action) -> str | None:
        if self.seat is None:
            return tr("the hand is over, so nobody can {verb}", verb=action.verb)
        allowed, variant = self.allowed, self.variant
        if self._betting:
            is_legal = allowed.allows(action) or self._betting.tolerates(action)
            return None if is_legal else allowed.refusal(action)
        if action.verb != "discard":
            return tr("it is time to discard, not to {verb}", verb=action.verb)
        limit = variant.streets[self.street].discards
        if variant.four_to_an_ace and self.seat in self.transcript.unseen:
            limit = max(limit, 4)
        return discard_fault(self.cards[self.seat], action.cards, limit, variant.four_to_an_ace)

    def _streets(self) -> _Play:
        posted = self._post_blinds(self._ante())
        shows_first, tabled = self.live[0], False
        raisers: tuple[int, ...] = ()
        for number, street in enumerate(self.variant.streets):
            self.street = number
            self._deal(street)
            if street.discards:
                yield from self._draw()
            starts = first_to_bet(self.variant, number, self.live, self.up, posted, raisers)
            stacks = {seat: self._available(seat) for seat in self._clockwise_from(starts)}
            betting = BettingState(self.variant, number, stacks, posted, self.pot)
            posted = {}
            if self._turn(betting) is not None:
                yield from self._bet(betting)
                shows_first = betting.raisers[-1] if betting.raisers else starts
            else:
                self._return_unmatched(betting.put_in)
            if len(self.live) == 1:
                self._pay_the_last()
                return
            raisers = betting.raisers
            if number == 0 and not raisers and self._ends_unopened():
                return
            tabled = tabled or self._table_hands(shows_first)
        self._show_down(shows_first)

    def _ante(self) -> dict[int, int]:
        """Returns what each seat has left for a blind, which a returned ante does not add to."""
        variant = self.variant
        antes = by_position(variant.antes, self.live)
        for seat in self.live if antes or variant.ante else ():
            if amount := min(antes.get(seat, 0) if antes else variant.ante, self._available(seat)):
                self._pay(seat, amount)
                self.events.append(events.Anted(seat, amount))
        left = {seat: self._available(seat) for seat in self.live}
        if variant.dead_antes:
            self._dead = list(self.put_in)
        elif self.pot > self.began.carried:
            self._return_unmatched({seat: self.put_in[seat] for seat in self.live})
        return left

    def _post_blinds(self, left: Mapping[int, int]) -> dict[int, int]:
        posted, blinds = {}, by_position(self.variant.blinds, self.live)
        in_turn = [seat for seat in blinds if blinds[seat] > 0]
        small = min(in_turn, key=blinds.__getitem__) if len(in_turn) > 1 else None
        for seat, blind in blinds.items():
            if amount := min(abs(blind), left[seat]):
                self._pay(seat, amount)
                self.events.append(events.Posted(seat, amount, seat == small))
                posted[seat] = amount
        for seat, amount in self.transcript.dead_blinds.items():
            self._pay(seat, amount)
            self._dead[seat] += amount
            self.events.append(events.Anted(seat, amount, blind=True))
        return posted

    def _deal(self, street: Street) -> None:
        faces, shared = [False] * street.down + [True] * street.up, street.shared
        if faces and len(faces) * len(self.live) > len(self._stock):
            faces, shared = [], len(faces)  # Too few are left, so all share the street's cards.
        for up in faces:
            for seat in self.live:
                self.cards[seat] += (card := self._stock.take(seat),)
                if up:
                    self.up[seat] += (card,)
                self.events.append(events.Dealt(seat, card, up))
        if shared:
            self.board += (cards := tuple([self._stock.take(None) for _ in range(shared)]))
            self.events.append(events.Shared(cards))

    def _draw(self) -> _Play:
        for seat in self.live:
            self.drew[seat] = None
        for seat in self.live:
            self._thrown[seat] = thrown = (yield seat).cards
            taken, reshuffled = self._stock.replace(seat, thrown)
            self.cards[seat] = (*[card for card in self.cards[seat] if card not in thrown], *taken)
            self.drew[seat] = len(thrown)
            self.events.append(events.Drew(seat, thrown, taken, reshuffled))

    def _clockwise_from(self, first: int) -> list[int]:
        if first == self.live[0]:
            return self.live
        seats = len(self.stacks)
        return sorted(self.live, key=lambda seat: (seat - first) % seats)

    def _turn(self, betting: BettingState) -> int | None:
        """Who is to act. Online, the history may have a fold out of turn, or leave out a check."""
        if self.variant.online:
            turns, taken = self.transcript.turns, len(self.actions)
            if taken >= len(turns) or turns[taken].street != self.street:
                betting.end_if_unopposed()
            elif turns[taken].folds:
                betting.call_on(turns[taken].seat)
        return betting.seat

    def _bet(self, betting: BettingState) -> _Play:
        self._betting, unseen = betting, self.transcript.unseen
        openers = 0 if self.street else self.variant.openers
        self.events.append(events.BettingBegan(self.street))
        while (seat := self._turn(betting)) is not None:
            may_open = not openers or seat in unseen or value(self.cards[seat]) >= openers
            self.allowed = betting.legal_actions(may_open)
            action = yield seat
            paid = betting.cost(seat, action.verb, action.amount)
            betting.act(seat, action.verb, paid)
            if paid:
                self._pay(seat, paid)
            elif action.verb == "fold":
                self.live.remove(seat)
            self._history += (acted := Acted(seat, self.street, action, paid),)
            self.events.append(acted)
        self._return_unmatched(betting.put_in)
        self.events.append(events.BettingEnded(self.street))
        self._betting, self.allowed = None, _NO_BETS

    def _return_unmatched(self, put_in: Mapping[int, int]) -> None:
        second, seat = sorted(put_in, key=put_in.__getitem__)[-2:]
        if self.variant.table_stakes and (amount := put_in[seat] - put_in[second]):
            self._pay(seat, -amount)
            self.events.append(events.Returned(seat, amount))

    def _ends_unopened(self) -> bool:
        """A hand is played out if nobody could ante again, or if a player is all in."""
        variant = self.variant
        least = 1 if variant.table_stakes else variant.ante
        able = [seat for seat in self.live if (self.stacks[seat] or 0) >= least]
        if not (variant.redeal_unopened and able) or (variant.table_stakes and able != self.live):
            return False
        if len(able) == 1:
            self._award([events.Won(split(self.pot, able), None)])
        else:
            self.events.append(events.Unopened(self.pot))
        return True

    def _table_hands(self, first: int) -> bool:
        """Turn the hands up if cards are to come, but neither a bet nor a draw."""
        to_come = self.variant.streets[self.street + 1 :]
        with_chips = [seat for seat in self.live if self._available(seat)]
        if len(with_chips) > 1 or not to_come or any(street.discards for street in to_come):
            return False
        for seat in self._clockwise_from(first):
            cards = self.cards[seat]
            if seat not in self.transcript.mucks and self.transcript.counted(cards) == cards:
                self.events.append(events.Tabled(seat, cards))
        return True

    def _claims(self, board: Cards) -> dict[int, Claims]:
        mucks, counted = self.transcript.mucks, self.transcript.counted
        return {
            seat: claims_of(self.variant, counted(self.cards[seat]), self.up[seat], counted(board))
            for seat in [seat for seat in self.live if seat not in mucks] or self.live[-1:]
        }

    def _show_down(self, first: int) -> None:
        runs, counted = [claims := self._claims(self.board)], self.transcript.counted
        for cards in self.transcript.reruns:
            runs.append(self._claims(board := self.board[: -len(cards)] + cards))
            self.events.append(events.RunAgain(board))
        for seat in self._clockwise_from(first):
            if seat not in claims:
                self.events.append(events.Mucked(seat))
            elif (best := claims[seat][0]) and best.value and counted(self.cards[seat]):
                self.events.append(events.Shown(seat, self.cards[seat], best.value))
            else:
                self.events.append(events.NotShown(seat))
        if self.variant.online:
            self._pay_online(runs)
        else:
            dead = self.pot - sum(staked := self.staked)
            self._award(payouts(claims, staked, dead, self.variant.pots_apart))

    def _pay_the_last(self) -> None:
        """Online, even all who are in a side pot may fold, if they are sitting out."""
        if self.variant.online and (staked := self.staked)[self.live[0]] < max(staked):
            self._pay_online([{}])
        else:
            self._take_rake()
            self._award([events.Won(split(self.pot, self.live), None)])

    def _pay_online(self, runs: Sequence[Mapping[int, Claims]]) -> None:
        """Every all-in makes a side pot, even if its player has folded since."""
        staked, mucks = self.staked, self.transcript.mucks
        folded = [each.seat for each in self._history if each.action.verb == "fold"]
        seats = [
            seat for seat in folded if not self._available(seat) or staked[seat] == max(staked)
        ]
        seats += [*mucks, *[seat for seat in self.live if seat not in mucks]]
        contested = pots(staked, seats, dead=self.pot - sum(staked))
        self._take_rake()
        self._award(online_payouts(contested, runs, self.transcript))

    def _take_rake(self) -> None:
        if (rake := self.transcript.rake) > self.pot:
            raise BadInputError(tr("the rake is more than the pot"))
        if rake:
            self.pot -= rake
            self.events.append(events.Raked(rake))

    def _award(self, paid: Sequence[events.Won]) -> None:
        for won in paid:
            for seat, amount in won.shares:
                self.stacks[seat] = (self.stacks[seat] or 0) + amount
                self.pot -= amount
            self.events.append(won)
        for seat, amount in self.transcript.cash_outs.items():
            forfeited = sum(dict(won.shares).get(seat, 0) for won in paid)
            self.stacks[seat] = (self.stacks[seat] or 0) + amount - forfeited
            self.events.append(events.CashedOut(seat, amount, forfeited))

    def _available(self, seat: int) -> int:
        """What a seat can still bet."""
        if not self.variant.table_stakes:
            return UNLIMITED
        stack, cap = self.stacks[seat] or 0, self.variant.stake_cap
        return min(stack, cap - self.put_in[seat] + self._dead[seat]) if cap else stack

    def _pay(self, seat: int, amount: int) -> None:
        self.stacks[seat] = (self.stacks[seat] or 0) - amount
        self.put_in[seat] += amount
        self.pot += amount
