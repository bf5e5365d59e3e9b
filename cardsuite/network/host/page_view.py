"""What the guests' page draws: a frame for each step of a hand that is worth a look.

The words and the legal actions are all here, so that the page decides nothing.
"""

from collections.abc import Iterable, Mapping

from cardsuite.core.documents import Document
from cardsuite.core.language import figure, tr
from cardsuite.network.wording import knocked_out
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import FOLD, Action, discard
from cardsuite.poker.rules.bet_sizes import round_bets
from cardsuite.poker.rules.draws import legal_discards
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.events import CardDealt, SessionEvent, Status, ToAct
from cardsuite.poker.ui.scene import commentary, description, prompts
from cardsuite.poker.ui.scene.hand_name import hand_name
from cardsuite.poker.ui.scene.pauses import pause_after
from cardsuite.poker.ui.scene.scene import Absence, AnimationStep, Scene, animation_steps


class PageView:
    """One seat's scene, or a spectator's. Its words are in the language being spoken."""

    def __init__(self, status: Status, seat: int | None, *, cash_game: bool) -> None:
        self._scene = Scene.empty(status, seat)
        self._scene.stay_when_broke = cash_game
        self._status = status
        self._turn: ToAct | None = None
        self._lines: list[Document] = []
        """The log's, since the last frame."""

    def frames(
        self, session_events: Iterable[SessionEvent], absent: Mapping[int, Absence], at_once: bool
    ) -> list[Document]:
        """With `at_once`, only the last."""
        scene, frames, pause = self._scene, [], 0.0
        unshown = at_once or absent != scene.absent
        scene.absent = absent
        for step in (step for event in session_events for step in animation_steps(event)):
            self._follow(step)
            pause, unshown = pause + pause_after(step, scene, slow_opponents=False), True
            if not at_once and self._is_worth_a_look(step):
                frames.append(self._frame(pause))
                pause, unshown = 0, False
        return [*frames, self._frame(0)] if unshown else frames

    @property
    def _names(self) -> dict[int, str]:
        return {seat: each.face.name for seat, each in self._status.seats.items()}

    def _follow(self, step: AnimationStep) -> None:
        if isinstance(step, Status):
            self._status, self._turn = step, self._turn if step.in_hand else None
            self._scene.follow_status(step)
            return
        self._turn = step if isinstance(step, ToAct) else None
        self._scene.follow(step)
        if isinstance(step, events.Began):
            heading = tr("Hand {number:,}", number=self._status.hands)
            self._lines.append({"text": heading, "heading": True})
        if line := commentary.log_line(step, self._scene, self._names):
            self._lines.append({"text": line, "heading": False})

    def _is_worth_a_look(self, step: AnimationStep) -> bool:
        """Of the cards that are dealt, only the last of a street that follows an all-in."""
        if isinstance(step, CardDealt):
            live = [seat for seat in self._scene.seats.values() if seat.live]
            return live[0].tabled and len({len(seat.as_dealt) for seat in live}) == 1
        return not isinstance(step, Status | events.Anted | events.Posted)

    def _frame(self, pause: float) -> Document:
        scene, status, view = self._scene, self._status, self._turn and self._turn.view
        faces = {seat: each.face for seat, each in status.seats.items()}
        schedule = status.tournament
        notes = description.tournament_notes(status, schedule) if schedule else []
        game, *stakes = description.stakes_lines(scene, notes)
        said = commentary.announcement(scene, commentary.names_of(faces))
        if scene.over and scene.dealer is not None:
            said = commentary.hand_result(scene, faces)
        lines, self._lines = self._lines, []
        return {
            "hand": status.hands,
            "game": game,
            "stakes": stakes,
            "seats": [self._seat(seat) for seat in scene.clockwise],
            "board": list(map(str, scene.board)),
            "places": scene.variant.board_size,
            "pot": description.pots_in_words(scene) if scene.pot else "",
            "winning": sorted(map(str, scene.winning)),
            "banner": said,
            "holding": hand_name(scene) or knocked_out(scene),
            "turn": _turn(self._turn, view) if self._turn and view else None,
            "log": lines,
            "pause": round(pause, 3),
        }

    def _seat(self, number: int) -> Document:
        scene, seat = self._scene, self._scene.seats[number]
        face, own = self._status.seats[number].face, number == scene.own_seat
        if len(seat.cards) == len(seat.as_dealt):
            cards = [*map(str, scene.held(number, False) or (seat.folded if own else ()))]
        else:
            cards = [""] * (len(seat.as_dealt) - len(seat.cards)) + [*map(str, seat.cards)]
        free = scene.is_free(number)
        marks = {
            "own": own,
            "free": free,
            "acts": scene.to_act == number,
            "won": seat.won is not None,
            "quiet": scene.is_out_of_play(number),
            "shown": seat.tabled or seat.shown is not None,
            "all-in": scene.all_in(number) and seat.shown is None,
            seat.verb: bool(seat.verb),
        }
        return {
            "seat": number,
            "name": "" if free else face.name,
            "picture": "" if free else face.picture,
            "cash": "" if free else description.cash_on_plate(scene, number),
            "bet": figure(seat.bet) if seat.bet else "",
            "label": commentary.seat_label(scene, number),
            "marks": [mark for mark, applies in marks.items() if applies],
            "dealer": scene.dealer == number,
            "blind": [seat.blind, description.blind_letters(seat.blind)] if seat.blind else None,
            "cards": cards,
            "up": [*map(str, seat.up)] if own and not marks["shown"] else [],
            "words": description.seat_in_words(scene, number, face.name),
        }


def _turn(turn: ToAct, view: SeatView) -> Document:
    """`choices` are buttons, `sizes` a range of bets, and `discards` all that may be thrown."""
    allowed, variant = view.allowed, view.variant
    choices, sizes, discards = [], None, []
    if view.discarding:
        prompt = tr("Choose up to {count} cards to discard.", count=view.most_discards)
        thrown = legal_discards(view.cards, variant.discards, variant.four_to_an_ace)
        discards = [
            _choice(prompts.discard_text(len(cards)), discard(cards))
            | {"cards": [*map(str, cards)]}
            for cards in thrown
        ]
    else:
        prompt = prompts.turn_prompt(view)
        choices = [_choice(tr("&Fold"), FOLD)] if allowed.can_fold else []
        choices.append(_choice(prompts.stay_in_text(view), allowed.check_or_call))
        if not variant.is_limit and len(allowed.raise_to) > 1:
            sizes = _sizes(view)
        else:
            choices += [_bet(view, total) for total in allowed.raise_to]
    return {
        "id": turn.turn,
        "prompt": prompt,
        "choices": choices,
        "sizes": sizes,
        "discards": discards,
    }


def _sizes(view: SeatView) -> Document:
    """A typed total takes the place of the least in that one's text, and adds to its action."""
    least, *_ = steps = round_bets(view)
    first = view.allowed.bet_or_raise(least)
    offered = [each for each in prompts.presets(view) if each.possible]
    totals = sorted({*steps, *(each.total for each in offered)})
    return {
        "steps": [_bet(view, total) | {"total": total} for total in totals],
        "presets": [
            {"text": text, "name": name, "total": total} for text, name, total, _ in offered
        ],
        "text": prompts.bet_text(view, least).replace(figure(least), "{total}"),
        "verb": first.verb,
        "base": least - first.amount,
        "range": prompts.range_in_words(view),
    }


def _bet(view: SeatView, total: int) -> Document:
    return _choice(prompts.bet_text(view, total), view.allowed.bet_or_raise(total))


def _choice(text: str, action: Action) -> Document:
    return {"text": text, "action": str(action), "verb": action.verb}
