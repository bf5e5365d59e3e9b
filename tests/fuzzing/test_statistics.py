"""Damaged poker statistics are refused clearly, or else they can be added to and shown."""

from datetime import date

from cardsuite.core.documents import check_format, decode_record, parse_document
from cardsuite.poker.statistics.all_time import FORMAT, AllTime
from cardsuite.poker.statistics.game import CountedHand
from cardsuite.poker.statistics.tally import Tally
from cardsuite.poker.statistics.tournaments import Finish
from cardsuite.poker.ui.stats.record_view import RecordView
from tests.fuzzing.damage import damaged_json, fuzz
from tests.support import ROOT

SAMPLE = ROOT / "tests/samples/poker-statistics-1/statistics/poker/player.json"


def test_damaged_statistics_are_refused_or_can_be_shown(qtbot):
    qtbot.addWidget(view := RecordView())

    def read(content):
        check_format(document := parse_document(content), FORMAT)
        hand = CountedHand(1, "razz", Tally(hands=1), {})
        record = decode_record(document, AllTime).with_hands("new", [hand], 1, tournament=False)
        record = record.with_finish("new", Finish("razz", date.today(), 8, 1, 100, 400))
        view.show_statistics(record.own, record.results)
        for index in range(view.chooser.count()):
            view.chooser.activated.emit(index)
            view.graph.grab()

    fuzz(SAMPLE.read_bytes(), read, 60, damaged_json)
