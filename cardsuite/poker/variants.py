"""The poker games as the picker knows them. Their rules are in `rules/`."""

from collections.abc import Sequence
from pathlib import Path

from cardsuite.core.games import Game, Pictured, RulesPage, Standing
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.names import game_name, listed, place_name

CASH, TOURNAMENT = "cash", "tournament"
"""The ways to start a table from the picker."""


def stakes_in_short(game: str, scale: int) -> str:
    """As players name a table: by its bets at limit, and otherwise by its blinds."""
    from cardsuite.poker.rules.room import variant_of
    from cardsuite.poker.session.formats import RoomRules, stakes_at, variants_at

    stakes = stakes_at(game, RoomRules(scale))
    if variant_of(variants_at(game)[0]).is_limit:
        return listed((stakes.small_bet, stakes.big_bet))
    return listed((stakes.small_blind, stakes.big_blind))


def row(cards: str, y: float, middle: float = 3.75, step: float = 1.1) -> list[Pictured]:
    """Cards side by side in a picture. Those that start with `^` are raised."""
    words = cards.split()
    left = middle - (step * (len(words) - 1) + 1) / 2
    return [
        Pictured(word.removeprefix("^"), left + place * step, y - 0.3 * word.startswith("^"))
        for place, word in enumerate(words)
    ]


class PokerGame(Game):
    """It imports the rest of poker only when that is needed."""

    def __init__(
        self, id: str, felt: str, summary: str, *rows: list[Pictured], also: Sequence[str] = ()
    ) -> None:
        draw = id == "draw"
        view, manual = ("view:DrawView", "draw-poker") if draw else ("room:RoomView", "poker-room")
        super().__init__(
            id=id,
            name=game_name(id),
            kind="poker",
            opens=f"cardsuite.poker.ui.solo.{view}",
            summary=summary,
            other_names=also if draw else [*also, tr("Tournament")],
            felt=felt,
            picture=[card for each in rows for card in each],
            manual=manual,
        )

    def rules_page(self) -> RulesPage:
        from cardsuite.poker.help import page_of

        return page_of(self.id)

    def check_file(self, path: Path) -> None:
        from cardsuite.poker.session.saved_games import read_game

        read_game(path)

    def standing(self, store: Store) -> Standing:
        if not store.has(path := store.folders.save_of(self.id)):
            return Standing()
        from cardsuite.poker.session.knockout import Knockout
        from cardsuite.poker.session.solo import game_under_way

        if not (found := game_under_way(store, self.id)):
            return Standing()
        state = found.state
        cash, all_cash = state.cash[state.player_seat], sum(state.bought_in.values())
        text = tr("Hand {number:,} · cash {cash:,}", number=state.hands, cash=cash)
        if isinstance(state, Knockout):
            text = tr("Tournament · {place} of {left}").format(
                place=place_name(1 + sum(other > cash for other in state.cash.values())),
                left=len(state.seated),
            )
            if place := state.places.get(state.player_seat):
                text = tr("Out in {place} place", place=place_name(place))
        return Standing(text, min(cash / all_cash, 1), played_at=store.saved_at(path))

    def ways_to_start(self, settings: Settings) -> dict[str, str]:
        from cardsuite.poker.session.formats import TABLES
        from cardsuite.poker.session.options import ROOM_RULES

        if self.id not in TABLES:
            return {CASH: tr("Play")}
        stakes = stakes_in_short(self.id, settings.get(ROOM_RULES).scale)
        return {CASH: tr("Cash {stakes}", stakes=stakes), TOURNAMENT: tr("Tournament")}


_BACKS = "back back back back back"

