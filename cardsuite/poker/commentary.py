"""The hand in words and in sounds."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import bidirectional

from cardsuite.poker.evening import Evening, Left
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules import events
from cardsuite.poker.rules.ranking import Kind, described, kind_of
from cardsuite.poker.scene import Beat, Scene


def in_a_sentence(name: str) -> str:
    """A name that is written from right to left must not turn its sentence round."""
    mark = "\N{LEFT-TO-RIGHT MARK}" * any(bidirectional(each) in ("R", "AL") for each in name)
    return f"{mark}{name}{mark}"


def log_line(beat: Beat, names: Mapping[int, str]) -> str | None:
    match beat:
        case events.Began(dealer, _, carried):
            return f"{names[dealer]} deals" + (
                f", with {carried:,} in the pot." if carried else "."
            )
        case events.Acted(seat, _, action):
            amount = f" {action.amount:,}" if action.amount else ""
            return f"{names[seat]} {action.verb}s{amount}."
        case events.Drew(seat, thrown, _, reshuffled):
            drew = f"{names[seat]} draws {len(thrown)}." if thrown else f"{names[seat]} stands pat."
            return "The discards are reshuffled. " * reshuffled + drew
        case events.Shown(seat, _, worth):
            return f"{names[seat]} shows {described(worth)}."
        case events.Won(shares, worth):
            how = " unseen" if worth is None else ""
            wins = " ".join(f"{names[seat]} wins {amount:,}{how}." for seat, amount in shares)
            return "The pot is split. " * (len(shares) > 1) + wins
        case events.Unopened(pot):
            return f"Nobody opens. {pot:,} stays in the pot."
        case Left(seat):
            return f"{names[seat]} is broke, and leaves."
    return None


class Ending(NamedTuple):
    headline: str
    detail: str
    won: bool = False


def ending(evening: Evening) -> Ending:
    """How a finished game came out."""

    def hands(count: int) -> str:
        return f"{count:,} hand{'s' * (count != 1)}"

    tally, seated = evening.tallies[HUMAN], evening.seated
    if seated == [HUMAN]:
        takings = f"{evening.cash[HUMAN]:,} after {hands(evening.hands)}"
        return Ending("You win the game!", f"You leave with {takings}.", won=True)
    record = f"played {hands(tally.played)} and won {tally.won:,}."
    if len(seated) == 1:
        winner = in_a_sentence(evening.opponents[seated[0]].name)
        return Ending(f"{winner} wins the game.", f"You are broke. You {record}")
    return Ending("You are broke.", f"You {record}")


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
        case events.Acted(seat, street, action) if action.verb in ("bet", "raise"):
            size = evening.rules.variant().streets[street].bets.index(action.amount)
            return Cue(("MinBet", "MedBet", "MaxBet")[size], seat)
        case events.Acted(seat, _, action):
            return Cue(action.verb.title(), seat)
        case events.Shown():
            return Cue("TurnCard")
        case events.Won():
            return _winning_cue(beat, scene, evening)
        case events.Unopened():
            return Cue("Redeal")
        case Left(seat) if seat == HUMAN:
            return Cue("LoseGame")
        case Left(seat) if evening.seated == [HUMAN] and _all_gone(scene):
            return Cue("WinGame")
        case Left(seat):
            return Cue(f"{_pronoun(evening, seat)}Gone", seat)
    return None


def _all_gone(scene: Scene) -> bool:
    return all(seat.out for number, seat in scene.seats.items() if number != HUMAN)


def _pronoun(evening: Evening, seat: int) -> str:
    return "She" if evening.opponents[seat].sex == "woman" else "He"


def _winning_cue(won: events.Won, scene: Scene, evening: Evening) -> Cue:
    winner = won.shares[0][0]
    if won.value is None:
        return Cue("WinHand" if winner == HUMAN else f"{_pronoun(evening, winner)}Steal", winner)
    kind = kind_of(won.value)
    lost = [(s.shown, n) for n, s in scene.seats.items() if s.shown and s.shown < won.value]
    beaten, loser = max(lost, default=(0, None))
    fitting = (
        (len(won.shares) > 1, Cue("Tied", winner)),
        (kind_of(beaten) >= Kind.THREE_OF_A_KIND, Cue("Smoke", loser)),
        (kind >= Kind.FULL_HOUSE, Cue("GreatHan", winner)),
        (kind >= Kind.THREE_OF_A_KIND, Cue("GoodHand", winner)),
        (kind_of(beaten) is kind, Cue("CloseSd", loser)),
        (winner == HUMAN, Cue("WinHand")),
    )
    return next((sound for fits, sound in fitting if fits), Cue("RakePot", winner))
