"""A language's .po file, the .mo file compiled from it, and a plain form for filling it in."""

from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.translating.texts import NOTES, Text, fault

Forms = tuple[str, ...]


class Translation:
    """One language's catalogue."""

    def __init__(self, path: Path) -> None:
        """A language that has no file yet starts empty."""
        self.path = path
        self._catalog = Catalog(path.stem, project="Cardsuite", header_comment="#", fuzzy=False)
        if path.exists():
            with path.open("rb") as file:
                self._catalog = read_po(file, abort_invalid=True)

    def entries(self) -> dict[Text, Forms]:
        """One that is marked fuzzy counts as not translated."""
        return {_text(each): _forms(each) for each in self._catalog if each.id}

    def faults(self) -> dict[Text, str]:
        return {text: why for text, forms in self.entries().items() if (why := fault(text, forms))}

    def set_texts(self, texts: Mapping[Text, list[str]]) -> None:
        """Hold just these texts, keeping what is known of each."""
        old = {_text(each): each for each in self._catalog if each.id}
        for each in old.values():
            self._catalog.delete(each.id)
        self._catalog.obsolete.clear()
        for text, files in texts.items():
            blank = ("",) * self._catalog.num_plurals if text.many else ""
            known = old.get(text) or Message("", blank)
            added = self._catalog.add(
                (text.one, text.many) if text.many else text.one,
                known.string,
                auto_comments=[NOTES[text]] if text in NOTES else [],
                user_comments=known.user_comments,
            )
            added.locations = [(file, 0) for file in files]
            added.flags = known.flags & {"fuzzy"}

    def translate(self, text: Text, forms: Forms) -> str | None:
        """Take a translation, or say why not."""
        if len(forms) != (wanted := self._catalog.num_plurals if text.many else 1):
            return f"it needs {wanted} forms, not {len(forms)}"
        if why := fault(text, forms):
            return why
        message = self._catalog.get(text.one)
        assert message
        message.string = forms if text.many else forms[0]
        message.flags.discard("fuzzy")
        return None

    def compiled(self) -> bytes:
        write_mo(content := BytesIO(), self._catalog)
        return content.getvalue()

    def save(self) -> None:
        write_po(content := BytesIO(), self._catalog, width=100, include_lineno=False)
        self.path.write_bytes(content.getvalue().rstrip() + b"\n")
        self.path.with_suffix(".mo").write_bytes(Translation(self.path).compiled())


def _text(message: Message) -> Text:
    one, many = (message.id, "") if isinstance(message.id, str) else message.id
    return Text(one, many)


def _forms(message: Message) -> Forms:
    said = "" if message.fuzzy else message.string or ""
    return (said,) if isinstance(said, str) else tuple(said)


_BETWEEN_FORMS = " | "


def missing_lines(translation: Translation, texts: Mapping[Text, list[str]]) -> Iterator[str]:
    """A line for each text that lacks a translation: its key, a space and the English."""
    heading = None
    for text in translation.faults():
        if (file := texts[text][0]) != heading:
            yield f"# {(heading := file)}"
        english = _BETWEEN_FORMS.join(filter(None, (text.one, text.many)))
        yield f"{text.key} " + english.replace("\n", "\\n")


def merge(translation: Translation, lines: str) -> list[str]:
    """Take translations from lines like those of `missing_lines`, and say why any is refused."""
    by_key, refusals = {text.key: text for text in translation.entries()}, []
    for line in lines.splitlines():
        if line.strip() and not line.startswith("#"):
            key, _, answer = line.partition(" ")
            forms = tuple(answer.replace("\\n", "\n").split(_BETWEEN_FORMS))
            text = by_key.get(key)
            if why := translation.translate(text, forms) if text else "no text has this key":
                refusals.append(f"{line}: {why}")
    return refusals
