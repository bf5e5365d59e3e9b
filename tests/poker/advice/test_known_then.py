"""Review judges a hand by what was known when it was played."""

from datetime import datetime, timedelta

import pytest

from cardsuite.poker.histories.phh.reading import parse_history
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.session.match import play_hands
from cardsuite.poker.ui.review import acquaintance
from cardsuite.poker.ui.review.acquaintance import habits_before, remembered
from cardsuite.poker.ui.review.analysis import judge_hand
from cardsuite.poker.ui.review.sources import FileSource
from cardsuite.workers.jobs import Progress

NOON = datetime(2025, 5, 1, 12)


def played(count):
    players = [opponent("caller"), opponent("raiser")]
    return list(play_hands(variant_of("holdem"), 1000, players, count, seed=1))


def text_of(hand, names=("Ann", "Bob"), **more):
    return history_of(hand, dict(enumerate(names)), player=0, **more)


@pytest.fixture
def saved(tmp_path):
    def saved(texts):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.phhs"
        path.write_text("".join(f"[{n}]\n{text}\n" for n, text in enumerate(texts, 1)), "utf-8")
        source = FileSource((path,))
        return source, [each.key for each in source.each(Progress())]

    return saved


def known_at(source, keys, place):
    return habits_before(source, keys[remembered(place)], source.open(keys[place]))


def judged(source, keys, place):
    (judgements,) = judge_hand(source, keys[place], keys[remembered(place)], None)
    return [each.advice.spoken for each in judgements.values()]


def test_a_file_gives_the_habits_of_its_earlier_hands_in_any_order(saved):
    source, keys = saved(map(text_of, played(12)))
    before = [{}]
    for key in keys:
        before.append(observe(before[-1], key.history().hand.outcome()))
    for place in (7, 11, 0, 3):
        assert known_at(source, keys, place) == before[place]


def test_earlier_hands_change_a_verdict_but_later_hands_and_hidden_cards_do_not(saved):
    hands = played(40)
    verdicts = judged(*saved(map(text_of, hands)), 30)
    assert verdicts == judged(*saved(map(text_of, hands[:31])), 30)
    assert verdicts != judged(*saved([text_of(hands[30])]), 0)
    cards = "".join(map(str, hands[30].cards[1]))
    unseen = text_of(hands[30]).replace(cards, "????")
    assert "????" in unseen
    assert verdicts == judged(*saved([*map(text_of, hands[:30]), unseen]), 30)


def test_habits_follow_a_name_to_another_seat(saved):
    *earlier, last = played(6)
    usual = known_at(*saved(map(text_of, [*earlier, last])), 5)
    assert known_at(*saved([*map(text_of, earlier), text_of(last, ("Bob", "Cy"))]), 5) == {
        0: usual[1]
    }


def test_nothing_is_learnt_from_a_later_hand_or_the_same_one_earlier_in_the_file(saved):
    texts = [text_of(hand, played=NOON + timedelta(minutes=n)) for n, hand in enumerate(played(3))]
    assert known_at(*saved(texts), 2)
    assert not known_at(*saved(texts[::-1]), 2)
    assert not known_at(*saved([*texts, texts[2]]), 3)


def test_a_long_file_is_read_at_most_twice_over(saved, monkeypatch):
    source, keys = saved(map(text_of, played(60)))
    seen = []
    monkeypatch.setattr(acquaintance, "_STRETCH", 5)
    monkeypatch.setattr(acquaintance, "observe", lambda *given: seen.append(1) or observe(*given))
    known_at(source, keys, 59)
    assert 5 <= len(seen) < 10
    for place in reversed(range(59)):
        known_at(source, keys, place)
    assert len(seen) <= 2 * len(keys)


def test_prizes_are_exported_and_judged_by_and_bad_ones_are_ignored(saved):
    text = text_of(played(1)[0], in_tournament=True, prizes=(390, 210))
    source, keys = saved([text])
    (judgements,) = judge_hand(source, keys[0], (), None)
    assert {each.advice.view.prizes for each in judgements.values()} == {(390, 210)}
    for bad in ("[1, 2]", "[0, 0]", "[9, 'a']", "7", "[5, 4, 3, 2, 1]"):
        assert parse_history(text.replace("[390, 210]", bad), 1).prizes == ()
