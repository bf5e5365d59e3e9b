"""The evening's hands as one guest saw them, in PHH."""

from cardsuite.network.host.record import Guest
from cardsuite.poker.session.export import table_of
from cardsuite.poker.session.journal import JournalReader, RecordedHand

_NO_SEAT = -1


def hands_seen(reader: JournalReader, latest: int, guest: Guest) -> bytes:
    """From when they joined. Before they had a seat, as a watcher saw them. For any thread."""
    tables = []
    for number, recorded in reader.each(latest, max(guest.first_hand, 1)):
        if isinstance(recorded, RecordedHand):
            seat = guest.seat if number >= guest.seated_from else None
            own = recorded._replace(player=seat)
            tables.append(table_of(own, seen_by=_NO_SEAT if seat is None else seat))
    return "".join(tables).encode()
