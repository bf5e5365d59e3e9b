"""The table in words, for its plaque, tooltips and the screen reader."""

from collections.abc import Sequence

from cardsuite.core.language import tr
from cardsuite.poker import names
from cardsuite.poker.names import game_name, place_name, prizes_in_words, stakes_in_words
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.schedule import Schedule
from cardsuite.poker.ui.scene.commentary import seat_label
from cardsuite.poker.ui.scene.scene import Scene


def listed(*words: str) -> str:
    return ", ".join(filter(None, words))


def seat_in_words(scene: Scene, number: int, name: str) -> str:
    if scene.is_free(number):
        return seat_label(scene, number)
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


def cash_on_plate(scene: Scene, number: int) -> str:
    """Under the name: the seat's cash or, once it is out, its place."""
    seat = scene.seats[number]
    if seat.out:
        return place_name(seat.place) if seat.place else tr("out")
    cash = "?" if number in scene.unknown_stacks else scene.money(seat.cash)
    return cash.replace("-", "\N{MINUS SIGN}")


def blind_letters(blind: str) -> str:
    return tr("SB") if blind == "small" else tr("BB")


def game_on_table(scene: Scene) -> str:
    """The game's name, or until a dealer has named one the table's."""
    unchosen = scene.dealers_choice and scene.dealer is None
    return tr("Dealer’s Choice") if unchosen else game_name(scene.variant.id)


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


def stakes_lines(scene: Scene, notes: Sequence[str]) -> list[str]:
    """The game, its stakes, and the notes."""
    name, choice = game_on_table(scene), tr("Dealer’s Choice")
    chosen = [choice] if scene.dealers_choice and name != choice and len(notes) < 3 else []
    stakes = stakes_in_words(scene.at_full_stakes, scene.money)
    long = len(" · ".join(stakes)) > 28 and len(stakes) > 1
    rows = (stakes[:-1], stakes[-1:]) if long and len(notes) < 4 else (stakes,)
    return [name, *map(" · ".join, rows), *chosen, *notes]


def tournament_notes(status: Status, schedule: Schedule) -> list[str]:
    """The level, the players left, the next stakes and the prizes."""
    if status.finished:
        return [prizes_in_words(schedule.prizes)]
    level, left = schedule.level_of(status.hands), status.players_left
    notes = [
        tr("Level {level} · {left} of {players} left").format(
            level=level.number, left=left, players=len(status.seats)
        )
    ]
    if coming := schedule.level_after(level):
        hands = coming.first_hand - max(status.hands, 1)
        stakes = _in_short(coming.variant(status.variant.id))
        when = tr("Next hand: {stakes}") if hands == 1 else tr("In {count} hands: {stakes}")
        notes.append(when.format(count=hands, stakes=stakes))
    return [*notes, prizes_in_words(schedule.prizes)]


def _in_short(variant: Variant) -> str:
    stakes = names.listed(variant.blinds or (variant.small_bet, variant.big_bet))
    if not variant.ante:
        return stakes
    return tr("{stakes}, ante {ante:,}", stakes=stakes, ante=variant.ante)
