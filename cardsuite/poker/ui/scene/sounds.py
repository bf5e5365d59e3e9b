"""The sound for each step of a hand."""

from typing import NamedTuple

from cardsuite.poker.rules import events
from cardsuite.poker.rules.lowball import AceToFive, low_value_of_ranks
from cardsuite.poker.rules.ranking import Kind, kind_of
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.session.events import CardDealt, Left, StakesRaised, Status
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene

_BET_SOUNDS = ("MinBet", "MedBet", "MaxBet")
_WHEEL, _SIX_LOW = (0, 1, 2, 3, 4), (1, 2, 3, 4, 5)


class Cue(NamedTuple):
    """A sound, and the seat whose own sounds are tried first."""

    sound: str
    seat: int | None = None


def cue(step: AnimationStep, scene: Scene, status: Status) -> Cue | None:
    """The sound for a step that the scene has just followed."""
    match step:
        case events.Began():
            return Cue("Shuffle")
        case CardDealt():
            return Cue("DealCard")
        case events.Posted(seat):
            return Cue("Call", seat)
        case events.Acted():
            return Cue(_acting_sound(step, scene), step.seat)
        case events.Shared() | events.RunAgain() | events.Tabled() | events.Shown():
            return Cue("TurnCard")
        case events.Won():
            return _winning_cue(step, scene, status)
        case events.Unopened():
            return Cue("Redeal")
        case StakesRaised():
            return Cue("Elevator")
        case Left(seat) if seat == scene.own_seat:
            return Cue("Prize" if status.seats[seat].prize else "LoseGame")
        case Left(seat) if status.finished and _all_gone(scene):
            return Cue("WinGame")
        case Left(seat):
            return Cue(f"{_pronoun(status, seat)}Gone", seat)
    return None


def _acting_sound(acted: events.Acted, scene: Scene) -> str:
    action, variant = acted.action, scene.variant
    bets = variant.streets[acted.street].bets
    if acted.paid and scene.all_in(acted.seat):
        return "AllIn"
    if action.verb not in ("bet", "raise"):
        return "Call" if acted.paid else action.verb.title()
    if not variant.is_limit:
        share_of_pot = action.amount / max(scene.pot - action.amount, 1)
        return _BET_SOUNDS[(share_of_pot >= 0.5) + (share_of_pot >= 1)]
    if len(bets) == len(_BET_SOUNDS):
        return _BET_SOUNDS[bets.index(action.amount)]
    return _BET_SOUNDS[(action.amount > variant.small_bet) + (action.verb == "raise")]


def _all_gone(scene: Scene) -> bool:
    return all(seat.out == (number != scene.own_seat) for number, seat in scene.seats.items())


def _pronoun(status: Status, seat: int) -> str:
    opponent = status.seats[seat].opponent
    return "She" if opponent and opponent.sex == "woman" else "He"


def _winning_cue(won: events.Won, scene: Scene, status: Status) -> Cue:
    winner = won.shares[0][0]
    plain = Cue("WinHand") if winner == scene.own_seat else Cue("RakePot", winner)
    if won.pot or (won.value is None and (won.cards or winner == scene.own_seat)):
        return plain
    if won.value is None:
        return Cue(f"{_pronoun(status, winner)}Steal", winner)
    ranking = scene.variant.rankings[won.ranking]
    fitting = [(len(won.shares) > 1, Cue("Tied", winner))]
    if isinstance(ranking, AceToFive):
        fitting += [
            (won.value >= low_value_of_ranks(_WHEEL), Cue("GreatHan", winner)),
            (won.value >= low_value_of_ranks(_SIX_LOW), Cue("GoodHand", winner)),
        ]
    elif isinstance(ranking, HighHand):
        kind, loser = kind_of(won.value), scene.best_loser(won)
        beaten = Kind.RUNT if loser is None else kind_of(scene.seats[loser].shown or 0)
        fitting += [
            (beaten >= Kind.THREE_OF_A_KIND, Cue("Smoke", loser)),
            (kind >= Kind.FULL_HOUSE, Cue("GreatHan", winner)),
            (kind >= Kind.THREE_OF_A_KIND, Cue("GoodHand", winner)),
            (beaten is kind, Cue("CloseSd", loser)),
        ]
    return next((sound for fits, sound in fitting if fits), plain)
