"""Reading a hand. The engine awards the pots, and the text's own figures only check it."""

import re
from math import gcd

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.text import legible
from cardsuite.poker.histories.entries import Entry, EntryError
from cardsuite.poker.histories.history import CENT, Amount, History, SittingOut, chips, unit_of
from cardsuite.poker.histories.pokerstars.heading import Heading, parse_heading
from cardsuite.poker.histories.pokerstars.lines import Lines, Post
from cardsuite.poker.histories.replaying import Setup, replayed
from cardsuite.poker.rules.betting import by_position, seats_dealt_in
from cardsuite.poker.rules.recorded_games import recorded_variant
from cardsuite.poker.rules.room import MOST_SEATS
from cardsuite.poker.rules.transcript import Transcript
from cardsuite.poker.rules.variant import Variant

FIRST_LINE = re.compile(
    r"^[\ufeff \t]*+(?:Poker ?Stars|POKERSTARS)(?:\.\w++)?(?:[ \xa0][A-Za-z]++){0,3}"
    r"[ \xa0](?:Hand|Game|HAND|GAME)[ \xa0]#\d++:",
    re.MULTILINE,
)
"""How a hand begins."""
_MOST_LINES = 5000
_LONGEST_NAME = 80
_BOTH_BLINDS = "small & big blinds"


def parse_pokerstars(text: str, first_line: int = 1) -> History:
    """One hand, whose text begins at `first_line` of its file."""
    first, *rest = text.split("\n", _MOST_LINES)
    if "\N{NO-BREAK SPACE}#" in first:  # A web page or a mail program has changed the spaces.
        first, *rest = text.replace("\N{NO-BREAK SPACE}", " ").split("\n", _MOST_LINES)
    heading = parse_heading(first)
    try:
        lines = Lines(rest, first_line + 1)
        if not lines.is_whole or lines.button is None:
            raise BadInputError(_lack(rest, lines))
        return _history(heading, lines)
    except EntryError as error:
        fault = tr("line {number}, {line}, cannot be played: {reason}")
        number, line = error.entry.number or first_line, quoted(error.entry.text or first)
        raise BadInputError(fault.format(number=number, line=line, reason=error)) from None


def _lack(text: list[str], lines: Lines) -> str:
    """Why the text is not a whole hand."""
    if any(line.strip() == "Hand cancelled" for line in text):
        return tr("it was cancelled before the cards were dealt")
    if not lines.seats and sum(line.startswith("*** ") for line in text) > 1:
        return tr("it is from PokerStars, but not in English: have the site save hands in English")
    if not lines.is_whole:
        return tr("it is cut short before the end of its summary")
    return tr("its line with the table and the button is missing or damaged")


def _history(heading: Heading, lines: Lines) -> History:
    setup = _setup(heading, lines)
    entries = _entries(lines, setup.variant)
    history = _played(heading, lines, setup, entries)
    if history.disputed:
        # Until about 2010 the smallest chip at a table was often more than a cent.
        paid = [chips(amount, setup.unit) for amount in lines.collected.values()]
        if (chip := gcd(*paid, *filter(None, setup.stacks), *setup.variant.blinds)) > 1:
            setup = setup._replace(transcript=setup.transcript._replace(smallest_chip=chip))
            if not (coarser := _played(heading, lines, setup, entries)).disputed:
                return coarser
    return history


