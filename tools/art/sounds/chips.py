"""Clay chips: stiff, heavily damped discs that bounce as they settle."""

from tools.art.sounds.waves import Luck, Wave, burst, mix, ring, rub

# A free disc's modes, as multiples of the lowest, each with its strength and decay time.
_DISC = ((1, 1, 0.0065), (1.68, 0.7, 0.0045), (2.32, 0.4, 0.003), (3.85, 0.12, 0.0018))


def _clack(luck: Luck) -> Wave:
    """Two chips meeting, on a stack that adds a hollow note."""
    modes = [(luck.uniform(950, 1400), 0.55, 0.004)]
    for lowest in luck.uniform(2350, 3100, 2):
        modes += [(lowest * n, 0.6 * s * luck.uniform(0.4, 1), decay) for n, s, decay in _DISC]
    return mix([(0, ring(modes)), (0, 0.4 * burst(luck, 0.0014, 1500, 8000))])


def _drop(luck: Luck) -> Wave:
    """A chip that lands on another and chatters to rest."""
    parts, at, gap, force = [], 0.0, luck.uniform(0.022, 0.04), 1.0
    for _bounce in range(luck.randint(2, 5)):
        parts.append((at, force * _clack(luck)))
        at, gap, force = at + gap, gap * 0.66, force * luck.uniform(0.35, 0.55)
    return mix(parts)


def _thud(luck: Luck) -> Wave:
    table = ring([(luck.uniform(170, 210), 0.5, 0.014), (370, 0.3, 0.009)], rise=0.0015)
    return mix([(0, table), (0, 0.2 * burst(luck, 0.006, 300, 1400))])


def bet(luck: Luck, chips: int, seconds: float) -> Wave:
    """So many chips let fall, one after another."""
    parts = [(0.0, _thud(luck))]
    for n in range(chips):
        at = seconds * (n + luck.uniform(0, 0.6) * bool(n)) / chips
        parts.append((at, luck.uniform(0.55, 1) * _drop(luck)))
        if n % 3 == 2:
            parts.append((at, 0.6 * _thud(luck)))
    return mix(parts)


def call(luck: Luck) -> Wave:
    """A short stack slid forward and set down."""
    return mix([(0, 0.06 * rub(luck, 0.1, 350, 2500)), (0.06, bet(luck, 3, 0.09))])


def all_in(luck: Luck) -> Wave:
    """Every stack shoved forward at once, to topple."""
    shove = 0.12 * rub(luck, 0.3, 200, 1800, 0.7)
    drum = ring([(98, 1.2, 0.11), (147, 0.6, 0.08), (196, 0.3, 0.05)], 0.003)
    return mix([(0, shove), (0.22, drum), (0.22, bet(luck, 14, 0.2)), (0.4, bet(luck, 8, 0.4) / 2)])


def rake(luck: Luck) -> Wave:
    """A heap dragged across the felt, tumbling, and the first of it stacked."""
    tumbles = [(0.6 * at, luck.uniform(0.15, 0.55) * _drop(luck)) for at in luck.beta(2, 2.6, 26)]
    return mix(
        [(0, 0.09 * rub(luck, 0.6, 250, 2200, 0.4)), *tumbles, (0.58, bet(luck, 3, 0.12) / 2)]
    )
