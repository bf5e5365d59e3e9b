"""A career on the disk."""

import copy
import shutil
import subprocess
import sys
from random import Random

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import speak
from cardsuite.palace.career.documents import career_document, parse_career
from cardsuite.palace.career.floors import FLOORS, KNOCKOUT
from cardsuite.palace.career.register import CareerStore, Register
from cardsuite.palace.game import PALACE
from cardsuite.palace.slots.machines import MACHINES
from cardsuite.poker.session.journal import Journal
from tests.palace.careers import calling, folding, newcomer, peeking, play_out, reloaded, step
from tests.poker.games import (
    play_hand_with,
)
from tests.support import ROOT

NAMES = ["../../etc/x", "<b>Zoë</b> & co", "李小龍", "مريم", "C:\\con", "{name} %s", "🂡", "."]


def live_on(career):
    """One action of a life that goes round the slots, a table and a tournament."""
    table = career.table
    if career.broke:
        career.advance()
    elif not table and career.spins < 3 * (career.tables_joined + 1):
        career.spin(MACHINES["orchard"], 5)
    elif not table and career.tables_joined % 2 == 0 and career.bankroll >= 1_000:
        career.sit_down("dealers-choice", with_characters=career.tables_joined % 4 == 0)
    elif not table:
        career.enter_tournament("jacks-or-better")
    elif table.finished or (table.kind == "poker" and table.hands == 3 and not table.in_hand):
        career.leave_table()
    else:
        step(career)


def test_reloading_after_every_action_changes_nothing():
    unbroken, broken = newcomer(), newcomer()
    while unbroken.tables_joined < 4:
        live_on(unbroken)
        live_on(broken)
        broken = reloaded(broken)
        broken.settle()
        assert career_document(broken) == career_document(unbroken)
    assert unbroken.total().tournaments == 1


@pytest.mark.parametrize("game", [KNOCKOUT, "pot-limit-omaha"])
def test_reloading_changes_nothing_upstairs_either(finalist, game):
    finalist.ride_to(FLOORS[2])
    finalist.enter_tournament(game)
    broken = reloaded(finalist)
    while not finalist.result:
        step(finalist, folding)
        step(broken, folding)
        broken = reloaded(broken)
        assert career_document(broken) == career_document(finalist)


def test_a_won_final_is_paid_once_however_often_it_is_loaded(finalist):
    before = finalist.bankroll
    finalist.enter_final()
    step(finalist)
    career = reloaded(finalist)
    play_out(career, peeking)
    career = reloaded(career)
    career.settle()
    career.leave_table()
    assert reloaded(career).bankroll == before + 2_500_000


CHILD = """
from cardsuite.core.folders import player_folders
from cardsuite.core.storage import Store
from cardsuite.palace.career.register import Register
from tests.palace.career.test_saving import live_on

store = Store(player_folders(), print)
account = Register(store).current
for n in range(10**6):
    live_on(account.career)
    account.save()
    if n % 20 == 0:
        store.flush()
    print(flush=True)
"""


def test_a_killed_program_leaves_a_true_moment_of_the_career(new_store, reports):
    Register(new_store()).enrol("Ada", "woman-1", 1)
    true, moments = newcomer(), 0
    for actions in (3, 30, 110):
        new_store()
        command = [sys.executable, "-c", CHILD]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
            lines = [child.stdout.readline().strip() for _ in range(actions)]
            child.kill()
            lines += child.stdout.read().splitlines()
        assert not any(lines)
        found, before = career_document(Register(new_store()).current.career), moments
        while career_document(true) != found:
            live_on(true)
            moments += 1
            assert moments <= before + len(lines) + 1
        assert moments > before + actions - 21
    assert true.table
    assert not reports


def test_any_name_is_kept_and_names_no_file(new_store, home):
    register = Register(new_store())
    for name in NAMES:
        register.enrol(name, "man-1")
    again = Register(new_store())
    assert {each.career.face.name for each in again.accounts()} == set(NAMES)
    assert again.current.career.face.name == NAMES[-1]
    files = [path for path in home.parent.rglob("*") if path.is_file()]
    assert sorted(len(path.stem) for path in files) == [len("player"), *[12] * len(NAMES)]


@pytest.mark.parametrize(
    "name", ["", " \t", "\u200b", "x" * 21, "a\0b", "\ud800", " Ada ", "A\u200bda"]
)
def test_a_name_that_cannot_be_shown_or_told_apart_is_refused(store, name):
    register = Register(store)
    register.enrol("Ada", "woman-1")
    with pytest.raises(BadInputError, match="name"):
        register.enrol(name, "man-1")
    assert len(register.accounts()) == 1