def _played(heading: Heading, lines: Lines, setup: Setup, entries: list[Entry]) -> History:
    history = replayed(setup, entries)
    if not history.finished:
        raise BadInputError(tr("an action or a card is missing, so it has no result"))
    put_in, recorded = history.hand.put_in, list[Amount | None]()
    pot, paid_out = sum(put_in) * setup.unit, sum(lines.collected.values()) + (lines.rake or 0)
    if pot not in (lines.total, paid_out):
        fault = tr("a line is missing or damaged: the bets add up to {bets}, but the pot is {pot}")
        raise BadInputError(fault.format(bets=pot, pot=lines.total))
    for seat, (_, stack) in sorted(lines.seats.items()):
        paid = lines.cash_outs[seat] if seat in lines.cash_outs else lines.collected.get(seat, 0)
        recorded.append(stack - put_in[seat] * setup.unit + paid)
    return history._replace(
        recorded_stacks=recorded,
        rake=lines.rake or 0,
        player=lines.player,
        played=heading.played,
        currency=heading.currency,
        in_tournament=heading.in_tournament,
        sitting_out=tuple(
            SittingOut(seat, _plain(name), stack)
            for seat, (name, stack) in lines.seats.items()
            if seat not in lines.dealt_in
        ),
    )


def _setup(heading: Heading, lines: Lines) -> Setup:
    if (players := len(lines.dealt_in)) < 2:
        raise BadInputError(tr("a hand takes 2 to 10 players, not {count}", count=players))
    if (button := lines.button) is None or button not in range(MOST_SEATS):
        raise BadInputError(tr("its line with the table and the button is missing or damaged"))
    unit = CENT if heading.currency else _unit(heading, lines)
    size = max(min(lines.size, MOST_SEATS), button + 1, max(lines.seats) + 1)
    stacks: list[int | None] = [None] * size
    names = {}
    for seat in sorted(lines.dealt_in):
        name, stack = lines.seats[seat]
        stacks[seat], names[seat] = chips(stack, unit), _plain(name)
    forced = _ForcedBets(heading, lines.posts, stacks, unit)
    if stranger := (lines.cash_outs.keys() | lines.collected.keys()) - lines.dealt_in:
        name = _plain(lines.seats[min(stranger)].name)
        raise BadInputError(tr("{player} is out of the hand", player=name))
    transcript = Transcript(
        dead_blinds=forced.dead,
        turns=lines.turns,
        rake=chips(lines.rake or 0, unit),
        raked_pots=tuple([chips(amount, unit) for amount in lines.pots]),
        cash_outs={seat: chips(amount, unit) for seat, amount in lines.cash_outs.items()},
    )
    variant = forced.variant(seats_dealt_in(stacks, button))
    return Setup(variant, stacks, button, names, names, unit, heading.id, transcript=transcript)


def _unit(heading: Heading, lines: Lines) -> Amount:
    """Chips are whole, unless the hand has a fraction of one."""
    amounts = [*heading.stakes, lines.rake or 0, *lines.collected.values()]
    amounts += [seat.stack for seat in lines.seats.values()]
    return unit_of(amounts + [entry.amount for entry in lines.entries if entry.amount])


