"""The hand in sounds."""

from typing import NamedTuple

from cardsuite.poker.evening import Evening, Left
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules import events
from cardsuite.poker.rules.ranking import Kind, kind_of
from cardsuite.poker.scene import Beat, Scene

_BETS = ("MinBet", "MedBet", "MaxBet")


class Cue(NamedTuple):
    """A sound, and the seat whose own sounds are tried first."""

    sound: str
    seat: int | None = None


def cue(beat: Beat, scene: Scene, evening: Evening) -> Cue | None:
    """The sound for a beat that the scene has just followed."""
    match beat:
        case events.Began():
            return Cue("Shuffle")
        case events.Dealt():
            return Cue("DealCard")
        case events.Posted(seat):
            return Cue("Call", seat)
        case events.Acted():
            return Cue(_acting_sound(beat, scene), beat.seat)
        case events.Shared() | events.Tabled() | events.Shown():
            return Cue("TurnCard")
        case events.Won():
            return _winning_cue(beat, scene, evening)
        case events.Unopened():
            return Cue("Redeal")
        case Left(seat) if seat == HUMAN:
            return Cue("LoseGame")
        case Left(seat) if evening.finished and _all_gone(scene):
            return Cue("WinGame")
        case Left(seat):
            return Cue(f"{_pronoun(evening, seat)}Gone", seat)
    return None


def _acting_sound(acted: events.Acted, scene: Scene) -> str:
    action, variant = acted.action, scene.variant
    bets = variant.streets[acted.street].bets
    if acted.paid and scene.all_in(acted.seat):
        return "AllIn"
    if action.verb not in ("bet", "raise"):
        return "Call" if acted.paid else action.verb.title()
    if len(bets) == len(_BETS):
        return _BETS[bets.index(action.amount)]
    return _BETS[(action.amount > variant.small_bet) + (action.verb == "raise")]


def _all_gone(scene: Scene) -> bool:
    return all(seat.out == (number != HUMAN) for number, seat in scene.seats.items())


def _pronoun(evening: Evening, seat: int) -> str:
    return "She" if evening.opponents[seat].sex == "woman" else "He"


def _winning_cue(won: events.Won, scene: Scene, evening: Evening) -> Cue:
    winner = won.shares[0][0]
    plain = Cue("WinHand") if winner == HUMAN else Cue("RakePot", winner)
    if won.pot or (won.value is None and (won.cards or winner == HUMAN)):
        return plain
    if won.value is None:
        return Cue(f"{_pronoun(evening, winner)}Steal", winner)
    kind = kind_of(won.value)
    lost = [(s.shown, n) for n, s in scene.seats.items() if s.shown and s.shown < won.value]
    beaten, loser = max(lost, default=(0, None))
    fitting = (
        (len(won.shares) > 1, Cue("Tied", winner)),
        (kind_of(beaten) >= Kind.THREE_OF_A_KIND, Cue("Smoke", loser)),
        (kind >= Kind.FULL_HOUSE, Cue("GreatHan", winner)),
        (kind >= Kind.THREE_OF_A_KIND, Cue("GoodHand", winner)),
        (kind_of(beaten) is kind, Cue("CloseSd", loser)),
    )
    return next((sound for fits, sound in fitting if fits), plain)
