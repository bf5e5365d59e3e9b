"""What each guest is sent. Every card in it has come through the session's `as_seen_by`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from cardsuite.core.language import figure, speaking
from cardsuite.network import wording
from cardsuite.network.event_codec import RemoteEvent, encode_events
from cardsuite.network.host.page_view import PageView
from cardsuite.network.host.record import Guest
from cardsuite.network.host.table import HostedTable
from cardsuite.network.messages import PageWords, Room, Update
from cardsuite.poker.advice.wording import with_sign
from cardsuite.poker.names import place_name
from cardsuite.poker.session.events import SessionEvent, Status, ToAct, Viewer
from cardsuite.poker.session.players import Player

MOST_STREAMS = 3
"""For one guest. Another ends the oldest, which is mostly one that a phone has dropped."""


@dataclass(eq=False)
class Stream:
    """One guest's open request for updates."""

    guest: Guest
    language: str | None
    """That of the page. Cardsuite is sent events, and finds its own words."""
    send: Callable[[bytes], None]
    end: Callable[[], None]
    audience: "_Audience | None" = None
    """Whose events it has had so far."""


class _Audience(NamedTuple):
    """Streams that are sent the same events, which are then written only once."""

    seat: int | None
    language: str | None
    game: int


class _Feed:
    """A client of the session, for one audience."""

    def __init__(self, table: HostedTable, audience: _Audience) -> None:
        self._table, self._session, self._language = table, table.session, audience.language
        self._connection = table.session.connect(Viewer(audience.seat))
        self._page: PageView | None = None
        self._outcome_of = 0

    def close(self) -> None:
        self._session.disconnect(self._connection)

    def read(self, room: Room) -> bytes:
        """What is new. The first call gives the latest hand from its start."""
        events = [event for _, event in self._connection.read()]
        if not self._language:
            return encode_events([*map(_trimmed, events), *self._outcome()])
        with speaking(self._language):
            if first := self._page is None:
                status = events[0]
                assert isinstance(status, Status)
                self._page = PageView(
                    status, self._connection.viewer.seat, cash_game=not room.knockout
                )
            assert self._page
            return msgspec.json.encode(self._page.frames(events, wording.absences(room), first))

    def _outcome(self) -> list[RemoteEvent]:
        hand = self._table.state.hand
        if not hand or not hand.over or hand.number == self._outcome_of:
            return []
        self._outcome_of = hand.number
        return [hand.outcome()]


class Streams:
    """After each commit of the table, every stream is sent one `Update`."""

    def __init__(self, table: HostedTable) -> None:
        self._table = table
        self._streams: list[Stream] = []
        self._feeds: dict[_Audience, _Feed] = {}
        self._chat_sent = 0
        table.on_commit.append(self._publish)

    def add(self, stream: Stream) -> None:
        for old in [each for each in self._streams if each.guest is stream.guest][
            : 1 - MOST_STREAMS
        ]:
            self.remove(old)
        self._streams.append(stream)
        self._table.guests.streams[stream.guest.id] += 1
        self._table.touch()

    def remove(self, stream: Stream) -> None:
        if stream in self._streams:
            self._streams.remove(stream)
            self._table.guests.streams[stream.guest.id] -= 1
            self._table.touch()
            stream.end()

    def _publish(self) -> None:
        table, room, chat = self._table, self._table.room(), self._table.record.chat
        new_chat = [line for line in chat if line.number > self._chat_sent]
        self._chat_sent = chat[-1].number if chat else 0
        for stream in [each for each in self._streams if each.guest.gone]:
            self.remove(stream)
        wanted = {
            each: _Audience(each.guest.seat, each.language, table.state.journal_id)
            for each in self._streams
        }
        for unwanted in self._feeds.keys() - wanted.values():
            self._feeds.pop(unwanted).close()
        news = {audience: feed.read(room) for audience, feed in self._feeds.items()}
        languages = {each.language for each in self._streams if each.language}
        words = {each: _words_for_all(room, each) for each in languages}
        for stream, audience in wanted.items():
            if fresh := stream.audience != audience:
                stream.audience = audience
            events = self._catch_up(audience, room) if fresh else news[audience]
            guest, lines = stream.guest, chat if fresh else new_chat
            update = Update(guest.id, guest.seat, fresh, room, lines, msgspec.Raw(events))
            if stream.language:
                _add_words(update, words[stream.language], stream.language)
            stream.send(msgspec.json.encode(update))

    def _catch_up(self, audience: _Audience, room: Room) -> bytes:
        events = (feed := _Feed(self._table, audience)).read(room)
        if self._feeds.setdefault(audience, feed) is not feed:
            feed.close()
        return events


def _words_for_all(room: Room, language: str) -> PageWords:
    """Without those that differ from guest to guest."""
    with speaking(language):
        remarks = [" · ".join(wording.remarks(each)) for each in room.people]
        standings = [
            (place_name(each.place), with_sign(each.won, figure)) for each in room.standings
        ]
        return PageWords(wording.headline(room), "", "", remarks, standings)


def _add_words(update: Update, for_all: PageWords, language: str) -> None:
    room, own = update.room, update.room.person(update.you)
    with speaking(language):
        sit_out = wording.sit_out_text(room, own) if own else ""
        update.words = replace(for_all, notice=wording.notice(room, update.you), sit_out=sit_out)
        update.chat = [replace(line, text=wording.chat_text(line)) for line in update.chat]


def _trimmed(event: SessionEvent) -> SessionEvent:
    """Without what is long and of no use to a guest, or tells how an opponent plays."""
    match event:
        case Status(seats):
            plain = {
                seat: each._replace(opponent=each.opponent and Player(*each.opponent[:3]))
                for seat, each in seats.items()
            }
            return event._replace(seats=plain, graph=())
        case ToAct(view=view) if view:
            return event._replace(view=view._replace(habits={}))
    return event
