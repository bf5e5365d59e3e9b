"""What the high rollers of the third floor say, by occasion."""

from cardsuite.core.language import tr

LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "baron": {
        "greeting": (
            tr("Welcome aloft! Mind the clouds."),
            tr("Be brisk. My airship is double-parked."),
        ),
        "bet": (
            tr("Up we go!"),
            tr("Drop some ballast, I say!"),
            tr("Full ahead, and hang the weather!"),
        ),
        "fold": (tr("I shall wait for a fairer wind."), tr("To the parachutes, with dignity.")),
        "win": (
            tr("A perfect landing!"),
            tr("Stow it in the gondola."),
            tr("Splendid! I shall award myself a medal."),
        ),
        "loss": (
            tr("We appear to be losing altitude."),
            tr("Merely a puncture."),
            tr("I have crashed into better Alps than you."),
        ),
        "bluffed": (
            tr("Hot air, my friend. It is how I travel."),
            tr("Nothing in the balloon at all!"),
        ),
        "caught": (tr("Who let you aboard with a pin?"), tr("Shot down, by thunder!")),
    },
    "opal": {
        "greeting": (tr("You may sit. Not there. There."), tr("How brave of you, in those shoes.")),
        "bet": (
            tr("One does like to support the pot."),
            tr("Be a dear and match that."),
            tr("I found these down the sofa."),
        ),
        "fold": (tr("One is not at home."), tr("I never run for trains or pots.")),
        "win": (
            tr("Have it sent round to the castle."),
            tr("How sweet. Small change."),
            tr("Naturally."),
        ),
        "loss": (
            tr("I shall have to sell a swan."),
            tr("How frightfully modern of you."),
            tr("You are off the garden party list."),
        ),
        "bluffed": (
            tr("Paste, darling. The real ones are in the bank."),
            tr("A duchess never lies. She implies."),
        ),
        "caught": (tr("It is very rude to look."), tr("My butler chose those cards.")),
    },
    "maestro": {
        "greeting": (
            tr("Ah, the soloist arrives. Late."),
            tr("Silence, please! We begin from the top."),
        ),
        "bet": (tr("Crescendo!"), tr("Again, with feeling!"), tr("And now, the trombones!")),
        "fold": (tr("I rest for sixteen bars."), tr("I shall be in my dressing room.")),
        "win": (
            tr("Bravo, me! Bravissimo!"),
            tr("No flowers, please. Only chips."),
            tr("Encore? If you insist."),
        ),
        "loss": (
            tr("A tragedy in one act!"),
            tr("Who let the bagpipes in?"),
            tr("I blame the violas."),
        ),
        "bluffed": (tr("The orchestra was miming!"), tr("Not one note, and still they wept.")),
        "caught": (tr("Everyone is a critic."), tr("It sounded better in rehearsal.")),
    },
    "nova": {
        "greeting": (
            tr("A new object. I shall observe you closely."),
            tr("Clear skies tonight. I can see everything."),
        ),
        "bet": (
            tr("Let us test a hypothesis."),
            tr("This pot is still expanding."),
            tr("A small nudge to your orbit."),
        ),
        "fold": (
            tr("I shall observe from a safe distance."),
            tr("Some other light-year, perhaps."),
        ),
        "win": (
            tr("Gravity. Everything comes to me in the end."),
            tr("The result is repeatable, I’m afraid."),
            tr("Right on schedule, like a comet."),
        ),
        "loss": (
            tr("Fascinating. An anomaly."),
            tr("On a cosmic scale, that was nothing."),
            tr("I shall name a crater after you."),
        ),
        "bluffed": (tr("Like space, it was mostly empty."), tr("That star went out long ago.")),
        "caught": (tr("Ah. Peer review."), tr("You have a very good telescope.")),
    },
}
