"""What the slot room says."""

from cardsuite.core.language import tr, trn
from cardsuite.palace.slots.machines import Spin
from cardsuite.palace.slots.reels import WILD, Machine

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


def outcome(machine: Machine, spin: Spin) -> str:
    if not spin.wins:
        return tr("No win this time.")
    if any(map(machine.is_jackpot, spin.wins)):
        return tr("Jackpot! You win ${won:,}!", won=spin.won)
    if len(machine.lines) == 1:
        return tr("You win ${won:,}!", won=spin.won)
    return trn(
        "{count} line pays ${won:,}.", "{count} lines pay ${won:,}.", len(spin.wins), won=spin.won
    )
