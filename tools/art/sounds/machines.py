"""Things with springs and bells: slot machines, the till, a door and a calculator's keys."""

import numpy as np

from tools.art.sounds.instruments import bell, horn, marimba, phrase
from tools.art.sounds.waves import Rng, Wave, burst, mix, ring, rub


def _tick(rng: Rng, pitch: float) -> Wave:
    """A pawl dropping over a tooth."""
    pitch *= rng.uniform(0.95, 1.05)
    body = ring([(pitch, 0.7, 0.004), (2.3 * pitch, 0.4, 0.002)])
    return mix([(0, body), (0, 0.3 * burst(rng, 0.0015, 1200, 6000))])


def _clunk(rng: Rng, pitch: float) -> Wave:
    pitch *= rng.uniform(0.94, 1.06)
    body = ring([(pitch, 1, 0.028), (1.9 * pitch, 0.7, 0.018), (3.4 * pitch, 0.45, 0.01)], 0.001)
    return mix([(0, body), (0, 0.35 * burst(rng, 0.005, 300, 2500))])


def _coins(rng: Rng, count: int, seconds: float) -> Wave:
    """Coins falling into a steel tray."""
    parts = []
    for n in range(count):
        at, pitch = seconds * (n + rng.uniform(0, 0.7)) / count, rng.uniform(3000, 4300)
        coin = ring([(pitch, 1, 0.03), (1.72 * pitch, 0.5, 0.02), (760, 0.5, 0.012)])
        parts += [(at, rng.uniform(0.5, 1) * coin), (at + rng.uniform(0.03, 0.05), 0.3 * coin)]
    return mix(parts)


def spin(rng: Rng) -> Wave:
    """The handle's ratchet, its release, and the reels running free."""
    ratchet = [(0.03 * n, 0.6 * _tick(rng, 900 + 70 * n)) for n in range(5)]
    ways = np.linspace(0, 1, 26)
    reels = [(0.2 + 0.9 * w + 0.25 * w * w, (0.7 - 0.5 * w) * _tick(rng, 1250)) for w in ways]
    whirr = 0.06 * rub(rng, 1.2, 180, 1300, 0.15)
    return mix([*ratchet, (0.16, 0.6 * _clunk(rng, 150)), (0.17, whirr), *reels])


def stop(rng: Rng) -> Wave:
    return mix([(0, _tick(rng, 1400)), (0.008, _clunk(rng, 175)), (0.06, _tick(rng, 1000) / 4)])


def win(rng: Rng) -> Wave:
    tune = phrase(marimba, "C5 E5 G5 E5 G5+C6", 0.07, 0.4)
    return mix([(0, tune), (0.25, 0.3 * _coins(rng, 7, 0.5))])


def jackpot(rng: Rng) -> Wave:
    bells = phrase(bell, "C5 E5 G5 C6 C5 F5 A5 C6 D5 G5 B5 D6 C6+E6+G6", 0.085, 1.2)
    horns = phrase(horn, "E4+G4 F4+A4 G4+B4 E4+G4+C5", 0.34, 0.36)
    return mix([(0, bells), (0, 0.7 * horns), (0.7, 0.35 * _coins(rng, 30, 1.5))])


def key(rng: Rng) -> Wave:
    press = mix([(0, _tick(rng, 1700)), (0, ring([(420, 0.6, 0.007)], 0.001))])
    return mix([(0, press), (rng.uniform(0.045, 0.06), 0.4 * _tick(rng, 2100))])


def door(rng: Rng) -> Wave:
    """The latch, the swing and a soft closing."""
    return mix(
        [
            (0, 0.5 * _tick(rng, 1100)),
            (0.045, 0.35 * _tick(rng, 800)),
            (0.05, 0.07 * rub(rng, 0.3, 150, 1100)),
            (0.33, 0.8 * _clunk(rng, 105)),
            (0.36, 0.3 * _tick(rng, 1300)),
        ]
    )


def till(rng: Rng) -> Wave:
    """A key, the bell, and the drawer running out with its change."""
    return mix(
        [
            (0, 0.6 * _clunk(rng, 230)),
            (0.05, 0.6 * _tick(rng, 1200)),
            (0.1, 0.6 * bell(2093, 0.75)),
            (0.12, 0.08 * rub(rng, 0.2, 300, 2500)),
            (0.3, 0.5 * _clunk(rng, 150)),
            (0.3, 0.16 * _coins(rng, 5, 0.12)),
        ]
    )
