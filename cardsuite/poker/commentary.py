"""The hand in words."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import bidirectional

from cardsuite.core.cards import RANKS
from cardsuite.core.language import figure, tr, trn
from cardsuite.poker.evening import Evening, Joined, Left
from cardsuite.poker.names import game_name
from cardsuite.poker.players import HUMAN, Face
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.draws import name_before_draw
from cardsuite.poker.rules.ranking import Cards, Kind, described, kind_of
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.showdown import best_spade, value_so_far
from cardsuite.poker.scene import Beat, Scene


def in_a_sentence(name: str) -> str:
    """A name that is written from right to left must not turn its sentence round."""
    mark = "\N{LEFT-TO-RIGHT MARK}" * any(bidirectional(each) in ("R", "AL") for each in name)
    return f"{mark}{name}{mark}"


def in_symbols(cards: Cards) -> str:
    return " ".join(RANKS[card.rank].replace("T", "10") + "♣♦♥♠"[card.suit] for card in cards)


def hand_name(scene: Scene) -> str:
    """What the player holds."""
    variant, seat = scene.variant, scene.seats[scene.player]
    cards, first = seat.cards, variant.streets[0]
    if len(cards) < first.down + first.up:
        return ""
    if scene.before_draw and not isinstance(draw := name_before_draw(cards), Kind):
        return draw.in_words
    worth = value_so_far(variant, cards, scene.board)
    spade = best_spade(variant, tuple(card for card in cards if card not in seat.up))
    if spade:
        return tr("{hand}, with {card} down", hand=described(worth), card=in_symbols(spade[1:]))
    return described(worth)


def tag(scene: Scene, number: int) -> str:
    """What a seat last did, or what it showed and won."""
    seat = scene.seats[number]
    shown = "" if seat.shown is None else kind_of(seat.shown).in_words
    if seat.won is not None:
        shown = in_symbols(seat.won_with) or shown
        return f"{shown} +{figure(seat.won)}" if shown else tr("Wins {amount:,}", amount=seat.won)
    if seat.chance is not None:
        return tr("{chance:.0%} to win", chance=seat.chance)
    if scene.all_in(number) and not shown and seat.verb != "discard":
        return tr("All in")
    match seat.verb:
        case "raise" if scene.variant.table_stakes:
            return tr("Raised to {amount:,}", amount=seat.amount)
        case "discard" if not seat.amount:
            return tr("Stood pat")
    said = {
        "fold": tr("Folded"),
        "muck": tr("Did not show"),
        "check": tr("Checked"),
        "call": tr("Called {amount:,}"),
        "bet": tr("Bet {amount:,}"),
        "raise": tr("Raised {amount:,}"),
        "bring-in": tr("Brought in {amount:,}"),
        "blind": tr("Blind {amount:,}"),
        "discard": tr("Drew {amount}"),
    }
    return said.get(seat.verb, shown).format(amount=seat.amount)


def upshot(scene: Scene, faces: Mapping[int, Face]) -> str:
    """How the last hand came out."""
    if scene.pot:
        return tr("Nobody opens. {amount:,} stays in the pot.", amount=scene.pot)
    return " ".join(
        tr("{name} wins {amount:,}.", name=in_a_sentence(faces[number].name), amount=seat.won)
        for number, seat in scene.seats.items()
        if seat.won
    )


def in_the_imperative(action: Action, view: SeatView) -> str:
    """An action as advice."""
    if action.verb == "raise" and len(view.variant.streets[view.street].bets) == 1:
        return tr("Raise")
    if action.verb == "discard":
        cards = in_symbols(action.cards)
        return tr("Discard {cards}", cards=cards) if cards else tr("Stand pat")
    return {
        "fold": tr("Fold"),
        "check": tr("Check"),
        "call": tr("Call {amount:,}"),
        "bet": tr("Bet {amount:,}"),
        "raise": tr("Raise by {amount:,}"),
        "bring-in": tr("Bring in {amount:,}"),
    }[action.verb].format(amount=action.amount)


def log_line(beat: Beat, scene: Scene, names: Mapping[int, str]) -> str | None:
    """A sentence on a beat that the scene has just followed."""
    names = {seat: in_a_sentence(name) for seat, name in names.items()}
    match beat:
        case events.Began(dealer, _, carried):
            deals = tr("{name} deals {game}.", name=names[dealer], game=game_name(scene.variant.id))
            return deals + (" " + tr("The pot holds {amount:,}.", amount=carried)) * bool(carried)
        case events.Posted(seat, amount):
            return tr("{name} posts a blind of {amount:,}.", name=names[seat], amount=amount)
        case events.Shared(cards):
            return tr("On the board: {cards}.", cards=in_symbols(cards))
        case events.Acted(seat, _, action):
            return _acted(action, scene, seat, names[seat])
        case events.Returned(seat, amount):
            return tr("{name} takes back {amount:,}, unmatched.", name=names[seat], amount=amount)
        case events.Drew(seat, thrown, _, reshuffled):
            drew = tr("{name} draws {count}.") if thrown else tr("{name} stands pat.")
            before = (tr("The discards are reshuffled.") + " ") * reshuffled
            return before + drew.format(name=names[seat], count=len(thrown))
        case events.Tabled(seat, cards):
            return tr("{name} turns up {cards}.", name=names[seat], cards=in_symbols(cards))
        case events.Shown(seat, _, worth):
            return tr("{name} shows {hand}.", name=names[seat], hand=described(worth))
        case events.Mucked(seat) | events.NotShown(seat):
            return tr("{name} does not show.", name=names[seat])
        case events.Won():
            return _won(beat, names)
        case events.Unopened(pot):
            return tr("Nobody opens. {amount:,} stays in the pot.", amount=pot)
        case Left(seat) if seat == scene.player:
            return tr("{name} is broke.", name=names[seat])
        case Left(seat):
            return tr("{name} is broke, and leaves.", name=names[seat])
        case Joined(seat, cash):
            return tr("{name} buys in for {amount:,}.", name=names[seat], amount=cash)
    return None


def _acted(action: Action, scene: Scene, seat: int, name: str) -> str:
    said = {
        "fold": tr("{name} folds."),
        "check": tr("{name} checks."),
        "call": tr("{name} calls {amount:,}."),
        "bet": tr("{name} bets {amount:,}."),
        "raise": tr("{name} raises {amount:,}."),
        "bring-in": tr("{name} brings it in for {amount:,}."),
    }[action.verb]
    if action.verb == "raise" and scene.variant.table_stakes:
        said = tr("{name} raises to {amount:,}.")
    line = said.format(name=name, amount=scene.seats[seat].amount)
    return line + (" " + tr("All in.")) * (scene.all_in(seat) and action.amount > 0)


def _won(won: events.Won, names: Mapping[int, str]) -> str:
    if won.value is not None:
        wins = tr("{name} wins {amount:,}.")
    elif won.cards:
        wins = tr("{name} wins {amount:,} with {card} down.")
    else:
        wins = tr("{name} wins {amount:,} unseen.")
    card = in_symbols(won.cards)
    lines = [wins.format(name=names[seat], amount=amount, card=card) for seat, amount in won.shares]
    which = [] if won.pot is None else [tr("Side pot:") if won.pot else tr("Main pot:")]
    return " ".join([*which, *[tr("The pot is split.")] * (len(lines) > 1), *lines])


class Ending(NamedTuple):
    headline: str
    detail: str
    won: bool = False


def ending(evening: Evening) -> Ending:
    """How a game of draw poker came out."""
    tally, seated = evening.tallies[HUMAN], evening.seated
    if seated == [HUMAN]:
        takings = trn(
            "You leave with {cash:,} after {count} hand.",
            "You leave with {cash:,} after {count:,} hands.",
            evening.hands,
            cash=evening.cash[HUMAN],
        )
        return Ending(tr("You win the game!"), takings, won=True)
    record = trn(
        "You played {count} hand and won {won:,}.",
        "You played {count:,} hands and won {won:,}.",
        tally.played,
        won=tally.won,
    )
    if len(seated) == 1:
        winner = in_a_sentence(evening.opponents[seated[0]].name)
        return Ending(tr("{name} wins the game.", name=winner), f"{tr('You are broke.')} {record}")
    return Ending(tr("You are broke."), record)
