"""The Stats panel."""

from tests.poker.ui.seat import cells


def test_stats_follow_the_play_and_stay_open(sit_draw):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "check", "bet 10")
    seat.keys("T")
    seat.refocus()
    seat.keys("F")
    seat.catch_up()
    assert cells(seat.view.stats.table)[0] == ["Stranger", "990", "1", "0", "1", "0", "0", "–"]
    graph = seat.view.stats.graph
    assert graph.lines == {0: [1000, 990], 1: [1000, 1010]}
    assert graph.scale()[0] <= 990 < 1010 <= graph.scale()[-1]
    assert not graph.grab().isNull()
    assert sit_draw().view.stats.isVisible()
