"""The lines of a hand after its heading.

A name may hold any character, so a line is known by how it ends, and then by whether the rest is
the name of a seat. Notices and chat are passed over: the hand's sums show if more was lost.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardsuite.core.cards import parse_cards
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.histories.entries import Entry, EntryError
from cardsuite.poker.histories.history import Amount
from cardsuite.poker.histories.pokerstars.heading import money
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.room import MOST_SEATS
from cardsuite.poker.rules.transcript import Turn

_LONGEST_LINE = 500
_TABLE = re.compile(
    r"Table .*?(?: ([0-9]{1,2})-max)?(?: \([\w ]+\))? Seat #([0-9]{1,2}) is the button$"
)
_SEAT = re.compile(r"Seat ([0-9]{1,2}): (.*) \(([^()]+) in chips[^()]*\)(.*)")
_MONEY = r"(?:Rs|kr)?[^a-z]+?(?:kr)?"
_ACTION = re.compile(
    rf"""
    (?: (?P<verb> folds | checks ) (?:[ ]\[(?P<cards>[^]]*)\])?
      | (?P<paying> calls | bets | raises[ ]{_MONEY}[ ]to ) [ ] (?P<amount>{_MONEY})
      | posts[ ] (?P<post> small[ ]&[ ]big[ ]blinds | (?:small|big)[ ]blind | the[ ]ante
        | straddle ) [ ] (?P<posted>{_MONEY})
    )
    (?:[ ]and[ ]is[ ]all.in | [ ]and[ ]has[ ]reached[ ]the[ ]{_MONEY}[ ]cap)*
    (?:[ ]\(disconnect\))?
    """,
    re.VERBOSE,
)
_VERBS = {"folds": "f", "checks": "cc", "calls": "cc"}
_DEALT = re.compile(r"Dealt to +(.*)(?<!: shows) \[([^]]*)\]")
_SHOWS = re.compile(r"(.*): shows \[([^]]*)\](?: \([^()]*\))?")
_PAID = re.compile(
    r"(.*) (?:collected (.+) from (?:main |side )?pot(?:-\d+)?"
    r"|cashed out the hand for ([^|]+)(?:\| Cash Out Fee .*)?)"
)
_BOARD = re.compile(r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(?:FLOP|TURN|RIVER) \*\*\* .*?\[([^]]*)\]")
_POT = re.compile(r"(?:Main|Side) pot(?:-\d+)? (.+?)\.(?= Side pot|\s*$)")
_SEEN_IN_SUMMARY = re.compile(r"(?: \([a-z /]+\))* (folded|mucked|showed)(?: \[([^]]*)\])?")
_AWAY = ("sits out", "is sitting out")
_NOT_SHOWING = ("mucks hand", "doesn't show hand")


class Seat(NamedTuple):
    """A line of the list of players."""

    name: str
    stack: Amount


class Post(NamedTuple):
    """A forced bet."""

    seat: int
    kind: str
    """In the site's words, such as `big blind`."""
    amount: Amount
    entry: Entry


