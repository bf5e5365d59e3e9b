import shutil

from cardsuite.poker.session.journal import Journal
from cardsuite.poker.sitting import Sitting
from tests.palace.careers import calling


def play_a_hand(sitting):
    sitting.deal()
    while sitting.evening.in_hand:
        sitting.act(calling(sitting.evening))
    sitting.store.flush()


def test_the_hands_of_an_earlier_evening_leave_memory_and_stay_on_the_disk(store, stored_settings):
    sitting = Sitting(store, stored_settings, "holdem")
    sitting.start(1)
    play_a_hand(sitting)
    earlier, (file,) = sitting.evening, store.folders.data.glob("hands/*/1.json")
    sitting.start(2)
    play_a_hand(sitting)
    assert Journal(store, earlier).recall(1).hand.actions == earlier.hand.actions
    shutil.rmtree(file.parent)
    assert not store.has(file)
