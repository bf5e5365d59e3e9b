"""What the Palace's floors, rooms and places are called."""

from cardsuite.core.language import figure, tr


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


def place_name(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"))[place - 1]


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
