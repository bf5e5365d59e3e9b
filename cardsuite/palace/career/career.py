"""One player's career: the money, the reputation, and the table that they sit at."""

import unicodedata
from collections.abc import Collection
from hashlib import sha256
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr, trn
from cardsuite.palace.career import floors, tables
from cardsuite.palace.career.floors import FLOORS, TOP, Floor, prize_for
from cardsuite.palace.career.tables import CashTable, Contest, Final, PalaceTable
from cardsuite.palace.cast.characters import on_floor
from cardsuite.palace.slots.machines import Machine, Spin
from cardsuite.poker.api import PICTURES, Face

LONGEST_NAME = 20
HALL = "hall"
ROOMS = (HALL, "poker", "tournament", "elevator", "slots", "prizes", "final")

Amount = Annotated[int, Meta(ge=0, le=10**15)]
Gain = Annotated[int, Meta(ge=-(10**15), le=10**15)]


class Record(NamedTuple):
    """The statistics of one game on one floor, or the sum of several."""

    hands: int = 0
    pots: int = 0
    """Hands in which the player won something."""
    tournaments: int = 0
    victories: int = 0
    net: int = 0
    """Money: winnings at the poker room's tables, and prize money less fees."""

    def plus(self, other: "Record") -> "Record":
        return Record(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


class Result(Struct, frozen=True):
    """What a tournament or a final brought."""

    place: Annotated[int, Meta(ge=1, le=5)]
    money: Amount
    renown: Gain
    prize: str
    opened: Annotated[int, Meta(ge=0, le=len(FLOORS))]
    """The floor that it opened, if any."""


def checked_face(name: str, picture: str) -> Face:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    kinds = [unicodedata.category(letter) for letter in name]
    if len(name) > LONGEST_NAME or all(kind == "Cf" for kind in kinds):
        raise BadInputError(tr("a name has 1 to {most} characters", most=LONGEST_NAME))
    if "Cc" in kinds or "Cs" in kinds:
        raise BadInputError(tr("a name cannot hold control characters"))
    if picture not in PICTURES:
        raise BadInputError(tr("{value} is not a picture", value=quoted(picture)))
    return Face(name, picture)


def _check_offered(game: str, games: Collection[str]) -> None:
    if game not in games:
        raise BadInputError(tr("{game} is not played on this floor", game=quoted(game)))


class Career:
    """Its random choices follow from `seed`. A refusal raises BadInputError and changes nothing."""

    def __init__(self, face: Face, seed: int) -> None:
        self.face = face
        self.seed = seed
        self.bankroll = self.granted = floors.STARTING_BANKROLL
        self.advances = 0
        self.reputation = 0
        self.floor = self.highest = FLOORS[1]
        self.room = HALL
        self.prizes: list[str] = []
        self.records: dict[tuple[int, str], Record] = {}
        self.tables_joined = self.spins = self.slots_net = self.finals = self.titles = 0
        self.wait = 0
        """The tournaments still to play before another final."""
        self.table: PalaceTable | None = None
        self.counted = 0
        """How many of the table's hands are in the records."""
        self.result: Result | None = None
        """Of the contest at the table, once it is over and paid."""

    @property
    def chips(self) -> int:
        """The player's money on the table, as it was after the last whole hand."""
        table = self.table
        return table.cash[table.player_seat] if isinstance(table, CashTable) else 0

    @property
    def broke(self) -> bool:
        return not self.table and self.bankroll < FLOORS[1].fee

    def total(self, floor: int | None = None, game: str | None = None) -> Record:
        total = Record()
        for (its_floor, its_game), record in self.records.items():
            if floor in (None, its_floor) and game in (None, its_game):
                total = total.plus(record)
        return total

    def journal_id(self, table_number: int) -> int:
        """Names a table's record of hands. Two players can share a seed, but not a name."""
        return self._derive_seed(f"record {table_number} {self.face.name}")

    def advance(self) -> None:
        if not self.broke:
            least = FLOORS[1].fee
            why = tr("an advance is for a player with less than ${least:,} in all", least=least)
            raise BadInputError(why)
        self.bankroll += floors.ADVANCE
        self.granted += floors.ADVANCE
        self.advances += 1

    def missing_for(self, floor: Floor) -> int:
        """The reputation that the elevator still asks for. A floor once opened stays open."""
        return 0 if floor.number <= self.highest.number else floor.opens_at - self.reputation

    def ride_to(self, floor: Floor) -> None:
        self._check_not_seated()
        if missing := self.missing_for(floor):
            raise BadInputError(tr("you need {count:,} more reputation", count=missing))
        self.floor = floor

    def spin(self, machine: Machine, stake_per_line: int) -> Spin:
        self._check_not_seated()
        result = machine.spin(stake_per_line, Random(self._derive_seed(f"spin {self.spins}")))
        self._afford(result.cost, tr("a spin costs ${price:,}, and you have ${bankroll:,}"))
        self.bankroll += result.won - result.cost
        self.slots_net += result.won - result.cost
        self.spins += 1
        return result

    def check_buy_in(self, floor: Floor) -> None:
        self._afford(floor.stakes.stack, tr("the buy-in is ${price:,}, and you have ${bankroll:,}"))

    def buy_in(self, floor: Floor) -> None:
        self.check_buy_in(floor)
        self.bankroll -= floor.stakes.stack

    def sit_down(self, game: str, *, with_characters: bool) -> None:
        self._check_not_seated()
        floor, seed = self.floor, self._table_seed()
        _check_offered(game, floor.cash_games)
        characters = tables.seat_characters(on_floor(floor.number))
        opponents = characters if with_characters else tables.seat_strangers(floor, seed)
        table = CashTable(floor, game, opponents, seed, self.buy_in)
        self.buy_in(floor)
        self._take_seat(table)

    def enter_tournament(self, game: str) -> None:
        self._check_not_seated()
        floor = self.floor
        _check_offered(game, floor.tournaments)
        self._afford(floor.fee, tr("the entry fee is ${price:,}, and you have ${bankroll:,}"))
        self.bankroll -= floor.fee
        self._take_seat(table := tables.new_tournament(floor, game, self._table_seed()))
        self._record(table, Record(net=-floor.fee))

    def final_refusal(self) -> str | None:
        if (missing := floors.FINAL_REPUTATION - self.reputation) > 0:
            return tr("you need {count:,} more reputation", count=missing)
        if (missing := floors.FINAL_BANKROLL - self.bankroll) > 0:
            return tr("you need ${amount:,} more in your bankroll", amount=missing)
        if self.wait:
            return trn(
                "you must first play {count} more tournament on the third floor",
                "you must first play {count} more tournaments on the third floor",
                self.wait,
            )
        return None if self.floor == TOP else tr("the final is played on the third floor")

    def enter_final(self) -> None:
        self._check_not_seated()
        if refusal := self.final_refusal():
            raise BadInputError(refusal)
        self._take_seat(Final(self._table_seed()))
        self.finals += 1

    def settle(self) -> None:
        """After any action at the table: count a hand that is over, and pay a place."""
        table = self.table
        if not table or table.in_hand:
            return
        if table.hand and self.counted < table.hands:
            self.counted = table.hands
            seat = table.player_seat
            gain = table.cash[seat] - (table.hand.began.stacks[seat] or 0)
            net = gain if isinstance(table, CashTable) else 0
            self._record(table, Record(hands=1, pots=int(gain > 0), net=net))
        if isinstance(table, Contest) and table.finished and not self.result:
            self.result = self._award(table)

    def leave_table(self) -> None:
        """Take the chips back to the bankroll. A contest that is not over is given up, unpaid.

        Before its first deal it is as if it had not been entered, so the next has the same rivals.
        """
        table = self.table
        if table and table.in_hand:
            raise BadInputError(tr("you can leave only between hands"))
        self.settle()
        if isinstance(table, Contest) and not table.hands:
            self._withdraw(table)
        elif isinstance(table, Contest) and not self.result:
            table.resign(table.player_seat)
            self._award(table, resigned=True)
        self.bankroll += self.chips
        self.table, self.result, self.counted = None, None, 0

    def _withdraw(self, table: Contest) -> None:
        self.tables_joined -= 1
        if isinstance(table, Final):
            self.finals -= 1
        else:
            self.bankroll += table.floor.fee
            self._record(table, Record(net=table.floor.fee))

    def _award(self, table: Contest, *, resigned: bool = False) -> Result:
        place, floor, prize = table.places[table.player_seat], table.floor, None
        won, paid_as = place == 1, -1 if resigned else place - 1
        money, renown = table.payouts.purses[paid_as], table.payouts.renown[paid_as]
        if isinstance(table, Final):
            self.titles += int(won)
            self.wait = floors.FINAL_WAIT
        else:
            prize = prize_for(floor.number, table.listed_as) if won else None
            self._record(table, Record(tournaments=1, victories=int(won)))
            if floor == TOP and self.wait and not resigned:
                self.wait -= 1
        self._record(table, Record(net=money))
        self.bankroll += money
        renown = max(renown, -self.reputation)
        self.reputation += renown
        new_prize = prize.id if prize and prize.id not in self.prizes else ""
        if new_prize:
            self.prizes.append(new_prize)
        above = FLOORS.get(self.highest.number + 1)
        opened = above if above and self.reputation >= above.opens_at else None
        self.highest = opened or self.highest
        return Result(place, money, renown, new_prize, opened.number if opened else 0)

    def _record(self, table: PalaceTable, more: Record) -> None:
        key = table.floor.number, table.listed_as
        self.records[key] = self.records.get(key, Record()).plus(more)

    def _afford(self, price: int, refusal: str) -> None:
        if price > self.bankroll:
            raise BadInputError(refusal.format(price=price, bankroll=self.bankroll))

    def _check_not_seated(self) -> None:
        if self.table:
            raise BadInputError(tr("you are still seated at a table"))

    def _take_seat(self, table: PalaceTable) -> None:
        self.table, self.room = table, table.kind
        table.journal_id = self.journal_id(self.tables_joined)
        self.tables_joined += 1

    def _table_seed(self) -> int:
        return self._derive_seed(f"table {self.tables_joined}")

    def _derive_seed(self, purpose: str) -> int:
        return int.from_bytes(sha256(f"{self.seed}:{purpose}".encode()).digest()[:6])