def test_an_accent_is_the_same_however_it_was_typed(store):
    register = Register(store)
    register.enrol("Zo\u00eb", "woman-1")
    with pytest.raises(BadInputError, match="registered already"):
        register.enrol("Zoe\u0308", "woman-1")


def test_a_damaged_career_is_set_aside_and_the_others_are_whole(new_store, reports):
    register = Register(new_store())
    sound, cooked, cut = (register.enrol(name, "man-1") for name in ("Abe", "Bo", "Cy"))
    new_store()
    cut.path.write_bytes(cut.path.read_bytes()[:90])
    cooked.path.write_text(cooked.path.read_text().replace('"bankroll": 2500', '"bankroll": 9'))
    again = Register(new_store())
    assert not again.current
    assert [each.path for each in again.accounts()] == [sound.path]
    assert len(list(cut.path.parent.glob("*.damaged-1"))) == len(reports) == 2
    assert "does not add up" in reports[1]


def test_retiring_removes_one_career(new_store):
    register = Register(new_store())
    stays, goes = (register.enrol(name, "man-1") for name in ("Abe", "Bo"))
    register.retire(goes)
    assert register.accounts() == [stays]
    assert Register(new_store()).current.path == stays.path
    assert not goes.path.exists()


def test_retiring_removes_that_careers_hands_though_another_has_its_seed(
    new_store, stored_settings, home
):
    register = Register(new_store())
    stays, goes = (register.enrol(name, "man-1", seed=5) for name in ("Abe", "Bo"))
    for account, games in ((stays, ["holdem"]), (goes, ["holdem", "omaha"])):
        for game in games:
            account.career.leave_table()
            account.career.enter_tournament(game)
            store = CareerStore(account, stored_settings)
            play_hand_with(store.state, calling, store.record_change)
    goes.store.flush()
    assert len(list(home.glob("hands/*"))) == 3
    register.retire(goes)
    store = new_store()
    assert len(list(home.glob("hands/*"))) == 1
    kept = Journal(store, Register(store).current.career.table).recall(1)
    assert kept.faces[0].name == "Abe"


def test_the_cause_of_damage_is_told_in_the_players_language():
    stored = career_document(newcomer()) | {"room": "attic"}
    speak("de")
    try:
        with pytest.raises(BadInputError, match="'attic' ist kein Raum"):
            parse_career(stored)
    finally:
        speak("en")


def places_in(value, trail=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*trail, key)
            yield from places_in(value[key], (*trail, key))


def test_a_mangled_career_is_refused_or_can_be_played():
    chance, career, documents, refusals = Random(7), newcomer(), [], 0
    while career.tables_joined < 3:
        live_on(career)
        if chance.random() < 0.05 or career.result:
            documents.append(career_document(career))
    junk = [
        None,
        True,
        -1,
        0,
        1,
        2,
        3,
        7,
        10**30,
        0.5,
        "",
        "x",
        "final",
        "poker",
        [],
        [0],
        {},
        {"0": 1},
    ]
    for _ in range(1200):
        document = copy.deepcopy(chance.choice(documents))
        trails = list(places_in(document))
        *trail, key = chance.choice([t for t in trails if len(t) <= chance.choice((2, 3, 9))])
        holder = document
        for each in trail:
            holder = holder[each]
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = chance.choice(junk)
        try:
            mangled = parse_career(document)
        except BadInputError:
            refusals += 1
            continue
        for _ in range(3):
            live_on(mangled)
        reloaded(mangled)
    assert 600 < refusals < 1200


def test_the_stored_sample_resumes_in_mid_hand(home, new_store, reports):
    shutil.copytree(ROOT / "tests/samples/palace-1", home)
    career = Register(new_store()).current.career
    assert (career.face.name, career.prizes, career.spins) == ("Zoë", ["stuffed-pike"], 2)
    assert (career.table.kind, career.table.hands, career.table.in_hand) == ("tournament", 2, True)
    assert PALACE.standing(new_store()).text == "Zoë · at a table on floor 1"
    step(career)
    assert not reports


def test_the_stored_knockout_resumes_with_its_blinds_and_places(home, new_store, reports):
    shutil.copytree(ROOT / "tests/samples/palace-2", home)
    career = Register(new_store()).current.career
    table = career.table
    assert (table.listed_as, table.in_hand, list(table.places.values())) == (KNOCKOUT, True, [5])
    assert table.big_blind in table.next_players()
    assert table.prizes == (6_000, 1_000)
    assert play_out(career, folding).place > 1
    assert not reports
