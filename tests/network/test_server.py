"""The server over real TLS: keys, secrets, limits and bad messages."""

import asyncio
import inspect
import json
import socket
import sys
from collections import Counter
from contextlib import aclosing
from functools import wraps
from random import Random

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.network import messages
from cardsuite.network.event_codec import decode_events
from cardsuite.network.guest import tickets
from cardsuite.network.guest.client import UnreachableError
from cardsuite.network.host.terms import GAMES
from cardsuite.network.messages import Act, Join, Leave, RefusedError, Say
from cardsuite.network.server import hosting, listener, page, rate, requests
from cardsuite.network.server.certificate import own_certificate, read_certificate
from cardsuite.network.server.hosting import Hosting
from cardsuite.poker.session.events import CardDealt
from cardsuite.poker.session.saves import play_document
from tests.network.evening import new_table, secret_of
from tests.network.hosted import hosted, until
from tests.support import ROOT

PRIVATE = ("/welcome", "/faces", "/cards", "/events", "/frames", "/hands")


def on_a_loop(test):
    assert inspect.iscoroutinefunction(test)
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@pytest.fixture(autouse=True)
def nothing_goes_wrong_in_the_host(monkeypatch, caplog):
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: errors.append(error))
    yield
    assert errors == []
    assert caplog.get_records("call") == []


async def refused(request):
    with pytest.raises(RefusedError) as raised:
        await request
    return raised.value.code


async def first_update(client):
    async with aclosing(client.updates(patience=0)) as updates:
        return await anext(updates)


@on_a_loop
async def test_without_the_key_a_visitor_gets_the_bare_page_and_nothing_else(home):
    async with hosted(home, "razz") as table:
        await table.join("Ann")
        for path in page.bare_files():
            status, content = await table.raw(f"GET {path}")
            assert (status, b"Ann<" in content, b"Razz" in content) == (200, False, False)
        for token in ("", "0" * 32, table.table.record.key[:-1], "\xff"):
            for line in (*(f"GET {path}" for path in PRIVATE), "POST /join", "POST /send"):
                assert (await table.raw(line, token))[0] == 403
        for path in ("/../friends/certificate.pem", "/%2e%2e/settings.json", "/types.d.ts", "//"):
            assert (await table.raw(f"GET {path}", table.table.record.key))[0] in (400, 404)


@on_a_loop
async def test_the_key_lets_one_in_but_is_no_seats_secret(home):
    async with hosted(home) as table:
        await table.seated()
        for path in ("/events", "/frames", "/hands"):
            assert await refused(table.client().request(path)) == "secret"
        assert await refused(table.client().send(Act((1, 0), "fold"))) == "secret"


@on_a_loop
async def test_one_guests_secret_does_nothing_for_anothers_seat(home):
    async with hosted(home) as table:
        acting, other = await table.seated()
        hand, seat = table.table.state.hand, table.table.state.to_act
        assert await refused(other.send(Act((1, 0), "fold"))) == "turn"
        posing = {"type": "act", "turn": [1, 0], "action": "fold", "seat": seat}
        assert await refused(other.request("/send", posing)) == "malformed"
        name = table.table.guests.at(seat).name
        await table.client().request("/join", Join(other.token, name))
        update = await first_update(other)
        seen = {each.card for each in decode_events(update.events) if isinstance(each, CardDealt)}
        assert (update.seat, seen) == (1 - seat, {None, *hand.cards[1 - seat]})
        assert hand.actions == []
        await acting.send(Act((1, 0), "fold"))
        assert secret_of("Ann") not in (home / "friends/table-test.json").read_text()


@on_a_loop
async def test_each_way_of_not_getting_in_has_its_own_message(home):
    async with hosted(home) as table:
        with pytest.raises(RefusedError, match="key is wrong"):
            await table.client(key="1" * 32).request("/welcome")
        with pytest.raises(BadInputError, match="fingerprint"):
            await table.client(fingerprint="1" * 64).request("/welcome")
        old, guest = table.client(), await table.join("Ann")
        for version in ("0", "2", ""):
            other = {messages.PROTOCOL_HEADER: version}
            status, answer = await table.raw("GET /welcome", old.token, headers=other)
            assert (status, b"another version" in answer) == (426, True)
        table.table.replace_key()
        with pytest.raises(RefusedError, match="out of date"):
            await old.request("/join", Join("a" * 32, "Bob"))
        assert (await first_update(guest)).seat == 0
        table.table.dismiss(table.table.guests.at(0), "removed")
        assert await refused(first_update(guest)) == "removed"
        await table.hosting.close()
        with pytest.raises(UnreachableError, match="no host answers"):
            await table.client().request("/welcome")


