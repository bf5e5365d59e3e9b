"""Texts and answers as lines: a key, a space, and the text. ` | ` parts a plural's forms."""

from collections.abc import Iterator, Mapping

from tools.translating.catalogues import Translation
from tools.translating.texts import Text

_BETWEEN_FORMS = " | "


def questions(translation: Translation, texts: Mapping[Text, list[str]]) -> Iterator[str]:
    """What still needs an answer, under the name of the file that first uses it."""
    heading = None
    for text in translation.faults():
        if (file := texts[text][0]) != heading:
            yield f"# {(heading := file)}"
        english = _BETWEEN_FORMS.join(filter(None, (text.one, text.many)))
        yield f"{text.key} " + english.replace("\n", "\\n")


def merge(translation: Translation, sheet: str) -> list[str]:
    """Take the sound answers, and say what is wrong with each of the others."""
    by_key, refusals = {text.key: text for text in translation.entries()}, []
    for line in sheet.splitlines():
        if line.strip() and not line.startswith("#"):
            key, _, answer = line.partition(" ")
            forms = tuple(answer.replace("\\n", "\n").split(_BETWEEN_FORMS))
            text = by_key.get(key)
            if why := translation.answer(text, forms) if text else "no text has this key":
                refusals.append(f"{line}: {why}")
    return refusals
