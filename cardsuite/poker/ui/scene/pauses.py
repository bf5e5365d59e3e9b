"""How long the table dwells on each step of a hand, and on its end."""

from cardsuite.poker.rules import events
from cardsuite.poker.session.events import CardDealt, CardsDrawn, Joined, Left, StakesRaised, ToAct
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene, Sorted

# Seconds after each kind of step, at the default speed of 4.
_PAUSES: dict[type, float] = {
    Joined: 0.6,
    StakesRaised: 0.3,
    events.Began: 0.35,
    events.Anted: 0.02,
    events.Posted: 0.12,
    CardDealt: 0.05,
    events.Shared: 0.55,
    events.BettingBegan: 0.2,
    ToAct: 0.22,
    events.Acted: 0.36,
    events.Returned: 0.4,
    events.BettingEnded: 0.45,
    CardsDrawn: 0.25,
    Sorted: 0.15,
    events.Tabled: 0.7,
    events.Shown: 0.65,
    events.Won: 1.0,
    Left: 0.9,
}
_LONGEST_DEAL = 16
"""A deal of more cards than this goes faster, and so takes no longer."""
_FOLD = 0.3
"""The share of an action's pause that a fold gets, as it has no chips to slide."""
_ANNOUNCEMENT = 3.5
"""How many times longer a hand's start is dwelt on when it has news."""
_SLOW_TURN = 0.68
"""With the pause after the action, this makes an opponent's move take a second."""
_SUSPENSE = 2.5
"""How many times longer a shared card is dwelt on when the hands lie open."""

# Seconds between hands, at the default speed.
_UNCONTESTED = 0.7
_SHOWDOWN = 2.4
_EACH_FURTHER_POT = 1.2
BETWEEN_WATCHED_HANDS = 3.0


def pause_after(step: AnimationStep, scene: Scene, *, slow_opponents: bool) -> float:
    """Seconds at the default speed, for a step that the scene has just followed."""
    if isinstance(step, ToAct) and slow_opponents:
        return _SLOW_TURN
    seconds = _PAUSES.get(type(step), 0)
    match step:
        case events.Began() if scene.dealers_choice or scene.stakes_raised:
            return seconds * _ANNOUNCEMENT
        case CardDealt() if scene.opening:
            first, seats = scene.variant.streets[0], scene.seats.values()
            cards = (first.down + first.up) * sum(seat.live for seat in seats)
            return seconds * min(_LONGEST_DEAL / cards, 1)
        case events.Acted() if step.action.verb == "fold" and not slow_opponents:
            return seconds * _FOLD
        case events.Shared() if any(seat.tabled for seat in scene.seats.values()):
            return seconds * _SUSPENSE
    return seconds


def reading_time(scene: Scene, slowness: float) -> float:
    """Seconds for which the end of a hand stays on the table. The pace alters it only by half."""
    showdown = any(seat.shown is not None for seat in scene.seats.values())
    seconds = _SHOWDOWN + _EACH_FURTHER_POT * (len(scene.awards) - 1) if showdown else _UNCONTESTED
    return seconds * (1 + slowness) / 2