@pytest.mark.parametrize(
    ("accepted", "word"), [("de-CH,en;q=0.5", "Platz nehmen"), ("fr,../de", "Sit Down")]
)
@on_a_loop
async def test_the_page_is_told_its_words_in_the_guests_language(home, accepted, word):
    async with hosted(home) as table:
        language, key = {"Accept-Language": accepted}, table.table.record.key
        welcome = json.loads((await table.raw("GET /welcome", key, headers=language))[1])
        assert (welcome["texts"]["sitDown"], welcome["games"].keys()) == (word, {*GAMES})


def damaged(chance, sound):
    """A message with one value, or some bytes, changed."""
    odd = [None, -1, 2**70, 1.5, True, "", "x" * 70, "\0", [], {}, [1], [[1, 0]], "raise 1e9"]
    if chance.random() < 0.5:
        return json.dumps(sound | {chance.choice([*sound, "seat"]): chance.choice(odd)}).encode()
    content = bytearray(json.dumps(sound).encode())
    at = chance.randrange(len(content))
    noise = chance.randbytes(3), b"", b"[" * 3000, b'"\\ud800"', b"9" * 400, b" " * 5000
    content[at : at + chance.randrange(1, 9)] = chance.choice(noise)
    return bytes(content)


@on_a_loop
async def test_fuzzed_messages_are_refused_clearly_and_move_no_chip(home, monkeypatch):
    monkeypatch.setattr(rate, "EACH_SECOND", 10**9)
    chance, codes = Random(1), Counter()
    sound = [
        {"type": "act", "turn": [1, 0], "action": "raise 9999"},
        {"type": "act", "turn": [0, 7], "action": "fold"},
        {"type": "choose", "hand": 2, "game": "razz"},
        {"type": "say", "id": 1, "text": "hello"},
        {"type": "sitout", "out": False},
        {"secret": "b" * 32, "name": "Cy", "picture": "man-1", "watch": True},
    ]
    async with hosted(home) as table:
        guests = await table.seated()
        before = play_document(table.table.state)
        for _ in range(700):
            message = chance.choice(sound)
            line, token = "POST /send", chance.choice(guests).token
            if "secret" in message:
                line, token = "POST /join", table.table.record.key
            status, answer = await table.raw(line, token, damaged(chance, message))
            assert status == 200 or (400 <= status < 500 and json.loads(answer)["message"])
            codes[json.loads(answer).get("refused")] += 1
        assert play_document(table.table.state) == before
        assert {"malformed", "size", "late", "turn", "illegal", "repeated"} <= codes.keys()
        await guests[0].send(Act((1, 0), "fold"))


@on_a_loop
async def test_bytes_that_are_no_request_harm_nobody(home):
    chance = Random(2)
    async with hosted(home) as table:
        acting, _ = await table.seated()
        for tls in (True, False) * 20:
            _, writer = await table.connect(tls)
            writer.write(chance.choice([b"GET / HTTP/1.1\r\n", b""]) + chance.randbytes(300))
        odd = (
            {"Content-Length": 10**12},
            {"Content-Length": "-1"},
            {"Content-Length": "", "Transfer-Encoding": "chunked"},
            {"Content-Encoding": "gzip"},
            {"Cookie": "x" * 20_000},
        )
        for headers in odd:
            status, _ = await table.raw("POST /send", acting.token, b"zz\r\n", headers)
            assert status in (0, 400, 413)
        await acting.send(Act((1, 0), "fold"))


@on_a_loop
async def test_a_flood_of_messages_is_refused_to_its_sender_alone(home):
    async with hosted(home) as table:
        acting, other = await table.seated()
        said = [other.request("/send", Say(n, "spam")) for n in range(8)]
        answers = await asyncio.gather(*said, return_exceptions=True)
        assert {each.code for each in answers if isinstance(each, RefusedError)} == {"rate"}
        await acting.send(Say(1, "calm down"))
        await acting.send(Act((1, 0), "fold"))


@on_a_loop
async def test_a_flood_with_the_key_is_refused_and_the_seats_play_on(home, monkeypatch):
    monkeypatch.setattr(rate, "EACH_SECOND", 0)
    async with hosted(home) as table:
        (acting, _), visitor = await table.seated(), table.client()
        asked = (visitor.request("/welcome") for _ in range(5 * rate.BURST))
        assert await refused(asyncio.gather(*asked)) == "rate"
        await acting.send(Act((1, 0), "fold"))


@on_a_loop
async def test_a_flood_of_connections_costs_no_guest_theirs(home, monkeypatch):
    monkeypatch.setattr(listener, "MOST_STRANGERS", 10)
    async with hosted(home) as table:
        acting, other = await table.seated()
        async with aclosing(other.updates(patience=0)) as updates:
            await anext(updates)
            flood = [await table.connect(tls=n % 2) for n in range(60)]
            await until(
                lambda: (
                    sum(not writer.is_closing() and not reader.at_eof() for reader, writer in flood)
                    <= 10
                )
            )
            await table.client(acting.token).send(Act((1, 0), "fold"))
            assert not (await anext(updates)).fresh
        await table.join("Late")


