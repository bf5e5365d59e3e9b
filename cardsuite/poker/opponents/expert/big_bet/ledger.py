"""The chips of a hand, followed action by action, and the game for two that they come to."""

from cardsuite.poker.equity.starting_hands import share_above
from cardsuite.poker.opponents.expert.big_bet.subgame import Situation
from cardsuite.poker.opponents.expert.prizes import worth_of_results
from cardsuite.poker.opponents.expert.spots import PublicState
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.betting import by_position, seats_dealt_in
from cardsuite.poker.rules.events import Acted
from cardsuite.poker.rules.seat_view import SeatView

_KEPT = (0.7, 0.3, 0.15, 0.0)
"""By street: how much of their chips the weaker rivals in a crowd win back, by drawing out."""
_OVERCALLS = 0.25
_BLINDS_AND_DEALER = 3
_PLAYABLE = 0.4


class Ledger:
    """It starts before the first action of the hand in `view`."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.street = view, 0
        self.public = PublicState(view, carried=view.pot - sum(view.put_in))
        self.live = seats_dealt_in(view.stacks, view.dealer)
        self.chips = {seat: (view.stacks[seat] or 0) + view.put_in[seat] for seat in self.live}
        """What each seat began with."""
        self.put_in = {seat: view.put_in[seat] for seat in self.live}
        for each in view.history:
            self.put_in[each.seat] -= each.paid
        blinds = by_position(view.variant.blinds, self.live)
        self.bets = {
            seat: min(abs(blinds.get(seat, 0)), paid) for seat, paid in self.put_in.items()
        }
        self.acted: set[int] = set()
        """In this round, as are `bets` and `raises`."""
        self.entered: set[int] = set()
        """Who has put in chips by choice."""
        self.raises = 0
        self.has_playable_start = share_above(view.variant, view.cards) < _PLAYABLE

    def move_to(self, street: int) -> None:
        self.public.move_to(street)
        if street != self.street:
            self.street, self.raises, self.acted = street, 0, set()
            self.bets = dict.fromkeys(self.bets, 0)

    def act(self, acted: Acted) -> None:
        seat, _, (verb, _, _), paid = acted
        self.public = self.public.after(seat, verb, paid)
        self.put_in[seat] += paid
        self.bets[seat] += paid
        self.raises += verb in AGGRESSIVE
        self.acted.add(seat)
        if paid:
            self.entered.add(seat)
        if verb == "fold":
            self.live.remove(seat)

    def stack(self, seat: int) -> int:
        return self.chips[seat] - self.put_in[seat]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in self.live if seat != self.view.seat]

    @property
    def leader(self) -> int:
        """The rival who has bet most; of those, one who has entered, and has most chips."""
        return max(self.rivals, key=lambda s: (self.bets[s], s in self.entered, self.chips[s]))

    def depth(self, seat: int) -> float:
        """The most that a seat can lose in the hand, in big blinds."""
        most = max(self.chips[other] for other in self.live if other != seat)
        return min(self.chips[seat], most) / self.view.variant.small_bet

    def situation(self, seat: int, may_raise: bool = True) -> Situation:
        """With `seat` to act. Several rivals are taken as one, in the place of their `leader`."""
        view, me, leader, put_in = self.view, self.view.seat, self.leader, self.put_in
        pair, mover = (me, leader), int(seat != me)
        stacks = self.stack(me), max(map(self.chips.__getitem__, self.rivals)) - put_in[leader]
        others = {
            each: min(paid, self.chips[me]) for each, paid in put_in.items() if each not in pair
        }
        if mover:
            answers = me not in self.acted
        else:
            unasked = set(self.rivals) - self.acted
            is_bet = self.raises > 0 and self.bets[leader] > self.bets[me]
            answers = bool(unasked) and not is_bet
        contenders = [each for each in self.rivals if self.street or each in self.entered]
        if contenders:
            is_last = self.live.index(me) > max(map(self.live.index, contenders))
        else:
            is_last = me != self.live[0] and len(self.live) <= _BLINDS_AND_DEALER + 1
        all_in = max([put_in[each] for each in self.rivals if not self.stack(each)], default=0)
        with_chips = sum(self.stack(each) > 0 for each in self.rivals)
        return Situation(
            variant=view.variant,
            street=self.street,
            waiting=(mover, 1 - mover) if answers and stacks[1 - mover] else (mover,),
            bets=(self.bets[me], self.bets[leader]),
            earlier=(put_in[me] - self.bets[me], put_in[leader] - self.bets[leader]),
            stacks=stacks,
            dead=view.pot - sum(view.put_in) + sum(others.values()),
            raises=self.raises,
            first_later=int(is_last),
            entered=bool(self.entered),
            worths=(worth_of_results(view, me, leader), worth_of_results(view, leader, me)),
            kept=_KEPT[self.street] * sum(others.get(each, 0) for each in contenders),
            overcallers=_OVERCALLS * max(with_chips - 1, 0) ** 0.7 * bool(self.street),
            main_pot=all_in + sum(min(put_in[each], all_in) for each in put_in if each != me),
            may_raise=may_raise,
        )
