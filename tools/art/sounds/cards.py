"""Cards on felt: the snap of paper, its slide, and the table's soft answer."""

import numpy as np

from tools.art.sounds.waves import Rng, Wave, burst, mix, ring, rub


def _snap(rng: Rng) -> Wave:
    """A bent corner springing free."""
    pitch = rng.uniform(0.85, 1.2)
    body = ring([(950 * pitch, 0.5, 0.003), (1900 * pitch, 0.5, 0.002), (3300 * pitch, 0.3, 0.001)])
    return mix([(0, burst(rng, 0.0025, 1300 * pitch, 6500 * pitch)), (0, body)])


def _pat(rng: Rng, weight: float = 1) -> Wave:
    """Cards landing flat."""
    pitch = rng.uniform(0.9, 1.12)
    table = ring([(150 * pitch, 0.7, 0.014), (265 * pitch, 0.5, 0.010)], rise=0.002)
    air = burst(rng, 0.009, 250, 1500 * pitch)
    return mix([(0, weight * table), (0, 0.7 * air), (0, 0.45 * burst(rng, 0.005, 1500, 5500))])


def _riffle(rng: Rng, seconds: float, cards: int) -> Wave:
    """Two packets leaving the thumbs, gathering speed."""
    parts = [(0.0, 0.05 * rub(rng, seconds, 600, 4000))]
    for _thumb in range(2):
        gaps = np.linspace(1.7, 0.6, cards // 2) * rng.uniform(0.55, 1.45, cards // 2)
        for way in np.cumsum(gaps) / np.sum(gaps):
            force = (0.35 + 0.65 * np.sin(np.pi * way**1.4)) * rng.uniform(0.45, 1)
            start = way * seconds + rng.uniform(0, 0.006)
            parts += [(start, 0.7 * force * _snap(rng)), (start, 0.14 * force * _pat(rng, 0.6))]
    return mix(parts)


def _bridge(rng: Rng, seconds: float) -> Wave:
    """The arched pack cascading together."""
    falls = [
        (seconds * (way + rng.uniform(0, 0.015)), (1 - 0.7 * way) * burst(rng, 0.003, 600, 3500))
        for way in np.linspace(0, 1, 34) ** 1.15
    ]
    return mix([(0, 0.24 * mix(falls)), (0, 0.08 * rub(rng, seconds, 700, 5000, 0.3))])


def deal(rng: Rng) -> Wave:
    flight = rng.uniform(0.05, 0.075)
    return mix(
        [
            (0, 0.25 * rub(rng, 0.045, 1100, 7000, 0.7)),
            (0.028, 0.8 * _snap(rng)),
            (0.028 + flight, 0.45 * _pat(rng, 0.6)),
            (0.028 + flight, 0.09 * rub(rng, 0.08, 700, 4500, 0.15)),
        ]
    )


def place(rng: Rng) -> Wave:
    return mix(
        [
            (0, _pat(rng)),
            (rng.uniform(0.006, 0.016), 0.35 * _snap(rng)),
            (0.005, 0.08 * rub(rng, 0.06, 700, 4500, 0.2)),
        ]
    )


def turn(rng: Rng) -> Wave:
    over = rng.uniform(0.05, 0.07)
    return mix(
        [
            (0, 0.7 * _snap(rng)),
            (0, 0.16 * rub(rng, over + 0.01, 450, 3500, 0.6)),
            (over, 0.6 * _pat(rng, 0.5)),
        ]
    )


def take_back(rng: Rng) -> Wave:
    return mix([(0, 0.3 * rub(rng, 0.13, 500, 4000, 0.75)), (0.115, 0.4 * _pat(rng, 0.6))])


def fold(rng: Rng) -> Wave:
    landings = [(0.06 + 0.02 * n + rng.uniform(0, 0.012), 0.8**n * _pat(rng)) for n in range(4)]
    return mix(
        [
            (0, 0.14 * rub(rng, 0.1, 400, 3000)),
            *landings,
            (0.08, 0.24 * rub(rng, rng.uniform(0.2, 0.26), 550, 4500, 0.2)),
        ]
    )


def shuffle(rng: Rng) -> Wave:
    riffle = rng.uniform(0.45, 0.55)
    return mix(
        [
            (0, 0.3 * _pat(rng)),
            (0.02, _riffle(rng, riffle, 52)),
            (riffle + 0.13, _bridge(rng, 0.28)),
            (riffle + 0.49, 0.5 * _pat(rng)),
        ]
    )


def redeal(rng: Rng) -> Wave:
    """The cards swept together, knocked square and riffled."""
    return mix(
        [
            (0, 0.16 * rub(rng, 0.22, 500, 4500)),
            (0.14, 0.19 * rub(rng, 0.2, 600, 5000)),
            (0.36, 0.55 * _pat(rng)),
            (0.46, 0.45 * _pat(rng)),
            (0.54, _riffle(rng, 0.3, 32)),
        ]
    )


def knock(rng: Rng) -> Wave:
    """Two raps of a knuckle on the table."""
    pitch = rng.uniform(0.93, 1.08)
    wood = [(135, 0.8, 0.024), (228, 1, 0.018), (395, 0.8, 0.013), (640, 0.55, 0.009)]

    def rap() -> Wave:
        body = ring([(f * pitch, s * rng.uniform(0.8, 1.2), d) for f, s, d in wood], rise=0.001)
        return mix([(0, body), (0, 0.5 * burst(rng, 0.004, 400, 2000))])

    return mix([(0, rap()), (rng.uniform(0.12, 0.145), 0.8 * rap())])