@on_a_loop
async def test_a_guest_who_reads_nothing_holds_nobody_up_and_is_cut_off(home, monkeypatch):
    monkeypatch.setattr(requests, "MOST_BACKLOG", 20_000)
    async with hosted(home) as table:
        acting, other = await table.seated()
        _, writer = await table.connect()
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        head = f"Authorization: Bearer {other.token}\r\n{messages.PROTOCOL_HEADER}: 1"
        writer.write(f"GET /events HTTP/1.1\r\nHost: x\r\n{head}\r\n\r\n".encode())
        writer.transport.pause_reading()
        streams = table.table.guests.streams
        await until(lambda: streams.total())
        table.table.felt = "x" * 100_000
        while streams.total():
            table.table.touch()
            await asyncio.sleep(0)
        await acting.send(Act((1, 0), "fold"))
        assert (await first_update(other)).fresh


@on_a_loop
async def test_a_ticket_brings_a_guest_back_even_after_the_key_is_replaced(home, store):
    async with hosted(home) as table:
        clients = [table.client() for _ in range(3)]
        await tickets.take_place(clients[0], store, Join("", "Ann"))
        table.table.replace_key()
        await tickets.take_place(clients[1], store, Join("", " ann"))
        await tickets.take_place(new := table.client(), store, Join("", "Ann"))
        assert clients[0].token == clients[1].token == new.token
        assert await refused(tickets.take_place(clients[2], store, Join("", "Bob"))) == "stale"
        await new.send(Leave())
        await tickets.take_place(again := table.client(), store, Join("", "Ann"))
        assert (await first_update(again)).you == 2


@on_a_loop
async def test_a_guest_waits_out_a_stranger_at_the_hosts_address(home, tmp_path):
    async with hosted(home) as table:
        (guest, _), losses = await table.seated(), []
        await table.hosting.close()
        stranger = Hosting(Folders(tmp_path, tmp_path), "other", print)
        stranger.open(new_table(), ["127.0.0.1"], guest.invitation.port)
        async with aclosing(guest.updates(lambda: losses.append(1))) as updates:
            back = asyncio.ensure_future(anext(updates))
            await until(lambda: len(losses) > 2 or back.done())
            await stranger.close()
            again = Hosting(Folders(home, home), "test", print)
            table.cleanup.push_async_callback(again.close)
            again.open(again.saved)
            assert (await back).seat == again.table.state.to_act


@on_a_loop
async def test_a_table_takes_the_first_usual_port_that_is_free(home, monkeypatch):
    async with hosted(home) as table:
        monkeypatch.setattr(hosting, "USUAL_PORTS", [table.hosting.invitation.port, 0])
        other = Hosting(Folders(home, home), "other", print)
        table.cleanup.push_async_callback(other.close)
        other.open(new_table(), ["127.0.0.1"])
        assert other.invitation.port not in (0, table.hosting.invitation.port)


def test_the_sample_of_a_ticket_is_read(store):
    store.folders = Folders(*[ROOT / "tests/samples/friends-1"] * 2)
    assert tickets.load_ticket(store, "0123456789abcdef").name == "Ann"


@on_a_loop
async def test_one_program_hosts_a_table_and_a_busy_port_loses_nothing(home):
    folders = Folders(home, home)
    async with hosted(home) as table:
        await table.seated()
        with pytest.raises(BadInputError, match="hosted already"):
            Hosting(folders, "test", print)
        other = Hosting(folders, "other", print)
        with pytest.raises(BadInputError, match="cannot listen"):
            other.open(new_table(), ["127.0.0.1"], table.hosting.invitation.port)
        await other.close()
        invitation = table.hosting.invitation
    again = Hosting(folders, "test", print)
    again.open(again.saved)
    assert (again.invitation, again.table.state.in_hand) == (invitation, True)
    modes = {
        path.stat().st_mode & 0o777 for path in home.glob("friends/*") if path.suffix != ".lock"
    }
    assert modes == {0o600} or sys.platform == "win32"
    again.table.end(at_once=True)
    await again.close()
    assert not list(home.rglob("*.json"))


def test_the_certificate_is_kept_and_a_real_one_can_be_named(home, tmp_path):
    folders, path = Folders(home, home), home / "friends/certificate.pem"
    own = own_certificate(folders).fingerprint
    assert own_certificate(folders).fingerprint == own
    certificate, mark, key = path.read_text().partition("-----BEGIN PRIVATE")
    (tmp_path / "c.pem").write_bytes(certificate.replace("\n", "\r\n").encode())
    (tmp_path / "k.pem").write_text(mark + key)
    assert read_certificate(tmp_path / "c.pem", tmp_path / "k.pem").fingerprint == own
    for name, cause in (("c.pem", "belong together"), ("k.pem", "PEM"), ("none", "no such file")):
        with pytest.raises(BadInputError, match=cause):
            read_certificate(tmp_path / name)
    path.write_text(certificate[:200])
    assert own_certificate(folders).fingerprint != own
