"""What the Palace's floors, rooms and places are called, and its page of rules."""

from cardsuite.core.games import RulesPage
from cardsuite.core.language import figure, tr
from cardsuite.palace.career import floors
from cardsuite.palace.career.floors import FLOORS
from cardsuite.palace.career.tables import VARIANTS
from cardsuite.poker.api import room_help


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


def finish_in_words(place: int) -> str:
    return (
        tr("You win the tournament!"),
        tr("You finish second."),
        tr("You finish third."),
        tr("You finish fourth."),
    )[place - 1]


def dollars(amount: int) -> str:
    return tr("${amount:,}", amount=amount) if amount >= 0 else tr("–${amount:,}", amount=-amount)


def signed(amount: int) -> str:
    return figure(amount, "+,").replace("-", "–") if amount else "0"


def help_page() -> RulesPage:
    """It has a heading for each room."""
    rooms = room_names()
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
                "Play any game for money, with the floor’s four regulars or at a table of eight. "
                "The buy-in comes from your bankroll, and your chips go back to it when you "
                "leave, which you may do between hands. The poker room earns no reputation."
            )
        ],
        rooms["tournament"]: [
            tr(
                "For an entry fee, four players with equal stacks play {count} hands. The most "
                "chips win. Level leaders play on, as do all while a pot lies unopened. A player "
                "who goes broke is placed at once.",
                count=floors.TOURNAMENT_HANDS,
            ),
            tr(
                "The first three places earn money and reputation, and the last costs reputation. "
                "If you leave early, you lose the fee and as much reputation as for last place."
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
                "Three machines on the first floor are played from your bankroll. Each shows its "
                "pay table and its exact return. Space spins, Up and Down change the stake, and "
                "Left and Right the machine."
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
                "and the winner takes all. The game is Texas Hold’em, and the limits rise.",
                count=floors.FINAL_REPUTATION,
                bankroll=floors.FINAL_BANKROLL,
                purse=floors.FINAL_PURSE,
            ),
            tr(
                "After a final, won, lost or given up, you must play out {count} tournaments on "
                "the third floor before the next.",
                count=floors.FINAL_WAIT,
            ),
        ],
        **room_help(VARIANTS),
        tr("Dealing"): [
            tr(
                "The deal moves clockwise, and the dealer has the purple button. Between hands, "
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
