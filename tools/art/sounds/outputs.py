"""Which sound goes in which file, and how loud it is."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from tools.art.sounds import cards, chips, machines
from tools.art.sounds.cues import CUES
from tools.art.sounds.instruments import marimba, phrase
from tools.art.sounds.voices import VOICE_RATE, VOICES, babble
from tools.art.sounds.waves import RATE, Rng, Wave, band, faded, in_room, loudness, mix

FOLDER = Path(__file__).resolve().parents[3] / "resources/sounds"
_CEILING = 0.7


def _home(rng: Rng) -> Wave:
    return mix([(0, cards.place(rng)), (0.01, 0.22 * phrase(marimba, "G5+C6", 0.1, 0.25))])


# Each event's maker, number of takes and loudness. The more often it is heard, the softer.
_TABLE: dict[str, tuple[Callable[[Rng], Wave], int, float]] = {
    "Shuffle": (cards.shuffle, 2, -22),
    "Redeal": (cards.redeal, 1, -22),
    "DealCard": (cards.deal, 6, -25),
    "PlaceCard": (cards.place, 5, -25),
    "TurnCard": (cards.turn, 5, -25),
    "CardHome": (_home, 3, -23),
    "Undo": (cards.take_back, 3, -26),
    "Fold": (cards.fold, 3, -24),
    "Check": (cards.knock, 3, -22),
    "Call": (chips.call, 4, -23),
    "MinBet": (partial(chips.bet, chips=2, seconds=0.13), 3, -23.5),
    "MedBet": (partial(chips.bet, chips=5, seconds=0.26), 3, -22),
    "MaxBet": (partial(chips.bet, chips=12, seconds=0.44), 3, -20.5),
    "RakePot": (chips.rake, 2, -22),
    "AllIn": (chips.all_in, 1, -19),
    "ReelSpin": (machines.spin, 1, -24),
    "ReelStop": (machines.stop, 3, -23),
    "SlotWin": (machines.win, 1, -19),
    "Jackpot": (machines.jackpot, 1, -16),
    "KeyClick": (machines.key, 3, -26),
    "Door": (machines.door, 1, -24),
    "Cashier": (machines.till, 1, -20),
}


def _finished(wave: Wave, level: float) -> Wave:
    """Set the loudness, drop the inaudible tail and bring both ends to rest."""
    wave = wave * 10 ** ((level - loudness(wave)) / 20)
    wave = wave * min(1, _CEILING / np.max(np.abs(wave)))
    end = np.flatnonzero(np.abs(wave) > 0.001)[-1] + RATE // 100
    return faded(wave[: end - end % (RATE // 100)], 0.001, 0.025)


def _takes() -> Iterator[tuple[str, int, Wave]]:
    def seeded(event: str, take: int) -> tuple[str, Rng]:
        name = f"{event}/{take + 1}.wav"
        return name, Rng(crc32(name.encode()))

    for event, (make, takes, level) in _TABLE.items():
        for take in range(takes):
            name, rng = seeded(event, take)
            wave = in_room(rng, mix([(0.002, make(rng))]), 0.022, 0.2)
            yield name, RATE, _finished(band(wave, 70, 9000), level)
    for event, cue in CUES.items():
        for take, notes in enumerate(cue.takes):
            name, rng = seeded(event, take)
            wave = in_room(rng, cue.played(notes), 0.07, 0.16)
            # The cues have no treble to lose, so half the rate halves their size.
            yield name, RATE // 2, _finished(band(wave, 60, 7000, 4), cue.loudness)[::2]
    for who, voice in VOICES.items():
        for take in range(3):
            name, rng = seeded(f"voices/{who}/Talk", take)
            wave = band(in_room(rng, babble(rng, voice, take), 0.015, 0.1), 70, 4200, 6)
            yield name, VOICE_RATE, _finished(wave, -22)[:: RATE // VOICE_RATE]


def recordings() -> dict[str, tuple[int, NDArray[np.int16]]]:
    """The sample rate and samples of every file, by its path from `FOLDER`."""
    return {name: (rate, np.rint(wave * 32_767).astype("<i2")) for name, rate, wave in _takes()}
