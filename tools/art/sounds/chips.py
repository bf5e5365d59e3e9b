"""Clay chips: stiff, heavily damped discs that bounce as they settle."""

from tools.art.sounds.waves import Rng, Wave, burst, mix, ring, rub

# A free disc's modes, as multiples of the lowest, each with its strength and decay time.
_DISC = ((1, 1, 0.0065), (1.68, 0.7, 0.0045), (2.32, 0.4, 0.003), (3.85, 0.12, 0.0018))


def _clack(rng: Rng) -> Wave:
    """Two chips meeting, on a stack that adds a hollow note."""
    modes = [(rng.uniform(950, 1400), 0.55, 0.004)]
    for lowest in rng.uniform(2350, 3100, 2):
        modes += [(lowest * n, 0.6 * s * rng.uniform(0.4, 1), decay) for n, s, decay in _DISC]
    return mix([(0, ring(modes)), (0, 0.4 * burst(rng, 0.0014, 1500, 8000))])


def _drop(rng: Rng) -> Wave:
    """A chip that lands on another and chatters to rest."""
    parts, at, gap, force = [], 0.0, rng.uniform(0.022, 0.04), 1.0
    for _bounce in range(rng.randint(2, 5)):
        parts.append((at, force * _clack(rng)))
        at, gap, force = at + gap, gap * 0.66, force * rng.uniform(0.35, 0.55)
    return mix(parts)


def _thud(rng: Rng) -> Wave:
    table = ring([(rng.uniform(170, 210), 0.5, 0.014), (370, 0.3, 0.009)], rise=0.0015)
    return mix([(0, table), (0, 0.2 * burst(rng, 0.006, 300, 1400))])


def bet(rng: Rng, chips: int, seconds: float) -> Wave:
    """So many chips let fall, one after another."""
    parts = [(0.0, _thud(rng))]
    for n in range(chips):
        delay = rng.uniform(0, 0.6)
        at = seconds * (n + delay) / chips if n else 0.0
        parts.append((at, rng.uniform(0.55, 1) * _drop(rng)))
        if n % 3 == 2:
            parts.append((at, 0.6 * _thud(rng)))
    return mix(parts)


def call(rng: Rng) -> Wave:
    """A short stack slid forward and set down."""
    return mix([(0, 0.06 * rub(rng, 0.1, 350, 2500)), (0.06, bet(rng, 3, 0.09))])


def all_in(rng: Rng) -> Wave:
    """Every stack shoved forward at once, to topple."""
    shove = 0.12 * rub(rng, 0.3, 200, 1800, 0.7)
    drum = ring([(98, 1.2, 0.11), (147, 0.6, 0.08), (196, 0.3, 0.05)], 0.003)
    return mix([(0, shove), (0.22, drum), (0.22, bet(rng, 14, 0.2)), (0.4, bet(rng, 8, 0.4) / 2)])


def rake(rng: Rng) -> Wave:
    """A heap dragged across the felt, tumbling, and the first of it stacked."""
    tumbles = [(0.6 * at, rng.uniform(0.15, 0.55) * _drop(rng)) for at in rng.beta(2, 2.6, 26)]
    return mix([(0, 0.09 * rub(rng, 0.6, 250, 2200, 0.4)), *tumbles, (0.58, bet(rng, 3, 0.12) / 2)])
