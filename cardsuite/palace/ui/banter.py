"""The life at a table: who looks where, who feels what, and who speaks."""

import time
from collections.abc import Sequence

from cardsuite.palace.cast.reactions import Reaction, to_action, to_ending
from cardsuite.palace.ui.cast_table import CastTable
from cardsuite.palace.ui.voices import Voices
from cardsuite.poker.rules import events
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.scene import Beat

_QUIET_SECONDS = 7
_URGES = {
    "greeting": 1,
    "bet": 0.2,
    "fold": 0.12,
    "win": 0.45,
    "loss": 0.4,
    "bluffed": 0.8,
    "caught": 0.9,
}
"""How likely each occasion is to be remarked on."""


class Banter:
    def __init__(self, table: CastTable, voices: Voices) -> None:
        self._table = table
        self._voices = voices
        self._quiet_until = 0.0

    def greet(self) -> None:
        self._react([Reaction(seat, "glad", "greeting") for seat in self._table.faces])

    def follow(self, beat: Beat) -> None:
        if isinstance(beat, events.Acted) and (reaction := to_action(beat, self._voices.chance)):
            self._react([reaction])

    def hand_ended(self, hand: Hand) -> None:
        self._react(list(to_ending(hand)))

    def _react(self, reactions: Sequence[Reaction]) -> None:
        table, chance, now = self._table, self._voices.chance, time.monotonic()
        for seat, mood, occasion in chance.sample(reactions, len(reactions)):
            if not (actor := table.actor(seat)):
                continue
            actor.feel(mood, now)
            urged = now >= self._quiet_until and chance.random() < _URGES.get(occasion, 0)
            if urged and (line := self._voices.say(actor, occasion, table)):
                self._quiet_until = now + _QUIET_SECONDS
                table.show_line(seat, line)
        table.stir()
