"""The hand in words: the seats' labels, the log's lines and what is announced."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple
from unicodedata import bidirectional

from cardsuite.core.language import tr, trn
from cardsuite.core.memos import memo
from cardsuite.poker.names import game_name, place_name, rise_in_words
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.ranking import Cards, Kind, arranged, kind_of
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.rules.wording import full_name, in_symbols, name_in_sentence, short_name
from cardsuite.poker.session.events import CardDealt, CardsDrawn, Joined, Left, StakesRaised, Status
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.scene.results import award_in_words, results_by_pot, results_by_winner
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene


@memo(32)
def in_a_sentence(name: str) -> str:
    """A name that is written from right to left must not turn its sentence round."""
    if any(bidirectional(each) in ("R", "AL") for each in name):
        return f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}"
    return name


def names_of(faces: Mapping[int, Face]) -> dict[int, str]:
    return {seat: in_a_sentence(face.name) for seat, face in faces.items()}


def seat_label(scene: Scene, number: int) -> str:
    """What a seat last did, or what it showed and won. What it bet lies in front of it."""
    seat, variant = scene.seats[number], scene.variant
    if (absence := scene.absent.get(number)) and not (scene.over and seat.live):
        gone = tr("Sitting out") if absence == "sitting-out" else tr("Away")
        return tr("Free seat") if scene.is_free(number) else gone
    if seat.won is not None:
        amount, won = scene.money(seat.won), scene.won_by(number)
        if len({each.ranking for each in won}) > 1:
            return f"{tr('Both halves')} +{amount}"
        _, value, cards, _, ranking, _ = won[-1]
        hand = short_name(variant, value, ranking) if value else in_symbols(cards)
        return f"{hand} +{amount}" if hand else tr("Wins {amount}", amount=amount)
    if seat.shown is not None:
        # Several seats may have a pair, and its rank is short enough to tell.
        weak = variant.rankings == (HighHand(),) and kind_of(seat.shown) <= Kind.PAIR
        name = full_name if weak else short_name
        return " · ".join(name(variant, *each) for each in _shown_values(scene, number))
    if seat.chance is not None:
        return tr("{chance:.0%} to win", chance=seat.chance)
    said = {
        "fold": tr("Folded"),
        "muck": tr("Did not show"),
        "check": tr("Checked"),
        "call": tr("Called"),
        "bet": tr("Bet"),
        "raise": tr("Raised"),
        "bring-in": tr("Bring-in"),
    }.get(seat.verb, "")
    said = tr("All in") if scene.all_in(number) else said
    if seat.drew is None or not seat.live:
        return said
    drew = tr("Drew {amount}", amount=seat.drew) if seat.drew else tr("Stood pat")
    return f"{drew} · {said}" if said else drew


def _shown_values(scene: Scene, number: int) -> list[tuple[int, int]]:
    """The value of a hand that has been shown, and that of its low, each with its ranking."""
    seat, variant = scene.seats[number], scene.variant
    own, board = (
        tuple(c for c in cards if c not in scene.unknown) for cards in (seat.cards, scene.board)
    )
    claims = (each.claim(variant, own, seat.up, board) for each in variant.rankings[1:])
    others = [(claim.value, n) for n, claim in enumerate(claims, 1) if claim and claim.value]
    return [(seat.shown or 0, 0), *others]


def hand_result(scene: Scene, faces: Mapping[int, Face]) -> str:
    """How the last hand came out."""
    if scene.pot:
        return _unopened(scene)
    names = names_of(faces)
    lines = min(results_by_pot(scene, names), results_by_winner(scene, names), key=len)
    return " ".join(f"{line.text}." for line in lines)


def announcement(scene: Scene, names: Mapping[int, str]) -> str:
    """What is new in this hand, until its first round is over."""
    if scene.over or not scene.opening:
        return ""
    if scene.stakes_raised:
        return rise_in_words(scene.at_full_stakes)
    if scene.dealers_choice and scene.dealer is not None:
        game = game_name(scene.variant.id)
        return tr("{name} chooses {game}", name=names[scene.dealer], game=game)
    return ""


def log_line(step: AnimationStep, scene: Scene, names: Mapping[int, str]) -> str:
    """A sentence, or nothing, on a step that the scene has just followed."""
    names = {seat: in_a_sentence(name) for seat, name in names.items()}
    return (
        _dealing_line(step, scene, names)
        or _money_line(step, scene, names)
        or _player_line(step, scene, names)
    )


def _dealing_line(step: AnimationStep, scene: Scene, names: Mapping[int, str]) -> str:
    match step:
        case events.Began(dealer, _, carried):
            game = game_name(scene.variant.id)
            deals = tr("{name} deals {game}.") if dealer in names else "{game}."
            deals = deals.format(name=names.get(dealer), game=game)
            if len(scene.variant.blinds) == 1:
                return f"{deals} {tr('There is no small blind.')}"
            holds = tr("The pot holds {amount}.", amount=scene.money(carried))
            return f"{deals} {holds}" if carried else deals
        case CardDealt() if scene.variant.streets[0].up:
            return _stud_street(scene, names)
        case events.Shared(cards):
            streets = {3: tr("Flop: {cards}"), 4: tr("Turn: {cards}"), 5: tr("River: {cards}")}
            said = streets.get(len(scene.board), tr("Shared by all: {cards}"))
            return said.format(cards=_known(cards, scene))
        case events.RunAgain(board):
            return tr("Second board: {cards}", cards=_known(board, scene))
        case CardsDrawn(seat, thrown, _, reshuffled):
            drew = tr("{name} draws {count}.") if thrown else tr("{name} stands pat.")
            line = drew.format(name=names[seat], count=len(thrown))
            return tr("The discards are reshuffled.") + " " + line if reshuffled else line
    return ""


def _money_line(step: AnimationStep, scene: Scene, names: Mapping[int, str]) -> str:
    match step:
        case events.Acted(seat, _, action):
            return _acted(action, scene, seat, names[seat])
        case events.Won():
            return award_in_words(step, scene, names)
        case events.Unopened():
            return _unopened(scene)
        case events.Raked(amount):
            return tr("The house takes a rake of {amount}.", amount=scene.money(amount))
        case StakesRaised(_, variant):
            return rise_in_words(variant) + "."
        case events.Anted(seat, amount, True):
            said = tr("{name} posts a dead blind of {amount}.")
        case events.Posted(seat, amount):
            said = {
                "small": tr("{name} posts the small blind, {amount}."),
                "big": tr("{name} posts the big blind, {amount}."),
                None: tr("{name} posts {amount}."),
            }[scene.seats[seat].blind]
        case events.Returned(seat, amount):
            said = tr("{name} takes back {amount}, uncalled.")
        case events.CashedOut(seat, amount):
            said = tr("{name} cashes out for {amount}.")
        case Joined(seat, amount):
            said = tr("{name} buys in for {amount}.")
        case _:
            return ""
    return said.format(name=names[seat], amount=scene.money(amount))


def _player_line(step: AnimationStep, scene: Scene, names: Mapping[int, str]) -> str:
    match step:
        case events.Tabled(seat, cards):
            return tr("{name} turns up {cards}.", name=names[seat], cards=_hand(cards, scene))
        case events.Shown(seat, cards):
            hands = (name_in_sentence(scene.variant, *each) for each in _shown_values(scene, seat))
            said = tr("{name} shows {cards}: {hand}.")
            return said.format(name=names[seat], cards=_hand(cards, scene), hand="; ".join(hands))
        case events.Mucked(seat) | events.NotShown(seat):
            return tr("{name} does not show.", name=names[seat])
        case Left(seat, int(place)):
            return tr(
                "{name} is out, and finishes {place}.", name=names[seat], place=place_name(place)
            )
        case Left(seat) if seat == scene.player or scene.stay_when_broke:
            return tr("{name} is broke.", name=names[seat])
        case Left(seat):
            return tr("{name} is broke, and leaves.", name=names[seat])
    return ""


def _known(cards: Cards, scene: Scene) -> str:
    return " ".join("?" if card in scene.unknown else in_symbols((card,)) for card in cards)


def _hand(cards: Cards, scene: Scene) -> str:
    """In the order in which it lies on the table."""
    return _known(cards if scene.variant.streets[0].up else arranged(cards), scene)


def _unopened(scene: Scene) -> str:
    return tr("Nobody opens. {amount} stays in the pot.", amount=scene.money(scene.pot))


def _stud_street(scene: Scene, names: Mapping[int, str]) -> str:
    """Its name and who has caught what, once its last card is dealt."""
    live, streets = {n: seat for n, seat in scene.seats.items() if seat.live}, scene.variant.streets
    by_count = dict(zip(accumulate(each.down + each.up for each in streets), streets, strict=True))
    count, *uneven = {len(seat.as_dealt) for seat in live.values()}
    if uneven or count not in by_count:
        return ""
    name = (
        tr("Second street"), tr("Third street"), tr("Fourth street"),
        tr("Fifth street"), tr("Sixth street"), tr("Seventh street"),
    )[count - 2]  # fmt: skip
    caught = (f"{names[n]} {_known(seat.up[-1:], scene)}" for n, seat in live.items())
    return f"{name}: {', '.join(caught)}" if by_count[count].up else name


def _acted(action: Action, scene: Scene, number: int, name: str) -> str:
    said = {
        "fold": tr("{name} folds."),
        "check": tr("{name} checks."),
        "call": tr("{name} calls {amount}."),
        "bet": tr("{name} bets {amount}."),
        "raise": tr("{name} raises {amount}."),
        "bring-in": tr("{name} brings it in for {amount}."),
    }[action.verb]
    amount = action.amount
    if action.verb == "raise" and scene.variant.table_stakes:
        said, amount = tr("{name} raises to {amount}."), scene.seats[number].bet
    elif action.verb == "bet" and scene.opening and scene.variant.bring_in:
        said, amount = tr("{name} completes to {amount}."), scene.seats[number].bet
    line = said.format(name=name, amount=scene.money(amount))
    return line + " " + tr("All in.") if scene.all_in(number) and action.amount else line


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
