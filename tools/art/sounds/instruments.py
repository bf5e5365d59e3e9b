"""Soft instruments. Each plays a pitch and damps it after so many seconds."""

from collections.abc import Callable

import numpy as np

from tools.art.sounds.waves import RATE, Wave, clock, faded, mix, ring

Instrument = Callable[[float, float], Wave]


def _held(wave: Wave, seconds: float) -> Wave:
    return faded(wave[: round(seconds * RATE)], 0.001, 0.5 * seconds)


def vibraphone(pitch: float, seconds: float) -> Wave:
    """A bar tuned to its fourth and tenth harmonics, with the fans turning slowly."""
    bar = ring(
        [(pitch, 1, 0.55), (4 * pitch, 0.16, 0.12), (10 * pitch, 0.02, 0.03)], 0.003, seconds
    )
    fans = 1 - 0.2 * np.sin(np.pi * 5 * clock(seconds)) ** 2
    return np.asarray(_held(bar, seconds) * fans)


def marimba(pitch: float, seconds: float) -> Wave:
    bar = ring([(pitch, 1.2, 0.11), (3.98 * pitch, 0.3, 0.03), (9.9 * pitch, 0.04, 0.01)], 0.002)
    return _held(bar, seconds)


def guitar(pitch: float, seconds: float) -> Wave:
    """A nylon string plucked a fifth of the way along, vibrating in two planes."""
    partials = [
        (n * pitch * (1 + 4e-5 * n * n), np.sin(np.pi * n / 5.3) / n**1.3, 0.5 / n**0.8)
        for n in range(1, 14)
        if n * pitch < 5000
    ]
    second = [(f * 1.002, 0.3 * strength, 1.3 * decay) for f, strength, decay in partials]
    return _held(ring(partials + second, 0.003, seconds), seconds)


def bell(pitch: float, seconds: float) -> Wave:
    """A small chime, whose doubled lowest mode beats slowly."""
    modes = [(1, 0.8, 0.4), (1.004, 0.3, 0.5), (2.76, 0.25, 0.14), (5.4, 0.06, 0.05)]
    heard = [(n * pitch, strength, decay) for n, strength, decay in modes if n * pitch < 9000]
    return _held(ring(heard, 0.001, seconds), seconds)


def horn(pitch: float, seconds: float) -> Wave:
    """Brass: it slides up to its note, and brightens as the breath builds."""
    t = clock(seconds)
    bend = 1 - 0.025 * np.exp(-t / 0.02) + 0.004 * np.minimum(t / 0.5, 1) * np.sin(35 * t)
    phase = 2 * np.pi * pitch * np.cumsum(bend) / RATE
    breath = (1 - np.exp(-t / 0.022)) * (0.72 + 0.28 * np.exp(-t / 0.12))
    tone = np.zeros(len(t))
    for n in range(1, int(5000 / pitch) + 1):
        tone += breath ** (0.6 + 0.4 * n) * np.sin(n * phase) / n**0.8
    return _held(0.6 * tone, seconds)


def phrase(instrument: Instrument, notes: str, beat: float, hold: float) -> Wave:
    """Play `notes`, one word to a beat: "C4" is middle C, "C4+E4" a rolled chord, "." a rest.

    The last word rings for `hold`, and the others for no more than three beats.
    """
    words = notes.split()
    parts = []
    for n, word in enumerate(words):
        if word != ".":
            chord = word.split("+")
            seconds, force = (hold, 1.0) if n == len(words) - 1 else (min(3 * beat, hold), 0.85)
            for k, note in enumerate(chord):
                tone = instrument(_pitch(note), seconds)
                parts.append((n * beat + 0.016 * k, tone * force / len(chord) ** 0.5))
    return mix(parts)


def _pitch(note: str) -> float:
    semitones = "C D EF G A B".index(note[0]) - ("b" in note) + 12 * int(note[-1])
    return 440 * 2 ** ((semitones - 57) / 12)
