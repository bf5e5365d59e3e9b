"""Saving and loading the run."""

import sys

import msgspec

from cardsuite.core.documents import Count, Document, Format, check_range, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.pocket.rules import KEYS, Run, check_seed

FORMAT = Format("cardsuite.pocket", 1, tr("saved game"))
_MOST_TOTAL = 10**30


class _StoredHand(msgspec.Struct):
    """Its digits are not stored: they follow from the seed."""

    bet: int
    replaced: list[str]
    scored: bool


class _StoredRun(msgspec.Struct):
    seed: str
    seed_chosen: bool
    hands: Count
    wins: Count
    losses: Count
    total: int
    hand: _StoredHand | msgspec.UnsetType = msgspec.UNSET


def load_run(store: Store) -> Run | None:
    return store.load(store.folders.save_of("pocket"), FORMAT, _parse)


def save_run(store: Store, run: Run) -> None:
    body = run._asdict()
    if hand := body.pop("hand"):
        replaced = [KEYS[key] for key in sorted(hand.replaced)]
        body["hand"] = {"bet": hand.bet, "replaced": replaced, "scored": hand.scored}
    store.save(store.folders.save_of("pocket"), FORMAT, body)


def _parse(stored: Document) -> Run:
    record = decode_record(stored, _StoredRun)
    run = Run(
        seed=check_seed(record.seed),
        seed_chosen=record.seed_chosen,
        hands=record.hands,
        wins=record.wins,
        losses=record.losses,
        total=check_range("total", record.total, -_MOST_TOTAL, _MOST_TOTAL),
    )
    if (hand := record.hand) is msgspec.UNSET:
        return run
    check_range("hands", run.hands, 1, sys.maxsize)
    again = run._replace(hands=run.hands - 1).deal(hand.bet)
    for key in hand.replaced:
        if key not in tuple(KEYS):
            raise BadInputError(tr("there is no key {key}", key=quoted(key)))
        again = again.replace_digit(KEYS.index(key))
    return run._replace(hand=again.open_hand()._replace(scored=hand.scored))
