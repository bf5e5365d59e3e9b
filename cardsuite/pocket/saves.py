"""The run on disk."""

from pathlib import Path

from cardsuite.core.documents import Document, Format, count_field, field, list_field
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.pocket.run import KEYS, MOST_BET, Run, check_seed

FORMAT = Format("cardsuite.pocket", 1, tr("saved game"))
_MOST_TOTAL = 10**30


def load_run(store: Store) -> Run | None:
    return store.load(_path(store), FORMAT, _parse)


def save_run(store: Store, run: Run) -> None:
    body = run._asdict()
    if hand := body.pop("hand"):
        replaced = [KEYS[key] for key in sorted(hand.replaced)]
        body["hand"] = {"bet": hand.bet, "replaced": replaced, "scored": hand.scored}
    store.save(_path(store), FORMAT, body)


def _path(store: Store) -> Path:
    return store.folders.data / "saves" / "pocket.json"


def _parse(stored: Document) -> Run:
    run = Run(
        seed=check_seed(field(stored, "seed", str)),
        seed_chosen=field(stored, "seed_chosen", bool),
        hands=count_field(stored, "hands", least=int("hand" in stored)),
        wins=count_field(stored, "wins"),
        losses=count_field(stored, "losses"),
        total=count_field(stored, "total", _MOST_TOTAL, -_MOST_TOTAL),
    )
    if "hand" not in stored:
        return run
    hand = field(stored, "hand", dict)
    again = run._replace(hands=run.hands - 1).deal(count_field(hand, "bet", MOST_BET, 1))
    for key in list_field(hand, "replaced", str):
        if key not in tuple(KEYS):
            raise BadInputError(tr("there is no key {key}", key=quoted(key)))
        again = again.replace_digit(KEYS.index(key))
    return run._replace(hand=again.open_hand()._replace(scored=field(hand, "scored", bool)))
