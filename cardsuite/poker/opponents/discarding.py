"""Ways of choosing a discard."""

from itertools import combinations
from random import Random

from cardsuite.poker.opponents.holdings import holding_of
from cardsuite.poker.rules.draws import lone_ace, stands_pat, usual_discard
from cardsuite.poker.rules.ranking import Cards, Kind, arranged, kind_of, value
from cardsuite.poker.rules.seat_view import SeatView


def sound_discard(view: SeatView) -> Cards:
    """The usual discard, except that a high pair is not broken."""
    if holding_of(view.cards).startswith(Kind.PAIR.label):
        return arranged(view.cards)[2:]
    return usual_discard(view.cards, view.variant.four_to_an_ace)


def keeping_a_kicker(view: SeatView) -> Cards:
    """One card fewer than is sound, so that a pair looks like three, and three like two pair."""
    thrown = sound_discard(view)
    made = kind_of(value(view.cards)) in (Kind.PAIR, Kind.THREE_OF_A_KIND)
    return thrown[1:] if made and len(thrown) > 1 else thrown


def hopeful_discard(view: SeatView, chance: Random) -> Cards:
    """Keeps what is made already, and as many of the other cards as take the fancy."""
    if stands_pat(view.cards):
        return ()
    spare = {Kind.TWO_PAIR: 1, Kind.THREE_OF_A_KIND: 2}.get(kind_of(value(view.cards)), 3)
    return arranged(view.cards)[-chance.randint(1, spare) :]


def any_discard(view: SeatView, chance: Random) -> Cards:
    """One of the legal discards, each as likely as another."""
    limit = view.variant.streets[view.street].discards
    legal = [thrown for count in range(limit + 1) for thrown in combinations(view.cards, count)]
    if view.most_discards > limit:
        legal.append(tuple(card for card in view.cards if card not in lone_ace(view.cards)))
    return chance.choice(legal)
