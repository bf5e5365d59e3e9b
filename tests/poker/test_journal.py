import shutil

from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.solo import SoloStore
from tests.palace.careers import calling
from tests.poker.games import (
    play_hand_with,
)


def play_a_hand(solo):
    play_hand_with(solo.state, calling, solo.record_change)
    solo.store.flush()


def test_the_hands_of_an_earlier_game_leave_memory_and_stay_on_the_disk(store, stored_settings):
    solo = SoloStore(store, stored_settings, "holdem")
    solo.start(1)
    play_a_hand(solo)
    earlier, (file,) = solo.state, store.folders.data.glob("hands/*/1.json")
    solo.start(2)
    play_a_hand(solo)
    assert Journal(store, earlier).recall(1).hand.actions == earlier.hand.actions
    shutil.rmtree(file.parent)
    assert not store.has(file)
