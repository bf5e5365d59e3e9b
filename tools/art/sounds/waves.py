"""The parts that every sound is made of. Times are in seconds and pitches in hertz."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 48_000

Wave: TypeAlias = NDArray[np.float64]
# Unlike NumPy's newer generators, this one gives the same numbers in every release.
Rng: TypeAlias = np.random.RandomState


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """The sum of waves, each starting at its own time."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(at + len(wave) for at, wave in placed))
    for at, wave in placed:
        total[at : at + len(wave)] += wave
    return total


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    t = np.arange(len(wave)) / RATE
    slope = np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)
    return np.asarray(wave * np.sin(slope * np.pi / 2) ** 2)


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    size = 1 << (len(wave) + RATE // 20).bit_length()
    pitches = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave, size) * response(pitches), size)[: len(wave)]


def band(wave: Wave, low: float, high: float, steepness: int = 2) -> Wave:
    power = 2 * steepness
    return filtered(wave, lambda f: ((1 + (low / f) ** power) * (1 + (f / high) ** power)) ** -0.5)


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    wave = band(rng.standard_normal(round(seconds * RATE)), low, high)
    return wave / float(wave.std())


def burst(rng: Rng, decay: float, low: float, high: float) -> Wave:
    """The noise of an impact, falling by a factor of e every `decay`."""
    seconds = 8 * decay
    return faded(noise(rng, seconds, low, high) * np.exp(-clock(seconds) / decay), 0.0003, decay)


def ring(
    modes: Iterable[tuple[float, float, float]], rise: float = 0.0002, longest: float = 1
) -> Wave:
    """A struck body. Each mode is a pitch, a strength and a decay time."""

    def mode(pitch: float, strength: float, decay: float) -> Wave:
        t = clock(min(8 * decay, longest))
        tone = strength * np.sin(2 * np.pi * pitch * t) * np.exp(-t / decay)
        return faded(tone, rise, min(decay, 0.02))

    return mix((0, mode(*each)) for each in modes)


def rub(rng: Rng, seconds: float, low: float, high: float, crest: float = 0.5) -> Wave:
    """One surface sliding on another: grainy, loudest at `crest` of the way, duller as it slows."""
    way = clock(seconds) / seconds
    speed = np.sin(np.interp(way, [0, crest, 1], [0, np.pi / 2, np.pi])) ** 2
    grain = np.exp(0.3 * noise(rng, seconds, 30, 250))
    bright, dull = noise(rng, seconds, 2 * low, high), noise(rng, seconds, low, high / 2.5)
    return np.asarray(speed * grain * (speed * bright + (1 - 0.5 * speed) * dull))


def in_room(rng: Rng, wave: Wave, decay: float, wet: float) -> Wave:
    echoes = burst(rng, decay, 200, 4000)
    echoes *= wet / np.sqrt(np.sum(echoes**2))
    size = len(wave) + len(echoes)
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echoes, size), size)
    return mix([(0, wave), (0.009, tail)])


def loudness(wave: Wave) -> float:
    """The level of the loudest tenth of a second in decibels, weighted roughly as the ear does."""
    heard = filtered(wave, lambda f: (1 + 0.6 / (1 + (1500 / f) ** 2)) / np.hypot(1, 150 / f))
    window = RATE // 10
    energy = np.cumsum(np.pad(heard**2, window))
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))
