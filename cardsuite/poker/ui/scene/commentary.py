"""The hand in words and in sounds."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import bidirectional

from cardsuite.core.cards import RANKS
from cardsuite.core.language import figure, tr, trn
from cardsuite.core.memos import memo
from cardsuite.poker.equity.chances import ratio
from cardsuite.poker.names import game_name
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.session.events import CardDealt, CardsDrawn, Joined, Left, Status
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene

_BET_SOUNDS = ("MinBet", "MedBet", "MaxBet")


@memo(32)
def in_a_sentence(name: str) -> str:
    """A name that is written from right to left must not turn its sentence round."""
    if any(bidirectional(each) in ("R", "AL") for each in name):
        return f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}"
    return name


def in_symbols(cards: Cards) -> str:
    return " ".join(RANKS[card.rank].replace("T", "10") + "♣♦♥♠"[card.suit] for card in cards)


def seat_label(scene: Scene, number: int) -> str:
    """What a seat last did, or what it showed and won."""
    seat = scene.seats[number]
    shown = "" if seat.shown is None else _kind_in_words(scene, seat.shown)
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


def _kind_in_words(scene: Scene, value: int) -> str:
    ranking = scene.variant.rankings[0]
    return kind_of(value).in_words if isinstance(ranking, HighHand) else ranking.described(value)


def hand_result(scene: Scene, faces: Mapping[int, Face]) -> str:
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


def advice_figures(view: SeatView, winning: float) -> str:
    """The chance of winning, and the pot odds."""
    chance = tr("Chance of winning: {chance:.0%}.", chance=winning)
    if not view.to_call:
        return chance
    odds = ratio(view.winnable(view.to_call), view.to_call)
    return f"{chance} " + tr("Pot odds: {odds}.", odds=odds)


def log_line(step: AnimationStep, scene: Scene, names: Mapping[int, str]) -> str:
    """A sentence, or nothing, on a step that the scene has just followed."""
    names = {seat: in_a_sentence(name) for seat, name in names.items()}
    match step:
        case events.Began(dealer, _, carried):
            deals = tr("{name} deals {game}.", name=names[dealer], game=game_name(scene.variant.id))
            holds = tr("The pot holds {amount:,}.", amount=carried)
            return f"{deals} {holds}" if carried else deals
        case events.Posted(seat, amount):
            return tr("{name} posts a blind of {amount:,}.", name=names[seat], amount=amount)
        case events.Shared(cards):
            return tr("On the board: {cards}.", cards=in_symbols(cards))
        case events.Acted(seat, _, action):
            return _acted(action, scene, seat, names[seat])
        case events.Returned(seat, amount):
            return tr("{name} takes back {amount:,}, unmatched.", name=names[seat], amount=amount)
        case CardsDrawn(seat, thrown, _, reshuffled):
            drew = tr("{name} draws {count}.") if thrown else tr("{name} stands pat.")
            line = drew.format(name=names[seat], count=len(thrown))
            return tr("The discards are reshuffled.") + " " + line if reshuffled else line
        case events.Tabled(seat, cards):
            return tr("{name} turns up {cards}.", name=names[seat], cards=in_symbols(cards))
        case events.Shown(seat, _, value):
            return tr(
                "{name} shows {hand}.",
                name=names[seat],
                hand=scene.variant.rankings[0].described(value),
            )
        case events.Mucked(seat) | events.NotShown(seat):
            return tr("{name} does not show.", name=names[seat])
        case events.Won():
            return _won(step, names)
        case events.Unopened(pot):
            return tr("Nobody opens. {amount:,} stays in the pot.", amount=pot)
        case Left(seat) if seat == scene.player:
            return tr("{name} is broke.", name=names[seat])
        case Left(seat):
            return tr("{name} is broke, and leaves.", name=names[seat])
        case Joined(seat, cash):
            return tr("{name} buys in for {amount:,}.", name=names[seat], amount=cash)
    return ""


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
    return line + " " + tr("All in.") if scene.all_in(seat) and action.amount else line


def _won(won: events.Won, names: Mapping[int, str]) -> str:
    if won.value is not None:
        wins = tr("{name} wins {amount:,}.")
    elif won.cards:
        wins = tr("{name} wins {amount:,} with {card} down.")
    else:
        wins = tr("{name} wins {amount:,} unseen.")
    card = in_symbols(won.cards)
    lines = [wins.format(name=names[seat], amount=amount, card=card) for seat, amount in won.shares]
    if len(lines) > 1:
        lines.insert(0, tr("The pot is split."))
    if won.pot is not None:
        lines.insert(0, tr("Side pot:") if won.pot else tr("Main pot:"))
    return " ".join(lines)


class GameEnding(NamedTuple):
    """What is announced when a game is over."""

    headline: str
    detail: str
    won: bool = False


def draw_game_ending(status: Status, player: int) -> GameEnding:
    """How a game of draw poker came out."""
    own, left = status.seats[player], [each for each in status.seats.values() if each.seated]
    if own.seated:
        takings = trn(
            "You leave with {cash:,} after {count} hand.",
            "You leave with {cash:,} after {count:,} hands.",
            status.hands,
            cash=own.cash,
        )
        return GameEnding(tr("You win the game!"), takings, won=True)
    record = trn(
        "You played {count} hand and won {won:,}.",
        "You played {count:,} hands and won {won:,}.",
        own.stats.played,
        won=own.stats.won,
    )
    if len(left) == 1:
        wins = tr("{name} wins the game.", name=in_a_sentence(left[0].face.name))
        return GameEnding(wins, f"{tr('You are broke.')} {record}")
    return GameEnding(tr("You are broke."), record)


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
        case events.Shared() | events.Tabled() | events.Shown():
            return Cue("TurnCard")
        case events.Won():
            return _winning_cue(step, scene, status)
        case events.Unopened():
            return Cue("Redeal")
        case Left(seat) if seat == scene.player:
            return Cue("LoseGame")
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
    if len(bets) == len(_BET_SOUNDS):
        return _BET_SOUNDS[bets.index(action.amount)]
    return _BET_SOUNDS[(action.amount > variant.small_bet) + (action.verb == "raise")]


def _all_gone(scene: Scene) -> bool:
    return all(seat.out == (number != scene.player) for number, seat in scene.seats.items())


def _pronoun(status: Status, seat: int) -> str:
    opponent = status.seats[seat].opponent
    return "She" if opponent and opponent.sex == "woman" else "He"


def _winning_cue(won: events.Won, scene: Scene, status: Status) -> Cue:
    winner = won.shares[0][0]
    plain = Cue("WinHand") if winner == scene.player else Cue("RakePot", winner)
    if won.pot or (won.value is None and (won.cards or winner == scene.player)):
        return plain
    if won.value is None:
        return Cue(f"{_pronoun(status, winner)}Steal", winner)
    if not isinstance(scene.variant.rankings[won.ranking], HighHand):
        return plain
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
