"""What the mouse and the keyboard do alike: each gesture makes a move or says why it cannot."""

from PySide6.QtCore import Signal

from cardsuite.core.cards import Card, card_name
from cardsuite.core.errors import sentence
from cardsuite.core.language import tr
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.hints import best_of
from cardsuite.patience.rules.moves import DRAW, Move, can_draw, illegal_reason, move_onto, targets
from cardsuite.patience.rules.notation import usual_target
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.position import Cards
from cardsuite.patience.rules.rulebook import Home
from cardsuite.patience.ui.board.board import Board, Spot
from cardsuite.table.accessibility import announce


class GestureBoard(Board):
    """It changes no position itself: its signals say what the player wants."""

    move_chosen = Signal(object)
    hint_wanted = Signal(object)
    """For a `Spot`."""
    refused = Signal(str)
    turned_up = Signal()
    """The player has turned up a card that waited for it."""

    in_hand: Cards = ()
    """The cards that a key or a click has picked up, which wait for their place or partner."""

    @property
    def options(self) -> Options:
        return self.host.settings.get(OPTIONS)

    def pick_up(self, cards: Cards) -> None:
        self.in_hand = cards
        announce(self, tr("The {card} is picked up.", card=card_name(cards[0])))
        for partner in self.partners():
            name = card_name(self.position.piles[partner][-1])
            announce(self, tr("It pairs with the {card}.", card=name))
        self.update()

    def empty_hand(self) -> None:
        if self.in_hand:
            self.in_hand = ()
            self.invert(None)
            self.update()

    def partners(self) -> list[int]:
        """The piles whose top cards pair with the card in hand."""
        if not self.in_hand or self.position.rules.home is not Home.PAIRS:
            return []
        return [pile for pile, move in self.open_targets(self.in_hand[0]).items() if move.card]

    def draw(self) -> None:
        if can_draw(self.position):
            self.move_chosen.emit(DRAW)
        else:
            self.refused.emit(sentence(illegal_reason(self.position, DRAW)))

    def touch(self, spot: Spot) -> bool:
        """Turn the stock, or a card that waits to be turned. False if the spot is neither."""
        if spot.pile == self.position.rules.stock and not self.is_face_up(spot):
            self.draw()
        elif spot.card and spot.card in self.unturned:
            self.unturned.discard(spot.card)
            self.settle()
            announce(self, tr("The {card} is turned up.", card=card_name(spot.card)))
            self.turned_up.emit()
        else:
            return False
        return True

    def open_targets(self, card: Card) -> dict[int, Move]:
        """Where a card may go, less the piles whose top card the player has still to turn.

        To put the top card of the stock on the waste is to draw, unless the two are a pair.
        """
        rules, legal = self.position.rules, targets(self.position, card)
        if rules.waste is not None and card in self.position.stock[-1:]:
            legal.setdefault(rules.waste, DRAW)
        return {n: move for n, move in legal.items() if self.top(n).card not in self.unturned}

    def put(self, card: Card, pile: int) -> None:
        top = self.top(pile)
        if move := self.open_targets(card).get(pile):
            self.move_chosen.emit(move)
        elif top.card in self.unturned:
            self.refused.emit(tr("Turn that card up first."))
        elif self.position.rules.clears and self.position.is_covered(pile):
            self.refuse_covered()
        else:
            move = move_onto(self.position, card, pile)
            self.refused.emit(sentence(illegal_reason(self.position, move)))

    def refuse_covered(self) -> None:
        self.refused.emit(tr("That card is still covered."))

    def play_free_card(self, card: Card) -> None:
        """What one click does in a game that clears. A card with several partners is picked up."""
        position, held, pile = self.position, self.in_hand, self.position.pile_of(card)
        plays = [move for move in self.open_targets(card).values() if move.card]
        self.empty_hand()
        if card in held:
            return
        if held and (pile in self.open_targets(held[0]) or not plays):
            self.put(held[0], pile)
        elif len(plays) > 1:
            self.pick_up((card,))
        elif plays:
            self.move_chosen.emit(plays[0])
        elif pile == position.rules.stock:
            self.draw()
        else:
            self.send_to(card, Kind.FOUNDATION)
            self.shake([card])

    def send_to(self, card: Card, kind: Kind) -> None:
        """Put a card on its foundation or in a cell."""
        if (pile := usual_target(self.position, card, kind)) is not None:
            self.put(card, pile)

    def send_away(self, card: Card) -> None:
        """What a double-click does in a game that builds: home, else a cell, else the best place.

        The last is only for the games in which players expect more of it than to send a card home.
        """
        rules, legal = self.position.rules, self.open_targets(card)
        kinds = (Kind.FOUNDATION, Kind.CELL)
        if kind := next((k for k in kinds if usual_target(self.position, card, k) in legal), None):
            self.send_to(card, kind)
        elif rules.cells or rules.home is Home.WHOLE_SUITS:
            self.send_to_best_place(card)
        else:
            self.send_to(card, Kind.FOUNDATION)

    def send_to_best_place(self, card: Card) -> None:
        legal = self.open_targets(card)
        lacking_room = [pile for pile in self.position.rules.columns if self.fits(card, pile)]
        if move := best_of(self.position, legal.values()):
            self.move_chosen.emit(move)
        elif lacking_room and not legal:
            self.put(card, max(lacking_room, key=lambda pile: len(self.position.piles[pile])))
        else:
            self.refused.emit(tr("The {card} has no move.", card=card_name(card)))

    def fits(self, card: Card, pile: int) -> bool:
        """Whether another pile is seen to take a card, be there room to move it or not."""
        position, top = self.position, self.top(pile).card
        seen = not position.is_covered(pile) and top not in self.unturned
        accepted = position.rules.accepted(pile, top, position.base)
        return seen and card.face in accepted and card not in position.piles[pile]
