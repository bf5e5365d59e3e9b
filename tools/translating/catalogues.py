"""A language's .po file, which is the source, and the .mo file that is compiled from it."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.translating.texts import NOTES, Text, fault

Forms = tuple[str, ...]


class Translation:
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

    def follow(self, texts: Mapping[Text, list[str]]) -> None:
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

    def answer(self, text: Text, forms: Forms) -> str | None:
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
