"""What an opponent of each skill would do in the player's place."""

from collections import Counter
from random import Random

from cardsuite.core.language import tr
from cardsuite.poker.advice.wording import in_the_imperative
from cardsuite.poker.names import trait_name
from cardsuite.poker.opponents.character import RANDOM_SKILLS
from cardsuite.poker.opponents.expert.player import weigh
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.ranking import arranged
from cardsuite.poker.rules.seat_view import SeatView

_TRIES = 16
"""A skill chooses by chance, so it is asked so many times."""
_OFTEN = 0.25


def what_skills_do(view: SeatView) -> list[tuple[str, str]]:
    """Each skill's name, and its usual choice at the Normal style, or its two usual ones."""
    rows = []
    for skill in RANDOM_SKILLS:
        player, rng = opponent(skill), Random(0)
        tries = Counter(player.choose(view, rng) for _ in range(_TRIES))
        chances = {action: times / _TRIES for action, times in tries.items()}
        rows.append((trait_name(skill), _usual(view, chances)))
    chances = {each.action: each.chance for each in weigh(view) if each.chance}
    return [*rows, (trait_name("expert"), _usual(view, chances))]


def _usual(view: SeatView, chances: dict[Action, float]) -> str:
    """Bets of all sizes count as one choice, which goes by its likeliest size."""
    kinds: dict[object, list[Action]] = {}
    for action in sorted(chances, key=lambda each: -chances[each]):
        kinds.setdefault((action.verb, arranged(action.cards)), []).append(action)
    shares = [(sum(chances[a] for a in each), each[0]) for each in kinds.values()]
    shares.sort(key=lambda share: -share[0])
    first, *others = (in_the_imperative(action, view) for _, action in shares)
    if others and shares[1][0] >= _OFTEN:
        return tr("{action}, at times {other}", action=first, other=others[0])
    return first
