import json
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from cardsuite.core.cards import PACK
from cardsuite.poker.opponents.character import STYLE_BY_NAME
from cardsuite.poker.opponents.expert.limit import rival_ranges
from cardsuite.poker.opponents.expert.player import weigh
from cardsuite.poker.opponents.expert.player_model import PlayerModel
from cardsuite.poker.opponents.expert.spots import Spot
from cardsuite.poker.opponents.expert.trained import GAMES, place_of, trained_chances
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, usual_stakes, variant_of
from cardsuite.poker.session.match import play_hands
from tests.poker.rules.support import deal, play, sit, to_the_draw

EXPERT, CALLER, RAISER, RANDOM = map(opponent, ("expert", "caller", "raiser", "random"))
GOOD = opponent("good")
ODD_RULES = DrawRules(False, False, False, True, 100, 1, 10, 1, 500, 9999)
EVERY = {game: variant_of(game) for game in VARIANTS if variant_of(game).is_limit}
EVERY |= {"draw": DrawRules().variant(), "odd draw": ODD_RULES.variant()}
TO_THE_RIVER = "call 5" + ", check" * 5


class Folder:
    def choose(self, view, chance):
        last = view.street + 1 == len(view.variant.streets)
        return (
            view.allowed.check_or_fold
            if last and not view.discarding
            else CALLER.choose(view, chance)
        )


class Bettor:
    """Bets whenever nobody has, and stands pat."""

    def choose(self, view, chance):
        return discard(()) if view.discarding else view.allowed.actions()[1 if view.to_call else -1]


FOLDER, BETTOR = Folder(), Bettor()


def watch(game, players, hands, habits=None):
    habits = habits or {}
    for hand in play_hands(EVERY.get(game) or variant_of(game), 1000, players, hands, 1):
        habits = observe(habits, hand.outcome())
    return habits


@cache
def known(rival, game="holdem", against=BETTOR):
    """The record of `rival` in either seat."""
    return dict.fromkeys((0, 1), watch(game, [against, rival], 80)[1])


def chance_of(verbs, view, style="normal"):
    choices = weigh(view, STYLE_BY_NAME[style])
    return sum(choice.chance for choice in choices if choice.action.verb in verbs)


def after(script, *args, **kwargs):
    hand = sit(*args, **kwargs)
    play(hand, script)
    return hand


@pytest.mark.parametrize("game", EVERY)
def test_it_acts_legally_with_short_stacks_and_absurd_records(game):
    chance, habits = Random(game), {}
    for seats in [2, *range(2, 9)] * 2:
        stacks = [chance.choice([1, 4, 13, 35, 1000, 1000]) for _ in range(seats)]
        hand = Hand(EVERY[game], [*stacks, None], 0, chance.sample(PACK, 52), seats % 3 * 20)
        players = [EXPERT, *chance.choices([EXPERT, RANDOM, CALLER, RAISER], k=seats - 1)]
        absurd = {
            seat: {key: chance.choice([0, 1e-300, 7, 1e300]) for key in [*record, "unknown"]}
            for seat, record in habits.items()
        }
        given = absurd if seats % 2 else habits
        while not hand.over:
            hand.act(players[hand.seat].choose(hand.view(given), chance))
        json.dumps(observe(absurd, hand.outcome()), allow_nan=False)
        habits = observe(habits, hand.outcome())


@pytest.mark.parametrize("game", EVERY)
def test_hidden_cards_never_change_the_choice(game):
    chance = Random(game)
    hand, compared = Hand(EVERY[game], [1000] * 3, 0, chance.sample(PACK, 52)), 0
    while not hand.over:
        view = hand.view()
        if view.seat == 1:
            seen = {*view.cards, *view.board, *sum(view.up, ())}
            if EVERY[game].openers:
                seen |= {*hand.cards[0], *hand.cards[2]}
            hidden = iter(
                chance.sample([card for card in PACK if card not in seen], 52 - len(seen))
            )
            pack = [card if card in seen else next(hidden) for card in hand.pack]
            other = Hand(EVERY[game], [1000] * 3, 0, pack)
            for action in hand.actions:
                other.act(action)
            assert EXPERT.choose(other.view(), Random(1)) == EXPERT.choose(view, Random(1))
            assert weigh(other.view()) == weigh(view)
            compared += 1
        hand.act(BETTOR.choose(view, chance))
    assert compared


