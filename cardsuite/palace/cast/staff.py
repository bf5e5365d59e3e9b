"""What the champion and the cashier say, by occasion."""

from cardsuite.core.language import tr

LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "sphinx": {
        "greeting": (
            tr("So you are the one they whisper about."),
            tr("Three floors, only to meet me. Sit."),
            tr("I have kept this chair warm for nobody."),
        ),
        "bet": (
            tr("Here is a riddle."),
            tr("Take your time. I have centuries."),
            tr("What do you suppose this means?"),
            tr("Answer, if you can."),
        ),
        "fold": (
            tr("Keep it. For now."),
            tr("I have learned what I wished to."),
            tr("The sand is patient."),
        ),
        "win": (
            tr("Wrong answer."),
            tr("They all look like that, at about this point."),
            tr("Another stone for my pyramid."),
            tr("You blinked."),
        ),
        "loss": (
            tr("Interesting. Do that again."),
            tr("I had almost forgotten the feeling."),
            tr("So the whispers were true."),
            tr("Enjoy it. I shall remember it."),
        ),
        "bluffed": (
            tr("The riddle had no answer."),
            tr("You were afraid of a shadow."),
            tr("An empty tomb, well guarded."),
        ),
        "caught": (
            tr("You read me. Nobody reads me."),
            tr("Correct. How irritating."),
            tr("One riddle solved. I have others."),
        ),
    },
    "penny": {
        "greeting": (
            tr("Welcome to the Palace! What can I do for you?"),
            tr("Step right up. Mind the inkwell."),
            tr("Good evening! It always is, in here."),
            tr("Chips, change or sympathy?"),
        ),
        "registered": (
            tr("Signed, stamped and blotted. Good luck!"),
            tr("You’re in the book. Champions start that way."),
            tr("There’s your stake. The saloon is waiting."),
        ),
        "advance": (
            tr("Here you are. I never saw a thing. I did count it."),
            tr("A little something to tide you over."),
            tr("It happens to the best. Oftener to the rest."),
        ),
        "refusal": (
            tr("Come back when your pockets are really empty."),
            tr("I can hear you jingling from here."),
            tr("Sorry, friend. Rules are rules."),
        ),
    },
}
