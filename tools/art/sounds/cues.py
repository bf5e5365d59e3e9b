"""The musical cues. All are in C, so that any two may overlap; bad news borrows from C minor."""

from typing import NamedTuple

from tools.art.sounds.instruments import Instrument, bell, guitar, horn, marimba, phrase, vibraphone
from tools.art.sounds.waves import Wave, mix


class Cue(NamedTuple):
    instrument: Instrument
    takes: tuple[str, ...]
    beat: float
    hold: float
    loudness: float
    bass: str = ""

    def played(self, notes: str) -> Wave:
        parts = [(0.0, phrase(self.instrument, notes, self.beat, self.hold))]
        if self.bass:
            parts.append((0.0, 0.7 * phrase(guitar, self.bass, self.beat, self.hold)))
        return mix(parts)


CUES = {
    "WinHand": Cue(vibraphone, ("G4 C5+E5", "E5 C5+G5", "D5 G4+E5"), 0.1, 0.6, -19),
    "GoodHand": Cue(vibraphone, ("C5 E5 G5+C6", "G4 D5 E5+G5"), 0.09, 0.75, -18),
    "GreatHan": Cue(vibraphone, ("G4 C5 E5 G5 A5 E5+G5+C6",), 0.085, 1.1, -17, "G3 . . . . C3+G3"),
    "Tied": Cue(vibraphone, ("D5+G5 D5+G5",), 0.18, 0.6, -20),
    "CloseSd": Cue(vibraphone, ("E5 F5 E5 F5 C5+E5",), 0.075, 0.6, -20),
    "Smoke": Cue(vibraphone, ("G5 Gb5 F5 C5+Eb5",), 0.13, 0.85, -19, "G3 . . Ab2+Eb3"),
    "HeSteal": Cue(guitar, ("G3 Bb3 C4", "E3 G3 C4"), 0.1, 0.35, -22),
    "SheSteal": Cue(guitar, ("G4 Bb4 C5", "E4 G4 C5"), 0.1, 0.35, -22),
    "HeGone": Cue(guitar, ("G3 F3 Eb3 C3+G3",), 0.17, 0.7, -20),
    "SheGone": Cue(guitar, ("G4 F4 Eb4 C4+G4",), 0.17, 0.7, -20),
    "WinGame": Cue(
        vibraphone,
        ("C5 E5 G5 . F5+A5 . G5+B5 . E5+G5+C6",),
        0.12,
        1.5,
        -16,
        "C3+G3 . E3 . F3+C4 . G3+D4 . C3+G3+E4+A4",
    ),
    "LoseGame": Cue(
        vibraphone, ("G5 Eb5 C5+F5 B4+D5 G4+C5",), 0.24, 1.2, -19, "C3 . Ab2 G2 C3+G3+Eb4"
    ),
    "NoDitch": Cue(marimba, ("E4 C4",), 0.11, 0.25, -22),
    "Wait": Cue(marimba, ("G4 G4 D5", "E5 . C5"), 0.13, 0.4, -24),
    "YourTurn": Cue(bell, ("G5 C6",), 0.11, 0.6, -20),
    "LoadSave": Cue(guitar, ("C4+G4+D5",), 0.1, 0.5, -22),
    "SoundOn": Cue(marimba, ("C5 G5",), 0.08, 0.35, -20),
    "BeerWare": Cue(vibraphone, ("E5 G5 A5 . G5 D5+E5+C6",), 0.11, 0.9, -19, "C3 . A3 . G3 C3+E4"),
    "Quit": Cue(vibraphone, ("G5 E5 C5",), 0.08, 0.3, -20),
    "Refused": Cue(marimba, ("G3+C4",), 0.1, 0.16, -26),
    "Stuck": Cue(vibraphone, ("E5 D5 F4+A4",), 0.17, 0.7, -21),
    "Elevator": Cue(bell, ("E5 C5",), 0.32, 1, -21),
    "Prize": Cue(
        bell, ("C5 E5 G5 C6 D6 E6 G6 . C6+E6+G6",), 0.075, 1.1, -18, "C3 . . . G3 . . . C4+E4"
    ),
    "Fanfare": Cue(
        horn,
        ("G4 G4 G4 E4+G4+C5 . . F4+A4+C5 . . G4+B4+D5 . . E4+G4+C5+E5",),
        0.11,
        1.3,
        -16,
        ". . . C3 . . F2 . . G2 . . C3+G3",
    ),
}
