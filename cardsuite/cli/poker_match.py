"""`cardsuite poker match`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from cardsuite.cli.poker_reports import Report, table_for
from cardsuite.cli.progress import with_progress
from cardsuite.cli.seats import named_player
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import seats_for
from cardsuite.poker.session.match import play_hands, standings


def match(
    variant_id: str, names: Sequence[str], hands: int, seed: int | None, folder: Path | None
) -> Report:
    variant, stack = table_for(variant_id)
    with ExitStack() as cleanup:
        players = [named_player(seat, name, cleanup) for seat, name in enumerate(names)]
        if len(players) not in (room := seats_for(variant)):
            raise BadInputError(f"a match takes {room[0]} to {room[-1]} seats, not {len(players)}")
        if hands < 1:
            raise BadInputError(f"--hands must be at least 1, not {hands}")
        played = play_hands(variant, stack, players, hands, seed)
        if folder:
            played = _recorded(played, names, folder, len(str(hands)))
        results = standings(with_progress(played, hands, "hands"), players, hands)
    seats = list(zip(names, results, strict=True))
    unit = "hands" if hands > 1 else "hand"
    bets = "Small bets" if variant.is_limit else "Big blinds"
    lines = [f"{bets} won per hand, with standard errors, over {hands:,} {unit}"]
    for name, (mean, error) in seats:
        spread = "" if error is None else f" +/- {error:.3f}"
        lines.append(f"{name:{max(map(len, names))}}  {mean:+8.3f}{spread}")
    listed = [{"name": name, **result._asdict()} for name, result in seats]
    return Report({"hands": hands, "seats": listed}, lines)


def _recorded(
    hands: Iterable[Hand], names: Sequence[str], folder: Path, digits: int
) -> Iterator[Hand]:
    """The same hands. Their numbers go on from any that the folder holds, so none is replaced."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stems = [path.stem.removeprefix("hand-") for path in folder.glob("hand-*.phh")]
        last = max((int(stem) for stem in stems if stem.isdecimal()), default=0)
        for hand in hands:
            path = folder / f"hand-{last + hand.number:0{max(digits, 6)}}.phh"
            path.write_bytes(history_of(hand, dict(enumerate(names))).encode())
            yield hand
    except OSError as error:
        raise BadInputError(f"histories cannot be written in {folder} ({error.strerror})") from None
