"""The three machines of the slot room, and a spin of one."""

from random import Random
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.palace.slots.reels import WILD, Machine, Win


class Spin(NamedTuple):
    """The result of one spin: where each reel stopped, and what that cost and paid."""

    stops: tuple[int, ...]
    cost: int
    wins: tuple[Win, ...]
    won: int
    """All that is paid out. The bankroll changes by `won - cost`."""


def spin(machine: Machine, stake_per_line: int, rng: Random) -> Spin:
    if stake_per_line not in machine.stakes:
        raise BadInputError(
            tr("{name} takes no stake of {stake}", name=machine.name, stake=quoted(stake_per_line))
        )
    stops = tuple(rng.randrange(len(reel)) for reel in machine.reels)
    wins = machine.wins(stops, stake_per_line)
    return Spin(stops, machine.cost(stake_per_line), wins, sum(win.amount for win in wins))


def _reels(*strips: str, **symbols: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(symbols[letter] for letter in strip) for strip in strips)


def _lines(rows: str) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(map(int, line)) for line in rows.split())


ORCHARD = Machine(
    id="orchard",
    name=tr("Brass Orchard"),
    reels=_reels(
        "blBloBpclpocbcpbloso",
        "BlBbcolbcolblposopcp",
        "ocpclolbsBlpcoplbobB",
        s="seven",
        B="bar",
        b="bell",
        p="plum",
        o="orange",
        l="lemon",
        c="cherry",
    ),
    lines=_lines("111"),
    pays={
        "seven": {3: 500},
        "bar": {3: 100},
        "bell": {3: 40},
        "plum": {3: 25},
        "orange": {3: 12},
        "lemon": {3: 8},
        "cherry": {1: 2, 2: 5, 3: 20},
    },
    stakes=(1, 5, 25, 100, 500),
)

JEWELS = Machine(
    id="jewels",
    name=tr("Velvet Vault"),
    reels=_reels(
        "dspepdsrpsperpeprsecs",
        "prpespcrsrdpsdpsepese",
        "rdrpsepspspepsrecspde",
        c="crown",
        d="diamond",
        r="ruby",
        e="emerald",
        s="sapphire",
        p="pearl",
    ),
    lines=_lines("111 000 222 012 210"),
    pays={
        "crown": {3: 750},
        "diamond": {3: 150},
        "ruby": {3: 60},
        "emerald": {3: 25},
        "sapphire": {3: 15},
        "pearl": {3: 8},
    },
    stakes=(1, 2, 10, 50, 200),
)

STARS = Machine(
    id="stars",
    name=tr("Comet Express"),
    reels=_reels(
        "msmpmsrpescmpecesrspesmc",
        "spscswcwepmsrescrmpmemsepm",
        "esewpwpcmsmrecscsrmpsmesmp",
        "cmsesremcsmpswpcpserwspmem",
        "pserpspsemprmcmswmcscewmes",
        r="rocket",
        c="comet",
        p="planet",
        e="earth",
        m="moon",
        s="star",
        w=WILD,
    ),
    lines=_lines("11111 00000 22222 01210 21012 00122 22100 10001 12221"),
    pays={
        "rocket": {3: 30, 4: 150, 5: 1000},
        "comet": {3: 15, 4: 60, 5: 300},
        "planet": {3: 10, 4: 30, 5: 120},
        "earth": {3: 8, 4: 25, 5: 100},
        "moon": {3: 5, 4: 15, 5: 50},
        "star": {3: 4, 4: 10, 5: 25},
    },
    stakes=(1, 2, 10, 50, 250),
)

MACHINES = {machine.id: machine for machine in (ORCHARD, JEWELS, STARS)}

SYMBOL_NAMES = {
    "seven": tr("Seven"),
    "bar": tr("Bar"),
    "bell": tr("Bell"),
    "plum": tr("Plum"),
    "orange": tr("Orange"),
    "lemon": tr("Lemon"),
    "cherry": tr("Cherry"),
    "crown": tr("Crown"),
    "diamond": tr("Diamond"),
    "ruby": tr("Ruby"),
    "emerald": tr("Emerald"),
    "sapphire": tr("Sapphire"),
    "pearl": tr("Pearl"),
    "rocket": tr("Rocket"),
    "comet": tr("Comet"),
    "planet": tr("Planet"),
    "earth": tr("Earth"),
    "moon": tr("Moon"),
    "star": tr("Star"),
    WILD: tr("Wild"),
}
