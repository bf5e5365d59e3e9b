"""What the player holds, in words: `Jack high, flush draw, straight draw (15 outs)`."""

from collections import Counter

from cardsuite.core.cards import rank_name
from cardsuite.core.language import tr
from cardsuite.poker.equity.chances import has_odds
from cardsuite.poker.equity.outs import HandDraw, draws_of, with_outs
from cardsuite.poker.rules.draws import name_before_draw
from cardsuite.poker.rules.lowball import AceToFive, is_paired, low_value
from cardsuite.poker.rules.ranking import Cards, Kind, arranged, rank_symbol
from cardsuite.poker.rules.showdown import HighHand, SpadeDown, value_so_far
from cardsuite.poker.rules.variant import Ranking, Variant
from cardsuite.poker.rules.wording import full_name, has_old_words, in_symbols
from cardsuite.poker.ui.scene.scene import Scene


def hand_name(scene: Scene) -> str:
    """The hand and its draws, and then the low or the spade. Nothing once it is folded."""
    variant, seat, board = scene.variant, scene.seats[scene.player], scene.board
    cards, first = seat.cards, variant.streets[0]
    if scene.spectating or not seat.live or len(cards) < first.down + first.up:
        return ""
    if has_old_words(variant):
        draw = name_before_draw(cards) if scene.before_draw else Kind.RUNT
        if not isinstance(draw, Kind):
            return draw.in_words
        return full_name(variant, value_so_far(variant, cards, board))
    draws, parts = player_draws(scene), []
    for ranking in variant.rankings:
        if variant.board_size and not board:
            parts += _before_the_flop(variant, ranking, cards)
        elif isinstance(ranking, SpadeDown):
            if spade := ranking.claim(variant, cards, seat.up, board):
                parts.append(tr("with {card} down", card=in_symbols(spade.cards)))
        else:
            low = isinstance(ranking, AceToFive)
            parts.append(_made(variant, ranking, cards, board))
            parts.append(with_outs([draw for draw in draws if draw.low == low]))
    return ", ".join(filter(None, parts))


def player_draws(scene: Scene) -> list[HandDraw]:
    """None once no card is to come. The cards that the others have shown are no outs."""
    variant, own = scene.variant, scene.seats[scene.player]
    drawing = scene.before_draw if variant.discards else not scene.over
    if not (drawing and own.live and has_odds(variant)):
        return []
    seen = [card for s in scene.seats.values() for card in (s.cards if s.tabled else s.up)]
    return draws_of(variant, own.cards, scene.board, tuple(seen))


def _made(variant: Variant, ranking: Ranking, cards: Cards, board: Cards) -> str:
    if isinstance(ranking, HighHand):
        return full_name(variant, value_so_far(variant, cards, board))
    if (claim := ranking.claim(variant, cards, (), board)) and claim.cards:
        return ranking.described(claim.value)
    if ranking == AceToFive() and is_paired(so_far := low_value(cards)):
        return ranking.described(so_far)
    return ""


def _before_the_flop(variant: Variant, ranking: Ranking, cards: Cards) -> list[str]:
    """`Ace-King suited`; or in Omaha, `Pair of Aces, double-suited` and `A-2 for low`."""
    if isinstance(ranking, AceToFive):
        lows = sorted({card.rank for card in cards if card.rank < (ranking.qualifier or 13)})
        two = "-".join(map(rank_symbol, lows[:2]))
        return [tr("{ranks} for low", ranks=two)] if len(lows) > 1 else []
    suited = sum(count > 1 for count in Counter(card.suit for card in cards).values())
    high, low = (rank_name(card.rank) for card in arranged(cards)[:2])
    if len(cards) == 2 and high != low:
        words = tr("{high}-{low} suited") if suited else tr("{high}-{low} offsuit")
        return [words.format(high=high, low=low)]
    made = full_name(variant._replace(rankings=(HighHand(),)), value_so_far(variant, cards, ()))
    return [made, ("", tr("single-suited"), tr("double-suited"))[suited]]
