"""What the Palace's floors, rooms and places are called, and its page of rules."""

from cardsuite.core.games import RulesPage
from cardsuite.core.language import figure, tr
from cardsuite.palace.career import floors
from cardsuite.palace.career.floors import FLOORS, KNOCKOUT, VARIANTS
from cardsuite.palace.career.tables import KNOCKOUT_SPEED, Final
from cardsuite.poker.api import HANDS_TO_A_LEVEL, game_name, page_of, room_help


def floor_name(number: int) -> str:
    return (tr("The Saloon"), tr("The Emerald Lounge"), tr("The Starlight Salon"))[number - 1]


def room_names() -> dict[str, str]:
    """They are the signs over the doors, and the headings of the help."""
    return {
        "cashier": tr("Cashier"),
        "poker": tr("Poker Room"),
        "tournament": tr("Tournaments"),
        "elevator": tr("Elevator"),
        "slots": tr("Slots"),
        "prizes": tr("Prizes"),
        "final": tr("The Final"),
    }


def listed_name(game: str) -> str:
    """A game's name in a lobby or the statistics, which also list the knockout and the final."""
    others = {KNOCKOUT: tr("Knockout"), Final.listed_as: room_names()["final"]}
    return others.get(game) or game_name(game)


def knockout_terms() -> str:
    return tr(
        "The blinds rise every {count} hands, until one player has all the chips.",
        count=HANDS_TO_A_LEVEL[KNOCKOUT_SPEED],
    )


def finish_in_words(place: int) -> str:
    return (
        tr("You win the tournament!"),
        tr("You finish second."),
        tr("You finish third."),
        tr("You finish fourth."),
        tr("You finish fifth."),
    )[place - 1]


def dollars(amount: int) -> str:
    return tr("${amount:,}", amount=amount) if amount >= 0 else tr("–${amount:,}", amount=-amount)


def signed(amount: int) -> str:
    return figure(amount, "+,").replace("-", "–") if amount else "0"


def _games_help() -> RulesPage:
    """A game that is not played at limit explains its own betting."""
    page, betting = dict(room_help(VARIANTS)), tr("Betting")
    for game in VARIANTS:
        own = [text for text in page_of(game)[betting] if text not in page[betting]]
        page[game_name(game)] = [*page[game_name(game)], *own]
    others = tr("No-Limit Hold’em and Pot-Limit Omaha have no fixed bets: see their own rules.")
    return page | {betting: [*page[betting], others]}


def help_page() -> RulesPage:
    """It has a heading for each room."""
    rooms = room_names()
    upstairs = tr(
        "The second and third floors add No-Limit Hold’em, Pot-Limit Omaha, Omaha Hi-Lo, Stud "
        "Hi-Lo and Razz."
    )
    return {
        tr("The Palace"): [
            tr(
                "Win money and reputation, work your way up three floors, and beat the World’s "
                "Best. All money is play money. Your career is saved after every action."
            ),
            tr(
                "Click a door to go through it. By keyboard, the arrows and Tab move, Enter "
                "chooses, and Esc goes back."
            ),
        ],
        rooms["cashier"]: [
            tr(
                "The cashier, on the first floor, registers any number of players, each with "
                "${amount:,} and a career of their own. You can change players there, retire one, "
                "and read your statistics by game and floor.",
                amount=floors.STARTING_BANKROLL,
            ),
            tr(
                "With less than ${least:,} you are broke, and may take an advance of ${amount:,}. "
                "Advances are counted, and never paid back.",
                least=FLOORS[1].fee,
                amount=floors.ADVANCE,
            ),
        ],
        rooms["poker"]: [
            tr(
                "Play for money, with the floor’s four regulars or at a table of eight. The "
                "buy-in comes from your bankroll, and your chips go back to it when you leave, "
                "which you may do between hands. You earn no reputation here."
            ),
            upstairs,
        ],
        rooms["tournament"]: [
            tr(
                "For an entry fee, four players with equal stacks play {count} hands. The most "
                "chips win, and whoever has none left is out. Players who tie for the lead play "
                "on. In Jacks or Better, all play on until the last pot is opened.",
                count=floors.TOURNAMENT_HANDS,
            ),
            upstairs,
            tr(
                "Each of those floors also has a knockout: No-Limit Hold’em against all four "
                "regulars."
            )
            + f" {knockout_terms()}",
            tr(
                "The first two places get money and reputation, and the others lose reputation. "
                "Until the first deal you can leave with your fee. After it, leaving counts as "
                "last place. Your reputation never falls below zero."
            ),
        ],
        rooms["elevator"]: [
            tr("Reputation opens the upper floors, and a floor once opened stays open."),
            *(
                tr(
                    "{floor} opens at {count:,} reputation.",
                    floor=floor_name(number),
                    count=floor.opens_at,
                )
                for number, floor in FLOORS.items()
                if floor.opens_at
            ),
        ],
        rooms["slots"]: [
            tr(
                "Three machines on the first floor are played from your bankroll. Each shows what "
                "wins, and its return: how much of every bet it pays back on average. Space spins, "
                "Up and Down change the stake, and Left and Right the machine."
            )
        ],
        rooms["prizes"]: [
            tr(
                "Four tournaments on each floor carry a secret prize, and are marked with a veil. "
                "Win one to learn what it hides. The prize room is on the first floor."
            )
        ],
        rooms["final"]: [
            tr(
                "With {count:,} reputation and ${bankroll:,} in your bankroll, you may play the "
                "World’s Best on the third floor. The house puts up ${purse:,}, half for each, "
                "and the winner takes all. The game is Texas Hold’em, and the stakes rise.",
                count=floors.FINAL_REPUTATION,
                bankroll=floors.FINAL_BANKROLL,
                purse=floors.FINAL_PURSE,
            ),
            tr(
                "Losing costs you nothing. After any final, finish {count} tournaments on the "
                "third floor to earn another.",
                count=floors.FINAL_WAIT,
            ),
        ],
        **_games_help(),
        tr("Dealing"): [
            tr(
                "The deal moves clockwise, and the dealer has the D button. Between hands, "
                "Leave or Esc takes you from the table."
            )
        ],
        tr("Options"): [
            tr(
                "The options are those of all the poker games, except that the Palace never shows "
                "the others’ hands. Table Talk turns the characters’ speech on and off."
            )
        ],
    }
