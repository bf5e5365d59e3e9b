"""Naming the text files of poker sites that cannot be read."""

import re

from cardsuite.core.language import tr

_SITES = {
    "888poker": r"888(poker|\.\w+)|(Pacific|Cassava|Snap)( ?Poker)? Hand History|#Game No ?:",
    "partypoker": r"\*{5} Hand History [Ff]or Game",
    "Winamax": r"Winamax Poker",
    "GGPoker": r"^Poker Hand #\w+:",
    "Full Tilt Poker": r"Full ?Tilt ?Poker",
    "iPoker": r"<session sessioncode=|^GAME #\d+",
    "Ignition": r"^(Ignition|Bovada|Bodog)\S* Hand #",
    "Winning Poker Network": r"^Game started at: |^(Game )?Hand #\d+ - .*(Holdem|Omaha)",
    "CoinPoker": r"^CoinPoker Hand #",
    "Unibet": r"^Unibet Hand #|^Game #\d+: Table ",
    "Absolute Poker": r"^Stage #\w+:",
    "Betfair": r"Betfair Poker Hand History",
    "Ongame": r"\*{5} History for hand ",
    "Merge": r"<description type=",
    "Microgaming": r"<Game hhversion=",
    "PokerTH": r"Log-File for PokerTH",
}


def unreadable_kind(start: str) -> str | None:
    """Why a file that begins so, and has no hand that we know, is not read; None if unknown."""
    if re.search(r"^\W*PokerStars Tournament #", start, re.MULTILINE):
        return tr("it is the summary of a PokerStars tournament, which has no hands")
    for site, pattern in _SITES.items():
        if re.search(pattern, start, re.MULTILINE):
            return tr("it is from {site}, and only PokerStars and PHH hands are read", site=site)
    if re.search(r"^.{0,30}PokerStars(?! Hand #).{0,40}\d{6}", start, re.MULTILINE):
        return tr("it is from PokerStars, but not in English: have the site save hands in English")
    return None
