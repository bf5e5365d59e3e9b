"""The evening's hands as one guest saw them, in PHH."""

from cardsuite.network.host.record import Guest
from cardsuite.poker.session.export import table_of
from cardsuite.poker.session.journal import JournalReader, RecordedHand

_NO_SEAT = -1


def hands_seen(reader: JournalReader, latest: int, guest: Guest) -> bytes:
    """Those that they were dealt; if none, all since they joined, as a watcher saw them.

    Among their own, Review would count another's hand as theirs. This is for any thread.
    """
    tables = []
    for number, recorded in reader.each(latest, max(guest.first_hand, 1)):
        if isinstance(recorded, RecordedHand):
            seat = guest.seat if number >= guest.seated_from else None
            if seat in recorded.faces or not guest.account.hands:
                own = recorded._replace(player=seat)
                tables.append(table_of(own, seen_by=_NO_SEAT if seat is None else seat))
    return "".join(tables).encode()