def test_it_bluffs_who_folds_and_not_who_calls():
    hand = after(TO_THE_RIVER, "holdem", "3c 2d", "Ah Kh", board="Qs 9d 7h 5c Js")
    assert chance_of(AGGRESSIVE, hand.view(known(FOLDER))) > 0.9
    assert chance_of(AGGRESSIVE, hand.view(known(CALLER))) < 0.02


def test_it_calls_down_who_always_bets():
    script = "call 5, check, check, bet 10, call 10, check, bet 20, call 20, check, bet 20"
    hand = after(script, "holdem", "Kc 2d", "3h 4h", board="As 9d 7h 5c Js")
    assert chance_of(["fold"], hand.view(known(BETTOR, against=CALLER))) < 0.15
    assert chance_of(["fold"], hand.view(known(CALLER))) > 0.9


def test_it_stops_believing_who_always_stands_pat():
    hand = deal("Qc Qd 7h 4s 2c", "3h 8d 9s Jc Kh", stock="Ts 6d 3c")
    play(hand, "check, bet 50, call 50, discard 7h 4s 2c, discard, bet 50")
    assert chance_of(["fold"], hand.view()) > 0.5
    assert chance_of(["fold"], hand.view(known(BETTOR, "draw", CALLER))) < 0.02


def realised(cards, rival=None, stack=1000):
    """What a call on the flop is worth, as a multiple of the hand's share of the pot."""
    script = "call 5, check, check, bet 10"
    hand = after(script, "holdem", cards, board="Ks Ts 2d", stacks=[stack, 1000])
    call = weigh(view := hand.view(known(rival) if rival else {}))[1]
    return (call.ev + view.to_call) / (call.winning * (view.pot + view.to_call))


def test_later_rounds_pay_a_made_hand_and_a_draw_and_cost_a_poor_hand():
    assert realised("Kc Kd") > 1.5
    assert realised("Qs Js") > 1.2
    assert realised("3c 3d") < 0.9


def test_later_rounds_are_worth_what_the_rival_will_do_in_them():
    assert realised("Kc Kd", RAISER) > realised("Kc Kd", CALLER) > realised("Kc Kd", FOLDER)
    assert realised("9h 8h", FOLDER) > 1.5 > 1 > realised("9h 8h", CALLER)


@pytest.mark.parametrize("cards", ["Kc Kd", "Qs Js", "3c 3d"])
def test_all_in_a_hand_is_worth_just_its_share(cards):
    assert realised(cards, stack=20) == pytest.approx(1)


def test_a_discard_is_weighed_with_the_betting_that_follows():
    view = to_the_draw(deal("Ah Kh Qh Jh Th", "2d 3s 6d 8s Td")).view()
    assert weigh(view)[0].ev > 1.2 * view.pot


def test_a_change_of_play_is_soon_noticed():
    facing_a_bet = Spot(1, "bet", "followed", 1, 0.2, ())
    calm = watch("holdem", [BETTOR, CALLER], 300)
    wild = watch("holdem", [BETTOR, RAISER], 30, calm)
    assert PlayerModel(EVERY["holdem"], calm[1]).rates(facing_a_bet).raising < 0.05
    assert PlayerModel(EVERY["holdem"], wild[1]).rates(facing_a_bet).raising > 0.5


@pytest.mark.parametrize("game", ["seven-stud", "holdem", "draw"])
def test_the_record_is_small_and_observing_leaves_the_old_one_alone(game):
    habits = watch(game, [RANDOM, RANDOM, CALLER, RAISER], 120)
    stored = json.dumps(habits)
    assert watch(game, [RANDOM] * 4, 1, habits) != habits
    assert json.dumps(habits) == stored
    assert max(map(len, habits.values())) < 100


def trust(game, players, hands, habits=None):
    return PlayerModel(variant_of(game), watch(game, players, hands, habits)[1]).trust


