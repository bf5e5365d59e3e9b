"""The table in words, for tooltips and the screen reader."""

from cardsuite.core.language import tr
from cardsuite.poker.names import place_name
from cardsuite.poker.ui.scene.commentary import seat_label
from cardsuite.poker.ui.scene.scene import Scene


def listed(*words: str) -> str:
    return ", ".join(filter(None, words))


def seat_in_words(scene: Scene, number: int, name: str) -> str:
    seat = scene.seats[number]
    has = tr("{name} has {cash}", name=name, cash=scene.money(seat.cash))
    return listed(
        name if number in scene.unknown_stacks else has,
        tr("dealer") if scene.dealer == number else "",
        {"small": tr("small blind"), "big": tr("big blind"), None: ""}[seat.blind],
        tr("to act") if scene.to_act == number else "",
        tr("out") if seat.out else "",
        place_name(seat.place) if seat.place else "",
        seat_label(scene, number),
        tr("{amount} in this round", amount=scene.money(seat.bet)) if seat.bet else "",
    )


def pots_in_words(scene: Scene) -> str:
    """All that is at stake, and then the main pot and the side pots if there are any."""
    parts = (
        (tr("side pot {amount}") if side else tr("main pot {amount}")).format(
            amount=scene.money(pot)
        )
        for side, pot in enumerate(scene.pots)
        if pot
    )
    return listed(tr("Pot {amount}", amount=scene.money(scene.pot)), *parts)