DRAW = PokerGame(
    "draw",
    "#1f4e79",
    tr("Five cards, one draw and five opponents. The last with money wins."),
    row("Ks Kh Kc ^back ^back", 0, step=0.8),
)
FIVE_DRAW = PokerGame(
    "five-draw",
    "#1b5e4a",
    tr("Five cards down and one draw, at fixed limits. Any hand opens."),
    row("back back", 0, 5.4),
    row("9s 9h 9d ^4c ^2h", 1.9),
    also=["5-card draw"],
)
JACKS_OR_BETTER = PokerGame(
    "jacks-or-better",
    "#3f5a1f",
    tr("Draw poker in which it takes a pair of Jacks to open."),
    row(_BACKS, 0, step=0.3),
    row("^Js ^Jh Ad 8c 3h", 1.9),
)
FIVE_STUD = PokerGame(
    "five-stud",
    "#44502a",
    tr("One card down and four up, with a bet after each."),
    row("back Qh 9h Qc 4s", 0),
    row("back Kd Tc 6s Ks", 1.7),
    also=["5-card stud"],
)
SEVEN_STUD = PokerGame(
    "seven-stud",
    "#6a2a2a",
    tr("Three cards down and four up. The best five win."),
    row("back back ^Ah ^7s ^Ac ^7h back", 0, step=0.62),
    also=["7-card stud"],
)
CHICAGO_HIGH = PokerGame(
    "chicago-high",
    "#2f3a66",
    tr("Seven-card stud, with half the pot for the highest spade down."),
    row("back back ^Qd ^Qh ^6c ^9d back", 0.3, step=0.8),
    row("As Ks", 2),
)
CHICAGO_LOW = PokerGame(
    "chicago-low",
    "#26505e",
    tr("Seven-card stud, with half the pot for the lowest spade down."),
    row("back back ^Th ^Tc ^Kd ^4h back", 0.3, step=0.8),
    row("2s 3s", 2),
)
HOLDEM = PokerGame(
    "holdem",
    "#17593f",
    tr("Two cards of your own and five to share, with fixed bets."),
    row("Qh Jh 4c Th gap", 0),
    row("Ah Kh", 1.7),
    also=["Limit Hold’em"],
)
OMAHA = PokerGame(
    "omaha",
    "#27445f",
    tr("Four cards of your own, of which exactly two must play."),
    row("Kd 9s 5s gap gap", 0),
    row("^As ^Ks Kc Td", 2),
)
OMAHA_HI_LO = PokerGame(
    "omaha-hi-lo",
    "#3b3470",
    tr("Omaha, with half the pot for the best low hand."),
    row("3c 4d 8h Kd gap", 0),
    row("^Ac ^2c Kh Qh", 2),
    also=[tr("Eight or Better"), "O8"],
)
STUD_HI_LO = PokerGame(
    "stud-hi-lo",
    "#2c5530",
    tr("Seven-card stud, with half the pot for the best low hand."),
    row("back back ^Kd ^Kc ^9s ^Jh back", 0.3, step=0.8),
    row("Ah 2h ^4h ^6c ^7h ^Qh 3d", 2.2, step=0.8),
    also=[tr("Eight or Better")],
)
RAZZ = PokerGame(
    "razz",
    "#1f5659",
    tr("Seven-card stud in which the lowest hand wins."),
    row("back back ^8s ^6d ^Jc ^4h back", 0.3, step=0.8),
    row("5d 4c 3h 2s Ad", 2.1),
    also=["Lowball"],
)
NO_LIMIT_HOLDEM = PokerGame(
    "no-limit-holdem",
    "#0f6248",
    tr("Hold’em in which you may bet all that you have."),
    row("As Ks", 0.45, 1.3, 0.5) + row("Qs Js Ts", 0, 4.1, 1.06),
    also=[tr("Texas Hold’em"), "NLH", "NLHE"],
)
POT_LIMIT_OMAHA = PokerGame(
    "pot-limit-omaha",
    "#4d2a5e",
    tr("Four cards each, and bets that grow with the pot."),
    row("^Ah ^Kh Td 9d", 0, step=0.72),
    also=["PLO"],
)
HOLDEM_100_200 = PokerGame(
    "holdem-100-200",
    "#1d4a78",
    tr("One click and the cards are dealt, for bets of 100 and 200."),
    row("Ac 8d 8s Kc 2h", 0),
    row("As Ad", 1.7),
)
DEALERS_CHOICE = PokerGame(
    "dealers-choice",
    "#7a5420",
    tr("The game changes with every hand: the dealer names it."),
    row("back ^Js ^Qd ^Kc back", 0, step=0.9),
    also=[tr("Mixed games")],
)
