"""Which of a pack's files shows each card. A download often has several sizes, and many backs."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card
from cardsuite.decks.readers.names import SUIT_WORDS, card_among, card_named, plain_words

_BACK = re.compile(r"(?:\b|card|deck|red|blue)back(?:s|side|red|blue|green)?(?![a-z])|^reverse$")
_OTHER_BACK = re.compile(r"[12]b|b[12]fv|cover")
_SIZE = re.compile(r"\b(?:\d+ 5x|\d+x\d*|x\d|\d+(?:px|dpi)|small|medium|large|hd)\b")
_SIDE = re.compile(r"(?:card ?)?(?:face|front|back)s?")
_MOST_COMPARED = 12


class _Face(NamedTuple):
    file: str
    card: Card
    series: tuple[str, ...]
    """What is left of the path without the card, which all cards of one size and style share."""


def match_cards(
    files: Iterable[str], quality: Callable[[str], int] = lambda _: 0
) -> dict[Card | None, str]:
    """The image file of each card, and of the back. Of like pictures, the best `quality` wins."""
    files = sorted(files, key=lambda file: (file.count("/"), file))
    stems = {file: plain_words(PurePosixPath(file).stem) for file in files}
    files = [file for file in files if "joker" not in stems[file]]
    backs = [file for file in files if _BACK.search(stems[file])]
    other_backs = [file for file in files if _OTHER_BACK.fullmatch(_without_size(stems[file]))]
    named = {*backs, *other_backs}
    faces = list(_faces({file: stems[file] for file in files if file not in named}))
    found: dict[Card | None, str] = {face.card: face.file for face in reversed(faces)}
    found.update(_best_series(faces, quality).items())
    if backs := backs or _in_back_folders(files, found.values()) or other_backs:
        found[None] = _best_back({file: stems[file] for file in backs}, found.get(PACK[0]), quality)
    return found


def is_part_of_pack(folder: str) -> bool:
    """Whether a folder of this name holds just one side of the cards, or one suit."""
    return plain_words(folder) in SUIT_WORDS or bool(_SIDE.fullmatch(plain_words(folder)))


def _faces(stems: dict[str, str]) -> Iterator[_Face]:
    """Plain names come first, then `hearts/queen`, then `English_pattern_queen_of_hearts`."""
    in_folder, among_words = [], []
    for file, stem in stems.items():
        path = PurePosixPath(file)
        folders = [part for part in path.parent.parts if plain_words(part) not in SUIT_WORDS]
        series = (*folders, path.suffix.lower(), *_SIZE.findall(stem))
        if card := card_named(_without_size(stem)):
            yield _Face(file, card, series)
        elif card := card_named(f"{path.parent.name} {_without_size(stem)}"):
            in_folder.append(_Face(file, card, series))
        elif among := card_among(stem):
            among_words.append(_Face(file, among[0], (*series, among[1])))
    yield from in_folder + among_words


def _best_series(faces: list[_Face], quality: Callable[[str], int]) -> dict[Card, str]:
    """Of the whole series, the one of best quality. Faces are not mixed where there is one."""
    series: dict[tuple[str, ...], dict[Card, str]] = defaultdict(dict)
    for face in faces:
        series[face.series].setdefault(face.card, face.file)
    whole = {each[PACK[0]]: each for each in series.values() if len(each) == len(PACK)}
    return whole[_best(list(whole), quality)] if whole else {}


def _in_back_folders(files: list[str], faces: Iterable[str]) -> list[str]:
    """A folder that holds the faces too is a whole pack, such as `Red Back`."""
    with_faces = {folder for face in faces for folder in PurePosixPath(face).parents}
    return [
        file
        for file in files
        if any(
            folder not in with_faces and _BACK.search(plain_words(folder.name))
            for folder in PurePosixPath(file).parents
        )
    ]


def _best_back(stems: dict[str, str], face: str | None, quality: Callable[[str], int]) -> str:
    """Plain `back`; then the nearest to the faces; then the first by name, in its best size."""
    path = PurePosixPath(face or "")
    near, common = set(path.parents), plain_words(path.stem).split()
    names = {
        file: [word for word in _without_size(stem).split() if word not in common]
        for file, stem in stems.items()
    }

    def rank(file: str) -> tuple[bool, int]:
        return names[file] != ["back"], -len(near.intersection(PurePosixPath(file).parents))

    first = min(stems, key=rank)
    alike = [file for file in stems if (rank(file), names[file]) == (rank(first), names[first])]
    return _best(alike, quality)


def _best(files: list[str], quality: Callable[[str], int]) -> str:
    return max(files[:_MOST_COMPARED], key=quality) if files[1:] else files[0]


def _without_size(stem: str) -> str:
    return " ".join(_SIZE.sub("", stem).split())