class Sized:
    """Bets and raises half the time, always by the most or by the least."""

    def __init__(self, place):
        self._place = place

    def choose(self, view, chance):
        if view.allowed.raise_to and chance.random() < 0.5:
            return view.allowed.bets()[self._place]
        return view.allowed.check_or_fold if chance.random() < 0.2 else view.allowed.check_or_call


@pytest.mark.parametrize(
    ("game", "rival"),
    [
        ("holdem", CALLER),
        ("holdem", RAISER),
        ("no-limit-holdem", CALLER),
        ("no-limit-holdem", RAISER),
        ("no-limit-holdem", Sized(-1)),
        ("no-limit-holdem", Sized(0)),
    ],
)
def test_a_gross_error_is_soon_proven(game, rival):
    assert trust(game, [GOOD, rival], 30) > 0.9


@pytest.mark.parametrize("game", ["holdem", "no-limit-holdem"])
def test_nothing_is_proven_of_a_sound_player(game):
    assert trust(game, [GOOD, GOOD], 60) == 0


def test_observing_needs_no_numpy():
    code = "import sys, cardsuite.poker.opponents.habits; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("game", "cards", "least", "most"),
    [
        ("chicago-high", "As 7d 9c", 0.68, 1),
        ("chicago-low", "As 7d 9c", 0.68, 1),
        ("chicago-high", "2s 7d 9c", 0, 0.52),
        ("chicago-low", "2s 7d 9c", 0.6, 1),
        ("chicago-high", "9c 7d As", 0, 0.55),
    ],
)
def test_only_a_spade_in_the_hole_takes_half_at_chicago(game, cards, least, most):
    hand = after("bring-in 3", game, cards, "Jh 4c 3d")
    assert least < weigh(hand.view())[0].winning < most


@pytest.mark.parametrize(("cards", "flush"), [("Ah 8c 3d 2s", False), ("Ah 8h 3d 2s", True)])
def test_an_omaha_flush_takes_two_of_its_own(cards, flush):
    hand = after(TO_THE_RIVER, "omaha", cards, board="Kh Qh 7h 4h 9c", stacks=[1000] * 2)
    assert weigh(hand.view())[0].winning == pytest.approx(float(flush), abs=0.2)


@pytest.mark.parametrize("game", EVERY)
def test_a_range_has_only_cards_that_cannot_be_seen(game):
    hand = Hand(EVERY[game], [1000] * 3, 0, Random(game).sample(PACK, 52))
    while not hand.over:
        view = hand.view()
        seen = {card.index for card in (*view.cards, *view.board, *sum(view.up, ()))}
        for weights, hands, values in rival_ranges(view).values():
            assert weights.sum() == pytest.approx(1)
            assert len(weights) == len(values if hands is None else hands)
            assert hands is None or seen.isdisjoint(hands.ravel().tolist())
        hand.act(BETTOR.choose(view, None))


def test_a_bet_of_an_odd_size_is_valued_but_not_chosen():
    view = after(TO_THE_RIVER, "holdem", "Ac Kc", "3h 4h", board="Qc Jc Tc 5d 2s").view()
    _, bet, odd = weigh(view, also=[Action("bet", 7), Action("check")])
    assert view.pot < odd.ev < bet.ev
    assert not odd.chance


def test_whoever_opens_at_jacks_or_better_has_tens_beaten():
    hands = "Jc Jd 2h 5s 8c", "Tc Td 3h 4s 7c"
    winning = {
        game: weigh(after("bet 10", game, *hands).view())[0].winning
        for game in ("jacks-or-better", "five-draw")
    }
    assert winning["jacks-or-better"] < 0.27 < 0.4 < winning["five-draw"]


def best(view):
    return max(weigh(view), key=lambda choice: choice.ev).action.verb


def test_it_does_not_raise_again_with_a_hand_that_it_would_then_fold_for_nothing():
    hand = deal("2h 3s 5c 7d 9s", "Qs 6d Qc Kh 8h", "Ac Ad Ks Kc 6c")
    play(hand, "check, bet 50, raise 25, call 75")
    assert not chance_of(AGGRESSIVE, hand.view())
    play(hand, "raise 50, raise 25, call 75")
    assert best(hand.view()) == "call"


