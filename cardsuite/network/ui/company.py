"""Who is at the table, and what they say."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFont, QTextCharFormat
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from cardsuite.core.language import tr
from cardsuite.network import wording
from cardsuite.network.messages import LONGEST_LINE, ChatLine, Presence
from cardsuite.poker.ui.layouts import STRETCH, button, column, row
from cardsuite.poker.ui.scene.commentary import in_a_sentence
from cardsuite.poker.ui.table.portraits import portrait_icon
from cardsuite.table.accessibility import announce
from cardsuite.table.text_views import RunningLog
from cardsuite.table.widgets import styled_label

_FACE = 22
_MOST_LINES = 500


class Company(QWidget):
    """The list of people above the chat. Only the host has the button that removes a guest."""

    said = Signal(str)
    removal_asked = Signal(object)
    """With the guest's `Presence`."""

    def __init__(self, *, is_host: bool) -> None:
        super().__init__()
        self._people: Sequence[Presence] = ()
        self._last_line = 0
        self.people = QListWidget()
        self.people.setIconSize(QSize(_FACE, _FACE))
        self.people.setAccessibleName(tr("Players"))
        self.people.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.people.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.people.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.remove = button(tr("Remove"), lambda: self.removal_asked.emit(self._chosen()))
        self.remove.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.chat = RunningLog(self, _MOST_LINES)
        self.chat.setAccessibleName(tr("Chat"))
        self.chat.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field = QLineEdit(maxLength=LONGEST_LINE, placeholderText=tr("Say something"))
        self.field.setAccessibleName(tr("Say something"))
        self.field.returnPressed.connect(self._say)
        top = row(styled_label(tr("Players"), "muted"), STRETCH, self.remove)
        chat = styled_label(tr("Chat"), "muted"), (self.chat, 1), self.field
        self.setLayout(whole := column(top, (self.people, 1), *chat, spacing=5))
        whole.setContentsMargins(8, 6, 8, 8)
        self.remove.setVisible(is_host)
        if not is_host:
            self.people.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.people.itemSelectionChanged.connect(self._follow_choice)

    def show_people(self, people: Sequence[Presence]) -> None:
        if people == self._people:
            return
        chosen, self._people = self._chosen(), people
        self.people.clear()
        for person in people:
            icon = portrait_icon(person.picture, _FACE, self.devicePixelRatioF())
            text = " · ".join([in_a_sentence(person.name), *wording.remarks(person)])
            self.people.addItem(item := QListWidgetItem(icon, text))
            item.setSelected(bool(chosen and chosen.id == person.id))
        self.people.setMaximumHeight(
            self.people.sizeHintForRow(0) * min(max(len(people), 2), 6) + 4
        )
        self._follow_choice()

    def add_lines(self, lines: Sequence[ChatLine], *, aloud: bool) -> bool:
        """Those that it has are left out. Returns whether somebody has said something new."""
        new = [line for line in lines if line.number > self._last_line]
        for line in new:
            self._last_line, text = line.number, wording.chat_text(line)
            self._write(f"{in_a_sentence(line.name)}: " if line.kind == "said" else "", text)
            if aloud:
                announce(self.field, self.chat.document().lastBlock().text())
        return any(line.kind == "said" for line in new)

    def _write(self, speaker: str, text: str) -> None:
        bold, plain = QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.DemiBold)
        plain.setFontItalic(not speaker)
        self.chat.add_line((speaker, bold), (text, plain))

    def _chosen(self) -> Presence | None:
        rows = [index.row() for index in self.people.selectedIndexes()]
        return self._people[rows[0]] if rows and rows[0] < len(self._people) else None

    def _follow_choice(self) -> None:
        chosen = self._chosen()
        self.remove.setEnabled(bool(chosen and not chosen.is_host))

    def _say(self) -> None:
        text = self.field.text()
        self.field.clear()
        self.said.emit(text.strip())
