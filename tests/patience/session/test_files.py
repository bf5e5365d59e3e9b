"""Games in files of their own: going on with one's own, and a friend's."""

from datetime import date, timedelta

import pytest

from cardsuite.core.folders import Folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.patience.options import OPTIONS
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.session import saves
from cardsuite.patience.session.saves import Deal
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import Totals
from tests.patience.session.playing import win
from tests.patience.support import GAMES, WINS

NUMBER, MOVES = WINS["klondike"]


@pytest.fixture
def friend(tmp_path, reports):
    store = Store(Folders(tmp_path / "friend", tmp_path / "friend"), reports.append)
    (settings := Settings(store)).change(OPTIONS, send_home=False)
    yield Session(GAMES["klondike"], store, settings, NUMBER)
    store.flush()


@pytest.fixture
def saved(tmp_path):
    def saved(session):
        saves.write(path := tmp_path / "game.cardsuite", session.game, session.attempt.document())
        return path

    return saved


def test_ones_own_game_goes_on_with_its_undo_history_and_counts_once(open_session, saved):
    (session := open_session()).start(deal := Deal(NUMBER, grade="easy"))
    for move in MOVES[:9]:
        session.play([move])
    session.undo(2)
    path = saved(session)
    for number in (8, 9):
        session.deal(number)
    (session := open_session()).open_file(path)
    assert (session.attempt.deal, session.history.done, len(session.history.steps)) == (deal, 7, 9)
    session.play(MOVES[7:])
    assert session.totals()[:2] == (1, 1)


def test_a_file_saved_before_the_solver_helped_sheds_no_aid(open_session, saved):
    (session := open_session(number=NUMBER)).play(MOVES[:3])
    path = saved(session)
    session.note_aid()
    session.deal(8)
    session.play([DRAW])
    session.deal(9)
    session.open_file(path)
    session.play(MOVES[3:])
    assert session.totals().aided == 1


@pytest.mark.parametrize("left", [0, 1])
def test_a_friends_game_is_not_the_players_win(open_session, friend, saved, left):
    friend.play(MOVES[:-1])
    friend.play(MOVES[-1:])
    friend.undo(left)
    (session := open_session()).open_file(saved(friend))
    session.undo(1 - left)
    (session := open_session()).play(MOVES[-1:])
    assert session.position.won
    assert session.totals() == open_session().totals() == Totals()


def test_a_friends_game_counts_once_it_is_restarted(open_session, friend, saved):
    friend.play(MOVES)
    (session := open_session()).open_file(saved(friend))
    session.restart()
    session.play(MOVES)
    assert session.totals()[:3] == (1, 1, 1)


def test_a_deal_that_a_friend_has_not_begun_counts(open_session, friend, saved):
    (session := open_session()).open_file(saved(friend))
    session.play(MOVES)
    assert session.totals()[:3] == (1, 1, 1)


@pytest.mark.parametrize("left", [0, 1])
def test_a_game_that_a_friend_plays_on_and_sends_back_is_no_win(open_session, friend, saved, left):
    (session := open_session(number=NUMBER)).play(MOVES[:3])
    friend.open_file(saved(session))
    friend.play(MOVES[3:-1])
    friend.play(MOVES[-1:])
    friend.undo(left)
    session.open_file(saved(friend))
    session.redo()
    assert (session.position.won, session.totals().won) == (True, 0)


def test_looking_at_files_does_not_push_out_the_game_that_was_left(open_session, friend, saved):
    (session := open_session(number=7)).play([DRAW])
    for move in MOVES[:2]:
        friend.play([move])
        session.open_file(saved(friend))
    assert session.abandoned.number == 7


def test_tomorrows_deal_from_a_friend_further_east_is_just_a_deal(open_session, friend, saved):
    win(friend, day=date.today() + timedelta(2))
    (session := open_session()).open_file(saved(friend))
    assert session.attempt.deal == Deal(NUMBER)