class Lines:
    """What a hand's lines say. Seats count from 0, and money is the file's."""

    def __init__(self, lines: Sequence[str], first_line: int) -> None:
        self.size = 0
        self.button: int | None = None
        self.seats: dict[int, Seat] = {}
        self.dealt_in: set[int] = set()
        self.player: int | None = None
        self.posts: list[Post] = []
        self.entries: list[Entry] = []
        """The actions and the first board."""
        self.turns: list[Turn] = []
        self.named: dict[int, Entry] = {}
        """The dealing of all the cards that each seat is known to hold."""
        self.showdown: dict[int, Entry] = {}
        """Each seat's last word: what it shows, or that it mucks."""
        self.runs: dict[str, Entry] = {}
        """The cards of each board that are not common to all, by the site's word for it."""
        self.collected: dict[int, Amount] = defaultdict(int)
        self.cash_outs: dict[int, Amount] = {}
        self.total: Amount = 0
        """The summary's figure for all the pots, before the rake."""
        self.rake: Amount | None = None
        self.pots: list[Amount] = []
        self.is_whole = False
        """Whether the text goes as far as the seats of the summary."""
        self._seat_of: dict[str, int] = {}
        self._away: set[int] = set()
        self._street = 0
        self._read = self._read_seat
        for number, line in enumerate(lines, first_line):
            # Only chat ends in a quotation mark, or else a name, in a line that is not needed.
            if (line := line.strip(" \t\r")) and line[-1] != '"' and len(line) < _LONGEST_LINE:
                try:
                    self._read(number, line)
                except BadInputError as error:
                    raise EntryError(Entry(number, line, ""), error) from None

    def _read_seat(self, number: int, line: str) -> None:
        if found := _SEAT.fullmatch(line):
            seat, name = int(found[1]) - 1, found[2].lstrip(" ")
            if seat not in range(MOST_SEATS):
                raise BadInputError(tr("a table has at most {count} seats", count=MOST_SEATS))
            if seat in self.seats or name in self._seat_of:
                raise BadInputError(tr("that seat or player is listed twice"))
            self.seats[seat], self._seat_of[name] = Seat(name, money(found[3])), seat
            if found[4].strip():
                self._away.add(seat)
        elif not self.seats:
            if table := _TABLE.match(line):
                self.size, self.button = int(table[1] or 0), int(table[2]) - 1
        else:
            self._read_play(number, line)

    def _read_play(self, number: int, line: str) -> None:
        name, _, words = line.rpartition(": ")
        seat, action = self._seat_of.get(name), _action(words) if name else None
        if seat is not None and action:
            self._act(seat, number, line, *action)
        elif seat is not None and words in _AWAY:
            self._away.add(seat)
        elif seat is not None and words in _NOT_SHOWING:
            self.showdown.setdefault(seat, Entry(number, line, "muck", seat))
        elif line.startswith("*** ") and line.endswith(" ***"):
            self._read = self._read_summary if line == "*** SUMMARY ***" else self._read_play
        elif board := _BOARD.fullmatch(line):
            self._read_board(number, line, board[1], _cards(board[2]))
        elif not action:
            self._read_result(number, line)
        elif ' said, "' not in line and not line.endswith(tuple(self._seat_of)):
            raise BadInputError(tr("that player has no seat"))

    def _act(
        self, seat: int, number: int, line: str, verb: str, amount: Amount | None, cards: str | None
    ) -> None:
        self.dealt_in.add(seat)
        entry = Entry(number, line, verb, seat, (), amount)
        if verb not in ("f", "cc", "cbr"):
            self.posts.append(Post(seat, verb, amount or 0, entry))
            return
        self.entries.append(entry)
        self.turns.append(Turn(self._street, seat, verb == "f"))
        if cards:
            self._name(seat, number, line, cards)

    def _read_board(self, number: int, line: str, run: str | None, cards: Cards) -> None:
        if run in (None, "FIRST"):
            self.entries.append(Entry(number, line, "db", None, cards))
            self._street += 1
        if run:
            earlier = self.runs[run].cards if run in self.runs else ()
            self.runs[run] = Entry(number, line, "rerun", None, earlier + cards)

    def _read_result(self, number: int, line: str) -> None:
        """Cards that are dealt or shown, and money that is paid out."""
        if not (found := _DEALT.fullmatch(line) or _SHOWS.fullmatch(line) or _PAID.fullmatch(line)):
            return
        if (seat := self._seat_of.get(found[1])) is None:
            return
        if found.re is _DEALT:
            # A text with everyone's cards is nobody's own.
            self.player = None if self.named else seat
            self.dealt_in.add(seat)
            self._name(seat, number, line, found[2])
        elif found.re is _SHOWS:
            self._name(seat, number, line, found[2])
            earlier = self.showdown[seat].cards if seat in self.showdown else ()
            if len(cards := _cards(found[2])) > len(earlier):
                self.showdown[seat] = Entry(number, line, "sm", seat, cards)
        elif found[2]:
            self.collected[seat] += money(found[2])
        else:
            self.cash_outs[seat] = money(found[3])

    def _read_summary(self, number: int, line: str) -> None:
        if self.rake is None and line.startswith("Total pot ") and "| Rake " in line:
            pots, _, rake = line.partition("| Rake ")
            self.total = money(pots.removeprefix("Total pot ").partition("Main pot")[0])
            self.pots = [money(each) for each in _POT.findall(pots)]
            self.rake = money(rake.partition("|")[0])
        elif line.startswith("Seat ") and self.rake is not None:
            self.is_whole = True
            place, _, rest = line[5:].partition(": ")
            seat, rest = int(place) - 1 if place.isdecimal() else -1, rest.lstrip(" ")
            if seat in self.dealt_in and "[" not in rest:
                return
            if seat in self.seats and rest.startswith(name := self.seats[seat].name):
                if (seen := _SEEN_IN_SUMMARY.match(rest, len(name))) and seat not in self._away:
                    self.dealt_in.add(seat)
                if seen and seen[2]:
                    self._name(seat, number, line, seen[2])

    def _name(self, seat: int, number: int, line: str, cards: str) -> None:
        known = self.named[seat].cards if seat in self.named else ()
        if more := tuple([card for card in _cards(cards) if card not in known]):
            self.named[seat] = Entry(number, line, "dh", seat, known + more)


@memo(4096)
def _action(words: str) -> tuple[str, Amount | None, str | None] | None:
    """The verb of an `Entry` or the kind of a `Post`, its amount, and any cards that it shows."""
    if not (found := _ACTION.fullmatch(words)):
        return None
    if found["post"]:
        return found["post"], money(found["posted"]), None
    if found["paying"]:
        return _VERBS.get(found["paying"], "cbr"), money(found["amount"]), None
    return _VERBS[found["verb"]], 0, found["cards"]


@memo(4096)
def _cards(text: str) -> Cards:
    """Tracking programs write `XX` for a card that was not shown."""
    return parse_cards(text.replace("XX", ""))
