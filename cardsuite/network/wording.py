"""A table with friends in words, for the window and the page alike."""

from cardsuite.core.language import tr
from cardsuite.network.messages import ChatLine, Presence, Room
from cardsuite.poker.names import place_name
from cardsuite.poker.ui.scene.commentary import in_a_sentence
from cardsuite.poker.ui.scene.scene import Absence, Scene


def absences(room: Room) -> dict[int, Absence]:
    found: dict[int, Absence] = dict.fromkeys(room.free, "free")
    for person in room.people:
        if person.seat is not None and (person.away or person.sitting_out):
            found[person.seat] = "away" if person.away else "sitting-out"
    return found


def notice(room: Room, you: int) -> str:
    """What a guest is waiting for, or how the evening came out. Empty while they play."""
    person, clock = room.person(you), room.clock
    if room.phase == "ended":
        return _ending(room, you)
    if clock and clock.games:
        dealer = next((each for each in room.people if each.seat == clock.seat), None)
        if dealer is person:
            return tr("Your deal: choose the game.")
        return tr("{name} chooses the game.", name=in_a_sentence(dealer.name)) if dealer else ""
    if person and (own := _own_part(room, person)):
        return own
    return {
        "lobby": tr("Waiting for the host to deal."),
        "short": tr("Waiting for players."),
    }.get(room.phase, "")


def headline(room: Room) -> str:
    """What even a player who is busy with their turn should know."""
    return {"paused": tr("The table is paused."), "last-hand": tr("This is the last hand.")}.get(
        room.phase, ""
    )


def knocked_out(scene: Scene) -> str:
    """From the scene, since the room would tell it before the cards do."""
    own = scene.seats[scene.player]
    is_out = own.out and not (scene.spectating or scene.stay_when_broke)
    return tr("You are out, and can watch.") if is_out else ""


def remarks(person: Presence) -> list[str]:
    """What stands beside a name in the list of people."""
    part = tr("Watcher") if person.seat is None else tr("Sitting out") * person.sitting_out
    return [*filter(None, (tr("Host") * person.is_host, tr("Away") if person.away else part))]


def sit_out_text(room: Room, person: Presence) -> str:
    """For the button that changes whether one plays. Empty if that cannot be changed."""
    if person.seat is not None:
        return tr("I’m Back") if person.sitting_out else tr("Sit Out")
    if room.seats_are_fixed:
        return ""
    return tr("Take a Seat") if person.sitting_out else tr("Just Watch")


def chat_text(line: ChatLine) -> str:
    """What was said, or a sentence on what has happened."""
    if line.kind == "said":
        return line.text
    return {
        "joined": tr("{name} has joined."),
        "left": tr("{name} has left."),
        "removed": tr("{name} was removed by the host."),
        "timed-out": tr("{name} ran out of time."),
    }[line.kind].format(name=in_a_sentence(line.name))


def _own_part(room: Room, person: Presence) -> str:
    if person.seat is not None:
        return tr("You are sitting out.") if person.sitting_out else ""
    if person.sitting_out or room.seats_are_fixed:
        return tr("You are watching.")
    waiting = [each for each in room.people if each.seat is None and not each.sitting_out]
    if waiting.index(person) < len(room.free):
        return tr("You join the next hand.")
    return tr("You watch until a seat is free.")


def _ending(room: Room, you: int) -> str:
    own = next((each for each in room.standings if each.guest == you), None)
    if not own:
        return tr("The table has closed.")
    if room.knockout:
        place, players = place_name(own.place), len(room.standings)
        return tr("You finish {place} of {players}.", place=place, players=players)
    if own.won:
        said = tr("You won {amount:,}.") if own.won > 0 else tr("You lost {amount:,}.")
        return said.format(amount=abs(own.won))
    return tr("You broke even.")
