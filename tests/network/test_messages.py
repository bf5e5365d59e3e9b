"""Invitations, addresses, the events' JSON, and the page's frames."""

import re
from hashlib import sha256
from random import Random
from types import SimpleNamespace

import ifaddr
import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import RESOURCES
from cardsuite.core.language import tr
from cardsuite.network import event_codec, messages
from cardsuite.network.host.terms import GAMES
from cardsuite.network.invitation import Invitation, checked_host, parse_invitation
from cardsuite.network.server import page
from cardsuite.network.server.addresses import own_addresses
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.rules.draws import discard_fault
from cardsuite.poker.session.events import Viewer

INVITATION = Invitation("192.168.1.5", 24774, "a1" * 16, "b2" * 32)
LINK = str(INVITATION)


@pytest.mark.parametrize(
    "text",
    [
        f"  {LINK}\r\n",
        f"Join us at <{LINK}>. See you!",
        f"{LINK} bring snacks",
        f'\ufeff"{LINK.upper()}"',
        f"Join us at {LINK[:40]}\n{LINK[40:90]}\n{LINK[90:]}",
        f"{LINK[:90]}\r\n{LINK[90:]}\r\nbring snacks",
        LINK.removeprefix("https://"),
        LINK.replace("#", "%23"),
    ],
)
def test_an_invitation_is_read_as_people_pass_it_on(text):
    assert parse_invitation(text) == INVITATION


@pytest.mark.parametrize("host", ["fd00::1", "poker.example", "10.0.0.7"])
def test_any_kind_of_host_can_be_invited_to(host):
    invitation = INVITATION._replace(host=checked_host(f" {host.upper()} "))
    assert parse_invitation(str(invitation)).host == host


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not an invitation"),
        ("x" * 10**6, "not an invitation"),
        (LINK.replace("24774", "99999"), "not an invitation"),
        (LINK.partition("#")[0], "lacks its key"),
        (LINK[:40], "key is wrong"),
        (LINK.replace("a1a1", "zzzz", 1), "key is wrong"),
        (LINK[:-1], "fingerprint"),
        (LINK + "0", "fingerprint"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_invitation_says_what_it_lacks(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_invitation(text)


def test_the_home_networks_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tailscale0": "100.70.1.2"}
    found |= {"eth1": "169.254.3.3", "eth0": ("2001:db8::1", 0, 0), "wlan0": "192.168.1.5"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses() == [
        "192.168.1.5",
        "2001:db8::1",
        "172.17.0.1",
        "100.70.1.2",
        "127.0.0.1",
    ]


def test_the_protocols_number_changes_with_what_it_carries():
    structs = [each for each in vars(messages).values() if hasattr(each, "__struct_fields__")]
    fields = [(each.__name__, each._fields) for each in event_codec.RECORDS]
    fields += [(each.__name__, each.__struct_fields__) for each in structs]
    digest = sha256(repr(sorted(fields)).encode()).hexdigest()[:12]
    assert (messages.PROTOCOL, digest) == ("1", "93856fad927b")
    assert f'PROTOCOL = "{messages.PROTOCOL}"' in (RESOURCES / "page/link.js").read_text()


@pytest.mark.parametrize("content", [b"[[]]", b'[["eval", "1"]]', b'[["Acted"]]', b"7", b"{"])
def test_only_known_events_are_made(content):
    with pytest.raises(BadInputError):
        event_codec.decode_events(content)


@pytest.mark.parametrize("game", GAMES)
def test_events_come_through_whole_and_the_page_is_offered_only_what_is_legal(game, host):
    evening, chance = host(game, 3, knockout=len(game) % 2, hands=3), Random(game)
    evening.join("Ann", "Bob", "Cy", language="en", automatic=True).start()
    everything = evening.table.session.connect(Viewer(0))
    while not evening.table.record.ended:
        hand, turn = evening.state.hand, evening.frames(evening.to_act)[-1]["turn"]
        offered = [*turn["choices"], *turn["discards"], *(turn["sizes"] or {}).get("steps", [])]
        actions, view = [parse_action(each["action"]) for each in offered], hand.view()
        if view.discarding:
            limit = view.variant.discards, view.variant.four_to_an_ace
            assert not any(discard_fault(view.cards, each.cards, *limit) for each in actions)
        else:
            assert all(map(view.allowed.allows, actions))
            assert {*view.allowed.actions()} <= {*actions}
        evening.act(chance.choice(actions))
    events = [event for _, event in everything.read()]
    assert repr(event_codec.decode_events(event_codec.encode_events(events))) == repr(events)


def test_two_pages_at_one_table_each_have_their_own_language(host):
    evening = host("draw", 2).join("Ann", language="de").join("Bob", language="en").start()
    evening.play_hand()
    assert evening.frames("Ann", "de")[-1]["banner"].startswith("Niemand")
    assert evening.frames("Bob")[-1]["banner"].startswith("Nobody opens")
    assert tr("Sit Down") == "Sit Down"


def test_the_page_has_every_text_that_it_shows_and_names_no_other_host(host):
    source = "".join(content.decode() for content, _ in page.bare_files().values())
    used = re.findall(r'texts\.(\w+)|data-(?:text|label)="(\w+)"', source)
    assert {"".join(each) for each in used} == page.welcome(host().table)["texts"].keys()
    assert set(re.findall(r"https?://[\w.]+", source)) <= {"http://www.w3.org"}
