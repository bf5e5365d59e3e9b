"""A whole store that the first release wrote in play, opened in today's window.

`facts.json` is what that release itself read back from the store.
"""

import json
import shutil
from random import Random

import pytest

from benchmarks.stored import faults_in
from cardsuite.core.cards import spell
from cardsuite.decks.locations import DECK_SETTINGS
from cardsuite.palace.career.register import Register
from cardsuite.palace.game import OPTIONS as PALACE
from cardsuite.patience.options import OPTIONS
from cardsuite.poker.session import options
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.saved_games import saved_games, shortcut_path
from cardsuite.shell.startup.language import LANGUAGE
from cardsuite.sound.speaker import SOUND
from cardsuite.table.host import SUITE
from tests.endurance.test_nothing_is_lost import play
from tests.support import ROOT

SAMPLE = ROOT / "tests/samples/released"
FACTS = json.loads((SAMPLE / "facts.json").read_text(encoding="utf-8"))


@pytest.fixture
def window(home, launch):
    """At the end nothing has been warned of, and all that is stored can still be read."""
    shutil.copytree(SAMPLE, home, ignore=shutil.ignore_patterns("facts.json"))
    yield (window := launch(size=(800, 600)))
    window.shut_down()
    assert (faults_in(home), list(home.rglob("*.damaged-*"))) == ([], [])


def attempt_facts(attempt):
    if not attempt:
        return None
    history = attempt.history
    position, columns = history.position, history.position.rules.columns
    piles = position.stock, position.waste, *(position.piles[each] for each in columns)
    return (
        f"{attempt.number} {attempt.house_rules} {attempt.aided} {attempt.milliseconds} "
        f"{history.done}/{len(history.steps)} {history.moves} | {' / '.join(map(spell, piles))} | "
        f"{tuple(position.hidden[each] for each in columns)} {position.cards_home}"
    )


def hand_facts(hand):
    return hand and (
        f"{hand.variant.id} | {' / '.join(spell(hand.cards[s]) for s in sorted(hand.cards))} | "
        f"{spell(hand.board)} | {hand.stacks} {hand.pot} {hand.seat} | "
        f"{', '.join(map(str, hand.actions))}"
    )


def table_facts(store, state):
    journal = Journal(store, state)
    seats = [
        f"{seat} {cash} {state.bought_in[seat]} {tuple(state.stats[seat])} "
        f"{tuple(state.opponents.get(seat, ()))[:5]}"
        for seat, cash in state.cash.items()
    ]
    record = [hand_facts(each.hand) for each in journal.all(journal.latest)]
    return {"hands": state.hands, "seats": seats, "hand": hand_facts(state.hand), "record": record}


def test_every_setting_is_in_force(window):
    seats = [s for game in ("draw", "holdem") for s in options.seats_of(game).values()]
    sections = [SUITE, SOUND, LANGUAGE, DECK_SETTINGS, PALACE, OPTIONS, *sum(seats, ())]
    sections += [options.GENERAL, options.DRAW_RULES, options.ROOM_RULES, options.SEEN]
    known = {each.name: window.host.settings.get(each)._asdict() for each in sections}
    stored = json.loads((SAMPLE / "settings.json").read_text())["sections"]
    del stored["patience"]["fair_hints"]  # Hints are now always fair.
    for name, values in stored.items():
        assert json.loads(json.dumps({key: known[name][key] for key in values})) == values
    decks = window.host.decks
    assert (decks.back, decks.felt) == (decks.folder / "Plain.bmp", "#274b86")


def test_every_patience_game_goes_on_with_its_statistics(window):
    for id, facts in FACTS["patience"].items():
        window.open_game(id)
        session = window.view.session
        statistics = session.statistics()
        totals = {" ".join(c): str(statistics.totals(c)[:7]) for c in statistics.choices()}
        current, left = map(attempt_facts, (session.attempt, session.abandoned))
        assert {"current": current, "left": left, "totals": totals} == facts
        play(window, Random(1), 2)


def test_every_poker_game_goes_on_with_its_record_of_hands(window):
    for id, facts in FACTS["poker"].items():
        window.open_game(id)
        assert table_facts(window.host.store, window.view.solo.state) == facts
        play(window, Random(1), 2)


def test_saved_poker_games_and_the_last_game_open(window, qtbot):
    store = window.host.store
    files = {each.path.name: table_facts(store, each.state) for each in saved_games(store.folders)}
    assert files == FACTS["files"]
    last = json.loads(shortcut_path(store.folders).read_text())["game"]
    window.open_file(shortcut_path(store.folders))
    qtbot.waitUntil(lambda: bool(window.game) and window.game.id == last)
    assert table_facts(store, window.view.solo.state) == FACTS["poker"][last]


def test_every_career_goes_on(window):
    store = window.host.store
    assert Register(store).current.career.face.name == FACTS["player"]
    for account in Register(store).accounts():
        Register(store).switch_to(account)
        window.open_game("palace")
        c = window.view.visit.career
        figures = c.bankroll, c.chips, c.reputation, c.floor.number, c.room, c.spins, c.slots_net
        career = " ".join(map(str, (*figures, c.prizes, tuple(c.total()))))
        table = c.table and table_facts(store, c.table)
        assert {"career": career, "table": table} == FACTS["palace"][c.face.name]
        play(window, Random(1), 2)
        window.open_picker()


def test_pocket_poker_goes_on(window):
    window.open_game("pocket")
    run = window.view.run
    figures = run.seed, run.hands, run.wins, run.losses, run.total, run.in_hand, tuple(run.hand)
    assert " ".join(map(str, figures)) == FACTS["pocket"]
    play(window, Random(1), 2)