@pytest.mark.parametrize(("cards", "verb"), [("8h 7h 8d 7s", "call"), ("Ah 7h 8d 7s", "raise")])
def test_at_omaha_it_three_bets_only_a_high_flush(cards, verb):
    script = "call 5" + ", check" * 3 + ", bet 20, raise 20"
    hand = after(script, "omaha", cards, "Ac Kd 9s 9d", board="Kh 4h 2c Jh 6s")
    assert best(hand.view()) == verb
    assert chance_of([verb], hand.view()) > 0.9


@pytest.mark.parametrize(("cards", "folds"), [("Ah Qc", 1), ("7h 6h", 0)])
def test_it_calls_a_bet_and_a_raise_only_with_a_pair_or_a_draw(cards, folds):
    script = "raise 10, call 20, call 15, call 10, bet 10, raise 10"
    hand = after(script, "holdem", "4c 4d", "Kc 9c", cards, "Ad Kd", board="8s 5d 2c")
    assert chance_of(["fold"], hand.view()) == pytest.approx(folds, abs=0.05)


@pytest.mark.parametrize(
    ("hands", "board", "script"),
    [
        (("9d 9c", "Th Tc"), "Td Qs 8h Jd 2s", "check, bet 10, call 10, bet 20, call 20, bet 20"),
        (("9h 9c", "Ac Tc"), "5d As Qs 8h 9d", "bet 10, call 10, bet 20, call 20, bet 20"),
        (
            ("Ks Ah", "7h 7c"),
            "9s Js 7s 9d As",
            "bet 10, raise 10, call 10, check, bet 20, call 20, bet 20, raise 20, raise 20",
        ),
    ],
)
def test_it_does_not_fold_a_good_hand_for_one_last_bet(hands, board, script):
    view = after(f"raise 10, fold, call 10, {script}", "holdem", "", *hands, board=board).view()
    assert best(view) != "fold"
    assert not chance_of(["fold"], view)


@pytest.mark.parametrize("cards", ["Kh Qh", "Ah As", "9h 9s"])
def test_first_into_a_pot_it_raises_and_does_not_limp(cards):
    view = sit("holdem", "2c 3d", "2d 4c", cards, stacks=[1000] * 6).view()
    assert best(view) == "raise"
    assert chance_of(["raise"], view) == 1


def test_in_a_crowd_it_does_not_break_a_pair():
    hand = to_the_draw(deal("4c 4d Ac Jd 9c", seats=3, stacks=[1000] * 3))
    assert all(len(choice.action.cards) < 4 for choice in weigh(hand.view()) if choice.chance)


def test_the_king_of_spades_is_a_share_however_the_others_bet():
    others = "2c 3c 9h 4d 8c Jd 5d", "4h 5h Th 6s 2h Kc 6d", "8d 9d 4c Js Ad 5c 9c"
    hand = sit("chicago-high", "Ks Qh Qd 7c 7d 3h 2d", *others)
    while hand.street < 4 or hand.seat:
        hand.act((RAISER if hand.seat else CALLER).choose(hand.view(), None))
    assert weigh(hand.view())[0].parts[1] > 0.2


@pytest.mark.parametrize(
    ("game", "hands", "board"),
    [
        ("omaha-hi-lo", ("Ac 2d 9h Td", "Qc Qd Js Jh"), "3h 7s 8d Kc Kh"),
        ("stud-hi-lo", ("Ac 2d 3h 4s 6d Jc 9h", "Qc 7d Ks Kh Kd Td 2c"), ""),
    ],
)
def test_the_best_low_is_half_the_pot_and_is_never_folded(game, hands, board):
    hand = sit(game, *hands, board=board)
    while not hand.over:
        view = hand.view()
        if not view.seat and view.street > 2 and view.to_call:
            assert not chance_of(["fold"], view)
            high, low = weigh(view)[0].parts
        hand.act((RAISER if hand.seat else CALLER).choose(view, None))
    assert high < 0.5 < 0.7 < low


def test_at_razz_low_cards_are_good():
    low, high = (
        weigh(after("bring-in 3", "razz", cards, "5c 6d Kh").view())[0].winning
        for cards in ("Ac 2d 3h", "Qc Qd Js")
    )
    assert high < 0.4 < 0.7 < low


