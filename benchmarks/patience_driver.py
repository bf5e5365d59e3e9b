"""How the monkey and the kills play patience, and check its table and its saves."""

from random import Random

from PySide6.QtCore import QPointF

from benchmarks.inputs import Key, click, drag, in_window, press
from cardsuite.core.documents import Document
from cardsuite.core.storage import Store
from cardsuite.patience import Patience
from cardsuite.patience.rules.hints import table_hint
from cardsuite.patience.rules.moves import legal_moves
from cardsuite.patience.session import saves
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import Statistics
from cardsuite.patience.ui.view import PatienceView

SAVE_FORMAT = saves.FORMAT
COUNTED: dict[str, tuple[type, str]] = {
    "patience moves": (Session, "play"),
    "patience wins": (PatienceView, "_show_win"),
}


def on_disk(store: Store, game: Patience) -> Document | None:
    return _without_clock(saves.load(store, game)[0])


def miscounted(store: Store, game: Patience) -> list[str]:
    """The running totals must be those of the past deals, each of which is listed once."""
    statistics = Statistics.load(store, game)
    past = [each for choice in statistics.choices() for each in statistics.read_entries(choice)]
    listed = len({each.id for each in past}), sum(each.won for each in past)
    counted = statistics.played_and_won()
    return [] if listed == counted else [f"{game.id} counts {counted} games, and lists {listed}"]


def in_memory(view: PatienceView) -> Document | None:
    return _without_clock(view.session.attempt)


def _without_clock(attempt: saves.Attempt | None) -> Document | None:
    return attempt.document() | {"milliseconds": 0} if attempt else None


def move(view: PatienceView, chance: Random, let_go: bool) -> None:
    board, position = view.board, view.session.position
    hint = table_hint(view.session.history, view.hints.lookahead)
    moves = [hint] if hint and chance.random() < 0.85 else legal_moves(position)
    if not moves or position.won:
        press(view, Key.Key_F2)
    elif (move := chance.choice(moves)).card is None:
        assert position.rules.stock is not None
        click(board, (board.draw_button() or board.area(position.rules.stock, 1)).center())
    elif position.rules.clears and let_go and chance.random() < 0.5:
        click(board, board.area(move.source, 1).center())
        if board.in_hand:
            click(board, board.area(move.target, 1).center())
    else:
        (pose,) = (each.pose for each in board.placements(position) if each.card is move.card)
        start, aim = QPointF(pose.x + pose.width / 2, pose.y + 2), move.target
        top = board.area(aim, 1)
        end = QPointF(top.center().x(), top.top() + 12)
        drag(view.window(), in_window(board, start), in_window(board, end), let_go=let_go)


def misdrawn(view: PatienceView) -> str | None:
    """At rest, all the cards lie where the position says, in order and the right way up."""
    board = view.board
    if not board.locked and board.position != view.session.position:
        return "the board shows another position than the game's"
    # Under a drag, even one in outline, the columns do not yet close up for a banner.
    if board.moving or board.mouse.drag or any(sprite.held for sprite in board.sprites.values()):
        return None
    placements = board.placements(board.position)
    if len({each.card for each in placements}) != len(board.position.rules.cards):
        return "a card is missing"
    if any(board.sprites[each.card].pose != each.pose for each in placements):
        return "a card is drawn out of its place"
    for cards in board.position.piles:
        order = [board.sprites[card].order for card in cards]
        if order != sorted(order):
            return "a pile is drawn out of order"
    return None
