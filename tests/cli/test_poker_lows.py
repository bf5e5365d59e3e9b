"""`poker rank` and `poker odds` in the games with a low, and their words outside Draw Poker."""

from cardsuite.cli.poker_reports import odds, rank


def test_a_razz_hand_may_be_given_by_its_five_cards():
    assert rank(["Ac Ah 2h 3h 4h", "Kc Qh Jh Th 9h"], "razz", None).data["winners"] == [1]


def test_razz_is_won_by_the_lowest_hand():
    data, lines = rank(["6c 4d 3h 2s Ac Kd Kh", "5d 4c 3c 2c Ad Qd Qh"], "razz", None)
    assert data == {"hands": ["6-4-3-2-A low", "5-4-3-2-A low"], "winners": [1]}
    assert lines[1] == "5d 4c 3c 2c Ad  5-4-3-2-A low  (wins)"


def test_hi_lo_names_the_winners_of_each_half():
    hands = ["Ac 2c Kh Qh", "Ad 2d Jh Js", "9c 9d Th Ts"]
    data, lines = rank(hands, "omaha-hi-lo", "3c 4d 8h Kd Ks")
    assert (data["winners"], data["low_winners"]) == ([0], [0, 1])
    assert data["lows"] == ["8-4-3-2-A low", "8-4-3-2-A low", None]
    assert lines[0].endswith("Kings  (wins)  8-4-3-2-A low  (ties low)")
    assert rank(hands, "omaha-hi-lo", "2h 3d 9h Td Jc").data["low_winners"] == []


def test_odds_count_the_lows():
    razz = odds("7c 5d 4h 2s Kc Kd", "", "razz").data
    assert (razz["name"], razz["total"]) == ("K-7-5-4-2 low", 46)
    assert (razz["counts"]["Seven Low"], razz["counts"]["King Low"]) == (12, 14)
    hi_lo = odds("Ac 2d Kh Qd", "", "omaha-hi-lo", "7h 8c Js Jd").data
    assert (hi_lo["lows"], hi_lo["total"]) == ({"Eight Low": 16, "No Low": 28}, 44)


def test_only_the_json_says_runt_outside_draw_poker():
    for data, lines in (
        rank(["Ac Kd"], "no-limit-holdem", "2h 7s 9c"),
        odds("Ac Kd", "", "no-limit-holdem", "2h 7s 9c"),
        odds("Kh 9h 6h 3h Jc", "Jc", "five-draw"),
    ):
        assert "Runt" in str(data)
        assert not any("Runt" in line or "Baby" in line for line in lines)