class _ForcedBets:
    """A hand's antes and blinds, in chips by seat."""

    def __init__(
        self, heading: Heading, posts: list[Post], stacks: list[int | None], unit: Amount
    ) -> None:
        self._heading, self._unit = heading, unit
        self._antes: dict[int, int] = {}
        self._blinds: dict[int, int] = {}
        """As `Variant.blinds`, negative for a newcomer."""
        self.dead: dict[int, int] = {}
        self._left = [stack or 0 for stack in stacks]
        for post in posts:
            self._left[post.seat] -= chips(post.amount, unit)
            if self._left[post.seat] < 0:
                raise EntryError(post.entry, tr("that is more than the player has"))
        self._small, self._big = self._stakes(posts)
        has_big_blind = False
        # The engine takes no more than a player has, so a short blind is given in full.
        for seat, kind, amount, entry in posts:
            paid = chips(amount, unit)
            if seat in (self._antes if kind == "the ante" else self._blinds):
                raise EntryError(entry, tr("that player has posted already"))
            if kind == "the ante":
                self._antes[seat] = paid
            elif kind == "straddle":
                self._blinds[seat] = paid
            elif kind == "small blind" and self._blinds:
                self.dead[seat] = paid
            elif kind == "small blind":
                self._blinds[seat] = paid if self._left[seat] else max(paid, self._small_blind)
            else:
                if kind == _BOTH_BLINDS and paid > self._small:
                    self.dead[seat], paid = paid - self._small, self._small
                paid = paid if self._left[seat] or seat in self.dead else max(paid, self._small)
                self._blinds[seat], has_big_blind = -paid if has_big_blind else paid, True

    def _stakes(self, posts: list[Post]) -> tuple[int, int]:
        """The big blind and the big bet. A blind that is posted in full outranks the heading."""
        first, second = (chips(amount, self._unit) for amount in self._heading.stakes)
        is_limit = "-limit-" not in self._heading.game
        whole = [p.amount for p in posts if p.kind == "big blind" and self._left[p.seat]]
        blind = chips(whole[0], self._unit) if whole else first if is_limit else second
        if not blind:
            raise BadInputError(tr("its heading is missing or damaged"))
        return blind, second if blind == first and second else 2 * blind

    @property
    def _small_blind(self) -> int:
        first, second = (chips(amount, self._unit) for amount in self._heading.stakes)
        return first if second == self._small else self._small // 2

    def variant(self, seats: list[int]) -> Variant:
        """`seats` run from the dealer's left."""
        order = list(by_position(seats, seats))
        blinds = [self._blinds.get(seat, 0) for seat in order]
        if 0 < blinds[0] < self._small and not (blinds[1] or self._left[order[1]]):
            blinds[1] = self._small  # The big blind is all in on the ante.
        while len(blinds) > 1 and not blinds[-1]:
            blinds.pop()
        ante = max(self._antes.values(), default=0)
        antes = tuple([self._antes.get(seat, 0) for seat in order])
        unequal = any(
            paid < ante and (self._left[seat] or seat in self._blinds)
            for seat, paid in zip(order, antes, strict=True)
        )
        return recorded_variant(self._heading.game, self._small, self._big)._replace(
            blinds=tuple(blinds),
            ante=min(antes) if unequal else ante,
            antes=antes if unequal else (),
            dead_antes=unequal,
            pots_apart=True,
            online=True,
            stake_cap=chips(self._heading.cap, self._unit),
        )


def _entries(lines: Lines, variant: Variant) -> list[Entry]:
    """The deal of all that is ever known of each hand, the play, and then the showdown."""
    size, entries = variant.hand_size, []
    for seat in lines.dealt_in:
        if not (named := lines.named.get(seat)):
            entries.append(Entry(0, "", "dh", seat, (None,) * size))
        elif len(named.cards) > size:
            who = _plain(lines.seats[seat].name)
            raise EntryError(named, tr("{player} does not hold so many cards", player=who))
        else:
            entries.append(named._replace(cards=(*named.cards, *[None] * size)[:size]))
    entries += lines.entries
    if lines.runs:
        entries += _reruns(lines)
    folded = {turn.seat for turn in lines.turns if turn.folds}
    if len(lines.dealt_in - folded) > 1:
        for seat, last in lines.showdown.items():
            if seat not in folded:
                # One card that is shown in passing claims no pot.
                gives_up = len(last.cards) < size
                entries.append(last._replace(verb="muck" if gives_up else "sm", cards=()))
    return entries


def _reruns(lines: Lines) -> list[Entry]:
    """The further boards. Each must replace as many cards as came after the last bet."""
    first, *others = lines.runs.values()
    last_bet = max([entry.number for entry in lines.entries if entry.verb != "db"], default=0)
    to_come = sum(len(entry.cards) for entry in lines.entries if entry.number > last_bet)
    for run in (first, *others):
        if not others or not 0 < len(run.cards) == len(first.cards) <= to_come:
            raise EntryError(run, tr("the boards of a hand that is run twice do not match"))
    return others


def _plain(name: str) -> str:
    return legible(name)[:_LONGEST_NAME]