@pytest.mark.parametrize("game", ["seven-stud", "chicago-low", "omaha-hi-lo", "razz", "draw"])
def test_a_call_that_ends_the_betting_is_worth_its_share_less_its_cost(game):
    hand = Hand(EVERY[game], [1000] * 3, 0, Random(game).sample(PACK, 52))
    while not hand.over:
        view = hand.view()
        hand.act(BETTOR.choose(view, None))
    call = weigh(view)[1]
    share = call.winning * (view.pot + view.to_call)
    assert call.ev == pytest.approx(share - view.to_call, abs=0.01)


def test_on_the_bubble_it_folds_a_call_for_its_stack_that_it_makes_for_cash():
    def folding(cards, prizes):
        stacks = [300, 20, 400, 6]
        hand = after("raise 10, fold, fold", "holdem", "2c 3d", cards, stacks=stacks)
        return chance_of(["fold"], hand.view(prizes=prizes))

    assert folding("Jc 8d", ()) < 0.05
    assert folding("Jc 8d", (500, 300, 200)) > 0.95
    assert folding("Ac Ad", (500, 300, 200)) == 0


def test_a_rival_who_loses_nothing_gets_the_trained_strategy_however_well_it_is_known():
    hand = after(TO_THE_RIVER, "holdem", "3c 2d", "Ah Kh", board="Qs 9d 7h 5c Js")
    unproven = {key: n for key, n in known(CALLER)[1].items() if not key.startswith(("ev", "led"))}
    bet = weigh(hand.view({1: unproven}))[1]
    assert bet.chance > 0.4 * bet.balanced > 0.1


def test_trust_ends_when_the_fault_stops_or_the_ledger_is_spent():
    taught = watch("holdem", [GOOD, CALLER], 12)
    assert PlayerModel(EVERY["holdem"], taught[1]).trust == 1
    assert trust("holdem", [GOOD, GOOD], 8, taught) == 0
    assert PlayerModel(EVERY["holdem"], taught[1] | {"ledger won": 200}).trust == 0


def test_losses_beyond_luck_earn_trust_without_any_gross_error():
    def after_losing(lost):
        record = {"ledger lost": lost, "ledger swings": 400 * 4**2, "ledger hands": 400}
        return PlayerModel(EVERY["holdem"], record).trust

    assert after_losing(80) == 0 < after_losing(130) < after_losing(200) == 1


def test_styles_lean_it_their_own_way():
    views = [
        Hand(EVERY["seven-stud"], [1000] * 2, 0, Random(n).sample(PACK, 52)).view()
        for n in range(20)
    ]
    loose, normal, tight = (
        sum(chance_of(AGGRESSIVE, view, style) for view in views) for style in STYLE_BY_NAME
    )
    assert loose > normal > tight > 0.6 * loose


@pytest.mark.parametrize("game", GAMES)
def test_two_players_follow_the_trained_tree(game):
    chance, found = Random(game), []
    for _ in range(25):
        hand = Hand(GAMES[game], [1000] * 2, chance.randrange(2), chance.sample(PACK, 52))
        while not hand.over:
            found.append(trained_chances(hand.view()) is not None)
            hand.act(EXPERT.choose(hand.view(), chance))
    assert sum(found) > 0.97 * len(found)


def test_a_pot_carried_from_an_unopened_hand_has_its_own_strategy():
    def game(carried):
        place = place_of(Hand(GAMES["draw"], [1000] * 2, 0, PACK, carried).view())
        return place and place.game

    assert [game(0), game(20), game(40), game(200)] == ["draw", *["draw-redealt"] * 2, None]


def test_a_trained_strategy_serves_other_stakes_but_not_other_games():
    def first(variant, seats=2):
        return trained_chances(Hand(variant, [100_000] * seats, 0, PACK).view())

    holdem = variant_of("holdem")
    assert list(first(variant_of("holdem", usual_stakes("holdem").times(7)))) == list(first(holdem))
    assert trained_chances(Hand(variant_of("five-draw"), [2, 1000], 0, PACK).view()) is None
    assert first(holdem, 3) is first(ODD_RULES.variant()) is first(EVERY["omaha"]) is None
