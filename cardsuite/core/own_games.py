"""The entry points of the games that come with Cardsuite.

The build registers them from here, as any plugin registers its own. The program reads this table
directly, to open its first frame without searching the installed packages.
"""

GROUP = "cardsuite.games"
HOLDS_HISTORIES = "cardsuite.poker.histories.files:holds_histories"
REVIEW_FILES = "cardsuite.poker.ui.review.commands:review_files"
"""Hand histories belong to no one game, and open over whichever is on show."""
TODAYS_DEALS = "cardsuite.patience.session.today:todays_deals"
HOST, JOIN = "host-a-table", "join-a-table"
OWN_PAGES = {HOST: "cardsuite.network.pages:HOST_PAGE", JOIN: "cardsuite.network.pages:JOIN_PAGE"}
"""These open as games do, but are not listed among them."""
OWN_GAMES = {
    "westcliff": "cardsuite.patience.variants.westcliff:WESTCLIFF",
    "blind-alley": "cardsuite.patience.variants.blind_alley:BLIND_ALLEY",
    "whitehead": "cardsuite.patience.variants.whitehead:WHITEHEAD",
    "thirty-six": "cardsuite.patience.variants.thirty_six:THIRTY_SIX",
    "six-by-six": "cardsuite.patience.variants.six_by_six:SIX_BY_SIX",
    "thumb-and-pouch": "cardsuite.patience.variants.thumb_and_pouch:THUMB_AND_POUCH",
    "klondike": "cardsuite.patience.variants.klondike:KLONDIKE",
    "freecell": "cardsuite.patience.variants.freecell:FREECELL",
    "bakers-game": "cardsuite.patience.variants.bakers_game:BAKERS_GAME",
    "spider": "cardsuite.patience.variants.spider:SPIDER",
    "simple-simon": "cardsuite.patience.variants.simple_simon:SIMPLE_SIMON",
    "yukon": "cardsuite.patience.variants.yukon:YUKON",
    "forty-thieves": "cardsuite.patience.variants.forty_thieves:FORTY_THIEVES",
    "canfield": "cardsuite.patience.variants.canfield:CANFIELD",
    "golf": "cardsuite.patience.variants.golf:GOLF",
    "tripeaks": "cardsuite.patience.variants.tripeaks:TRIPEAKS",
    "pyramid": "cardsuite.patience.variants.pyramid:PYRAMID",
    "draw": "cardsuite.poker.variants:DRAW",
    "five-draw": "cardsuite.poker.variants:FIVE_DRAW",
    "jacks-or-better": "cardsuite.poker.variants:JACKS_OR_BETTER",
    "five-stud": "cardsuite.poker.variants:FIVE_STUD",
    "seven-stud": "cardsuite.poker.variants:SEVEN_STUD",
    "chicago-high": "cardsuite.poker.variants:CHICAGO_HIGH",
    "chicago-low": "cardsuite.poker.variants:CHICAGO_LOW",
    "holdem": "cardsuite.poker.variants:HOLDEM",
    "omaha": "cardsuite.poker.variants:OMAHA",
    "omaha-hi-lo": "cardsuite.poker.variants:OMAHA_HI_LO",
    "stud-hi-lo": "cardsuite.poker.variants:STUD_HI_LO",
    "razz": "cardsuite.poker.variants:RAZZ",
    "no-limit-holdem": "cardsuite.poker.variants:NO_LIMIT_HOLDEM",
    "pot-limit-omaha": "cardsuite.poker.variants:POT_LIMIT_OMAHA",
    "holdem-100-200": "cardsuite.poker.variants:HOLDEM_100_200",
    "dealers-choice": "cardsuite.poker.variants:DEALERS_CHOICE",
    "palace": "cardsuite.palace.game:PALACE",
    "pocket": "cardsuite.pocket.game:POCKET",
}
