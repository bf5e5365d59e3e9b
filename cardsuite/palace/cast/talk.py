"""What each character says on each occasion, and the choice of a line."""

from collections import deque
from random import Random

from cardsuite.core.language import tr
from cardsuite.palace.cast.characters import Character

MEMORY = 30
"""How many occasions must pass before a line may be said again."""


class Talk:
    """Picks lines at random, and repeats none too soon."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        # Silences count too, or one who had said everything would never speak again.
        self._recent: deque[str | None] = deque(maxlen=MEMORY)

    def line(self, character: Character, occasion: str) -> str | None:
        """Something not said lately, or None if there is no such line."""
        lines = LINES[character.id].get(occasion, ())
        fresh = [line for line in lines if line not in self._recent]
        said = self._rng.choice(fresh) if fresh else None
        self._recent.append(said)
        return said


LINES: dict[str, dict[str, tuple[str, ...]]] = {
    # The first floor
    "dusty": {
        "greeting": (
            tr("Pull up a barrel, stranger!"),
            tr("Howdy! My mule’s minding my other money."),
        ),
        "bet": (
            tr("My knee’s twitching. That means gold. Or rain."),
            tr("Dig deep, I always say!"),
            tr("In she goes, and no map!"),
        ),
        "fold": (tr("I’ll go pan another creek."), tr("The mule says no.")),
        "win": (
            tr("Eureka! Wait, is that good?"),
            tr("Struck it! Somebody tell the mule!"),
            tr("Forty years of digging, and it was in here!"),
        ),
        "loss": (
            tr("Fool’s gold. Again."),
            tr("There goes the new shovel."),
            tr("Cave-in! Everybody out!"),
        ),
        "bluffed": (tr("Hee hee! That mine was salted!"), tr("I was bluffing? Well, I’ll be!")),
        "caught": (
            tr("Well, it glittered from where I sat."),
            tr("Could’ve sworn there was more in there."),
        ),
    },
    "mabel": {
        "greeting": (
            tr("Sit down, dear. Have you eaten?"),
            tr("Is this the bingo? Never mind, deal me in."),
        ),
        "bet": (
            tr("These little buttons go in the middle, yes?"),
            tr("Just a few. It’s the cat’s money."),
            tr("Knit one, bet two."),
        ),
        "fold": (tr("Not now, dear, I’m counting stitches."), tr("You children play. I’ll watch.")),
        "win": (
            tr("Bingo!"),
            tr("All for me? Oh, you shouldn’t have."),
            tr("The cat eats salmon tonight!"),
        ),
        "loss": (
            tr("Somebody’s not getting a scarf this year."),
            tr("Oh, crumbs."),
            tr("I shall be telling your mother."),
        ),
        "bluffed": (tr("Was that a fib? How thrilling!"), tr("Nobody ever suspects the cardigan.")),
        "caught": (tr("These are my knitting glasses, dear."), tr("I only liked the colours.")),
    },
    "bruno": {
        "greeting": (
            tr("Welcome! Tonight’s special is you."),
            tr("Sit, sit! The soup can burn without me."),
        ),
        "bet": (
            tr("This pot needs more pepper!"),
            tr("A pinch of chips. No, a fistful!"),
            tr("We stir, we simmer, we see."),
        ),
        "fold": (
            tr("I send this one back to the kitchen."),
            tr("Excuse me, I smell something burning."),
        ),
        "win": (
            tr("Delicious! My compliments to myself."),
            tr("A pot is a pot, and I am a chef."),
            tr("Cooked to perfection!"),
        ),
        "loss": (
            tr("My soufflé! It has fallen!"),
            tr("I am not crying. It is the onions."),
            tr("Bitter. Very bitter."),
        ),
        "bluffed": (
            tr("All sauce and no steak, and you ate it!"),
            tr("The secret ingredient? Nothing!"),
        ),
        "caught": (tr("So it was a little undercooked."), tr("Who lifts the lid on a chef?")),
    },
    "jo": {
        "greeting": (
            tr("Don’t mind the grease. It’s lucky grease."),
            tr("Ten-minute break. Let’s make it count."),
        ),
        "bet": (
            tr("Let’s give it some throttle."),
            tr("One more turn of the wrench."),
            tr("Let’s see what rattles."),
        ),
        "fold": (tr("Pulling over. You go ahead."), tr("Not my job, pal.")),
        "win": (
            tr("Purrs like a kitten!"),
            tr("That’s parts and labour, thanks."),
            tr("Fixed it!"),
        ),
        "loss": (
            tr("Well, there’s a gasket gone."),
            tr("That’ll cost me. I know that noise."),
            tr("Back to the workbench."),
        ),
        "bluffed": (tr("Held together with tape, that one."), tr("Nice paint, no engine!")),
        "caught": (tr("You had to look under the hood."), tr("It ran fine in the shop.")),
    },
    # The second floor
    "eddie": {
        "greeting": (tr("Come on in, pal. The water’s lovely."), tr("New face! Love the wallet.")),
        "bet": (
            tr("Just a nibble, friend."),
            tr("Would this smile lie to you?"),
            tr("Let’s swim a little deeper."),
        ),
        "fold": (tr("I gotta see a man about a boat."), tr("Professional courtesy, pal.")),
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
    # The third floor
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
            tr("Glass, darling. The real jewels are in the bank."),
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
            tr("On the next orbit, perhaps."),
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
    # The champion and the cashier
    "sphinx": {
        "greeting": (
            tr("So you are the one they whisper about."),
            tr("Three floors, only to meet me. Sit."),
            tr("I have waited a long time for a good game."),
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
            tr("Here you are. Only my ledger will know."),
            tr("A little something to tide you over."),
            tr("It happens to the best. More often to the rest."),
        ),
        "refusal": (
            tr("Come back when your pockets are really empty."),
            tr("I can hear you jingling from here."),
            tr("Sorry, friend. Rules are rules."),
        ),
    },
}
