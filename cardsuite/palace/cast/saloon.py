"""What the locals of the first floor say, by occasion."""

from cardsuite.core.language import tr

LINES: dict[str, dict[str, tuple[str, ...]]] = {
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
}
