"""How a seat is expected to play each class of hand, by its record and by the trained openings."""

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.big_bet.ledger import Ledger
from cardsuite.poker.opponents.expert.big_bet.starts import DEPTHS, GAMES, Openings, openings
from cardsuite.poker.opponents.expert.big_bet.subgame import Subgame
from cardsuite.poker.opponents.expert.player_model import PlayerModel
from cardsuite.poker.opponents.expert.prizes import minds_prizes
from cardsuite.poker.opponents.expert.ranges import replies
from cardsuite.poker.opponents.expert.spots import PublicState
from cardsuite.poker.opponents.heuristic.reputation import OVERBET, reputation
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action

_USUAL_SIZE, _SHORT = 1.3, 25
"""A bet of more pots than the first is taken to be stronger, unless the stack has no more big
blinds than the second."""
_NARROWEST, _BLUFFS_OF_ANY_SIZE = 0.3, 0.1
_FOLDS_IN_A_CROWD = 0.5
"""What the odds of a fold are multiplied by while cards are to come: a large pot keeps draws in."""
_PROVEN_BELIEF, _HANDS_TO_KNOW = 0.9, 25
_USUAL_BELIEFS = 0.85, 0.7
"""In the first round, and later. The rest is enough for a rival to punish any large bluff."""


def belief_in(ledger: Ledger, seat: int) -> float:
    """How often a rival is taken to play as its record says, rather than as well as can be.

    At a table of two that takes proven errors. At larger ones no play is safe from all, and the
    record counts more as it grows; but not for a poor start, which no record makes worth playing.
    """
    view = ledger.view
    if seat == view.seat:
        return 0
    model, usual = PlayerModel(view.variant, view.habits.get(seat, {})), 0.0
    if view.dealt_in > 2 and (ledger.street or ledger.has_playable_start):
        usual = _USUAL_BELIEFS[ledger.street > 0] * model.hands / (model.hands + _HANDS_TO_KNOW)
    return max(model.trust * _PROVEN_BELIEF, usual)


def model_of(ledger: Ledger, seat: int) -> PlayerModel:
    """The baseline player stands for the Expert, and for anyone whose record is not believed."""
    view = ledger.view
    return PlayerModel(view.variant, view.habits.get(seat, {}) if belief_in(ledger, seat) else {})


def expected_chances(
    ledger: Ledger, public: PublicState, seat: int, shares: Floats, actions: list[Action]
) -> Floats:
    """(actions, classes), for a seat that holds each class with these `shares`."""
    cdf, model = np.append(0, shares.cumsum()) / shares.sum(), model_of(ledger, seat)
    bets = [each for each in actions if each.verb in AGGRESSIVE]
    spot = public.spot(seat)
    in_a_crowd = spot.rivals > 1 and 0 < spot.street < len(ledger.view.variant.streets) - 1
    parts = replies(cdf, model, spot, bool(bets), _FOLDS_IN_A_CROWD if in_a_crowd else 1)
    raising, staying = (
        np.clip(np.diff(part) / np.maximum(np.diff(cdf), 1e-14), 0, 1) for part in parts
    )
    pot = public.betting.pot + public.betting.owed(seat)
    overbetting = belief_in(ledger, seat) * reputation(ledger.view, seat).overbetting
    sizes = {each: each.amount / max(pot, 1) for each in bets}
    liking = {
        bet: 0.01 + (overbetting if size > OVERBET else 1 - overbetting)
        for bet, size in sizes.items()
    }
    rows = []
    for action in actions:
        if action not in bets:
            rows.append((1 - raising - staying).clip(0) if action == FOLD else staying)
            continue
        row = raising * liking[action] / sum(liking.values())
        if sizes[action] > _USUAL_SIZE and ledger.depth(seat) > _SHORT:
            best = _best_part(
                raising * shares, max((_USUAL_SIZE / sizes[action]) ** 0.6, _NARROWEST)
            )
            row = raising * best * (1 - overbetting) / len(bets) + row * overbetting
        rows.append(row)
    return np.array(rows)


def _best_part(shares: Floats, part: float) -> Floats:
    """Near 1 for the classes that are well within that part of the range."""
    above = 1 - (shares.cumsum() - shares / 2) / max(shares.sum(), 1e-30)
    return np.asarray(
        (1 - _BLUFFS_OF_ANY_SIZE * part) / (1 + (above / part) ** 4) + _BLUFFS_OF_ANY_SIZE * part
    )


def expected_play(ledger: Ledger, game: Subgame, shares: Floats, whole: bool) -> dict[int, Floats]:
    """The rival's `expected_chances` at the root, or at each of its nodes in the `whole` round."""
    seats, expected = (ledger.view.seat, ledger.leader), {}
    reached = {0: (ledger.public, shares)}
    for node, actions in enumerate(game.actions if whole else game.actions[:1]):
        if actions:
            (public, held), player = reached[node], game.tree.actors[node]
            if player:
                expected[node] = expected_chances(ledger, public, seats[1], held, actions)
            for place, child in enumerate(game.tree.children[node]):
                if whole and game.actions[child]:
                    verb, amount, _ = actions[place]
                    after = public.after(
                        seats[player], verb, game.states[node].cost(player, verb, amount)
                    )
                    reached[child] = (
                        after,
                        held * (expected[node][place] + 1e-3) if player else held,
                    )
    return expected


def trained_opening(ledger: Ledger, seat: int) -> Openings | None:
    """For the first to enter the pot, if the game and its blinds are those that were trained."""
    variant = ledger.view.variant
    trained = GAMES[variant.hand_size]
    if ledger.street or ledger.entered or ledger.bets[seat] >= variant.small_bet:
        return None
    blinds = sorted(filter(None, ledger.bets.values()))
    is_usual = [2 * each for each in blinds] == [variant.small_bet, 2 * variant.small_bet]
    if not is_usual or (variant.structure, variant.rankings) != (
        trained.structure,
        trained.rankings,
    ):
        return None
    seats = 0 if ledger.view.dealt_in == 2 else min(len(ledger.live), len(openings(2).totals)) - 1
    depth = np.abs(np.log(np.divide(DEPTHS, ledger.depth(seat)))).argmin()
    return Openings(*(each[seats, depth] for each in openings(variant.hand_size)))


def own_opening(ledger: Ledger) -> Openings | None:
    """The Expert solves instead where there are antes or prizes, or one rival whom it knows."""
    view, knows = ledger.view, len(ledger.live) == 2 and belief_in(ledger, ledger.leader)
    if knows or minds_prizes(view) or sum(ledger.put_in.values()) > sum(ledger.bets.values()):
        return None
    return trained_opening(ledger, view.seat)
