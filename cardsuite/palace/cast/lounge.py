"""What the sharks of the second floor say, by occasion."""

from cardsuite.core.language import tr

LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "eddie": {
        "greeting": (tr("Come on in, pal. The water’s lovely."), tr("New face! Love the wallet.")),
        "bet": (
            tr("Just a nibble, friend."),
            tr("Would this smile lie to you?"),
            tr("Let’s swim a little deeper."),
        ),
        "fold": (tr("I gotta see a man about a boat."), tr("Call it professional courtesy.")),
        "win": (
            tr("Chomp."),
            tr("Nothing personal. I just like money."),
            tr("That’s another suit for Eddie."),
        ),
        "loss": (
            tr("Hey, I’m supposed to bite you!"),
            tr("Easy on the lapels, pal."),
            tr("My tailor’s gonna take this hard."),
        ),
        "bluffed": (tr("Hook, line and sinker!"), tr("Just a fin on a stick, folks.")),
        "caught": (tr("I never saw those cards before, officer."), tr("Okay, so the smile lied.")),
    },
    "zora": {
        "greeting": (
            tr("I knew you would come. Sit."),
            tr("I see a journey. Your chips are taking it."),
        ),
        "bet": (
            tr("The spirits insist."),
            tr("Cross the pot with silver, darling."),
            tr("The mists are swirling. So expensive."),
        ),
        "fold": (tr("The moon is in the wrong house."), tr("The spirits have stepped out.")),
        "win": (
            tr("As foretold."),
            tr("I would act surprised, but why lie?"),
            tr("Your fortune, darling? It is now mine."),
        ),
        "loss": (
            tr("I foresaw that. I came anyway."),
            tr("This crystal ball is going back to the shop."),
            tr("Mercury! Again!"),
        ),
        "bluffed": (tr("Smoke and mirrors, darling."), tr("You fled from a ghost!")),
        "caught": (tr("Ah. You have the gift too."), tr("I was reading next week’s cards.")),
    },
    "tally": {
        "greeting": (
            tr("Good evening. Are you insured?"),
            tr("Do sit. I have already rounded you down."),
        ),
        "bet": (
            tr("A calculated risk. I calculated it twice."),
            tr("Kindly note the revised premium."),
            tr("I shall want a receipt."),
        ),
        "fold": (tr("Your application is declined."), tr("My policy does not cover this.")),
        "win": (
            tr("As per the forecast."),
            tr("I may permit myself a biscuit."),
            tr("Carried forward, with thanks."),
        ),
        "loss": (
            tr("Within the margin of error. Barely."),
            tr("I shall write that off."),
            tr("How very improbable of you."),
        ),
        "bluffed": (
            tr("A little creative accounting."),
            tr("One should always read the small print."),
        ),
        "caught": (tr("Ah. An audit."), tr("A clerical error, I assure you.")),
    },
    "kit": {
        "greeting": (
            tr("Kit Scoop, Evening Bugle. Got a quote?"),
            tr("Spell your name for me. It’s for the obituaries."),
        ),
        "bet": (
            tr("Let’s see who talks."),
            tr("Care to comment on this?"),
            tr("I’m on deadline, so keep up."),
        ),
        "fold": (tr("No comment."), tr("I’ll read about it in the morning.")),
        "win": (
            tr("Hold the front page!"),
            tr("Reporter wins pot. Table stunned."),
            tr("You heard it here first."),
        ),
        "loss": (
            tr("That’s off the record."),
            tr("Bury it on page twelve."),
            tr("Scooped! At my own table!"),
        ),
        "bluffed": (tr("Don’t believe all you read."), tr("All headline and no story.")),
        "caught": (tr("We regret the error."), tr("Who leaked it?")),
    },
}
