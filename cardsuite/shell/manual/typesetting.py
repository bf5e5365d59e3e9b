"""Turning a page's Markdown into a document in the theme's colours."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontInfo,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from cardsuite.core.games import Game
from cardsuite.shell.manual.book import DIAGRAM, Book, Page, anchor_of
from cardsuite.shell.theme import Theme

_Property = QTextFormat.Property
_HEADINGS = {1: 1.95, 2: 1.35, 3: 1.12}


class Figure(NamedTuple):
    """A picture's position in the document, and its file or the game that it shows."""

    position: int
    source: Path | Game


def parse(page: Page) -> QTextDocument:
    document, features = QTextDocument(), QTextDocument.MarkdownFeature
    document.setUndoRedoEnabled(False)
    document.setMarkdown(page.markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
    return document


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def headings(document: QTextDocument) -> dict[str, QTextBlock]:
    """The headings by their anchors. A repeated anchor is numbered."""
    found, seen = {}, Counter[str]()
    for block in blocks(document):
        if block.blockFormat().headingLevel():
            anchor = anchor_of(block.text())
            found[f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor] = block
            seen[anchor] += 1
    return found


def runs(document: QTextDocument) -> list[tuple[QTextCursor, QTextCharFormat]]:
    """Each stretch of text in one format, as a cursor that selects it, with the format."""
    pieces = (each.fragment() for block in blocks(document) for each in block.begin())  # type: ignore[attr-defined]
    return [(select(document, p.position(), p.length()), p.charFormat()) for p in pieces]


def select(document: QTextDocument, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def typeset(
    book: Book, page: Page, theme: Theme, font: QFont
) -> tuple[QTextDocument, list[Figure]]:
    """The styled page and its pictures. Links and pictures outside the manual become plain text."""
    document, size = parse(page), round(QFontInfo(font).pixelSize() * 1.17)
    font = QFont(font)
    font.setPixelSize(size)
    document.setDefaultFont(font)
    document.setIndentWidth(size * 1.6)
    for cursor, style in runs(document):
        if not style.isImageFormat():
            cursor.setCharFormat(_text_style(cursor, style, book, page, theme, size))
        elif not _source(book, page, style):
            cursor.insertText(style.stringProperty(_Property.ImageAltText), QTextCharFormat())
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _style_table(frame, theme, size)
    for block in blocks(document):
        QTextCursor(block).setBlockFormat(_block_style(block, size))
    _colour_red_cards(document, theme)
    _box_code(document, theme, size)
    return document, [
        Figure(position, source)
        for cursor, style in runs(document)
        if style.isImageFormat() and (source := _source(book, page, style))
        for position in range(cursor.selectionStart(), cursor.selectionEnd())
    ]


def _source(book: Book, page: Page, style: QTextCharFormat) -> Path | Game | None:
    link = style.toImageFormat().name()
    return page.game if link == DIAGRAM else book.picture(link)


def _text_style(
    cursor: QTextCursor, style: QTextCharFormat, book: Book, page: Page, theme: Theme, size: int
) -> QTextCharFormat:
    level, code = cursor.blockFormat().headingLevel(), _is_code(cursor.block())
    made, scale = QTextCharFormat(), _HEADINGS.get(level, 1)
    made.setFontItalic(style.fontItalic() or (style.fontUnderline() and not style.isAnchor()))
    if level or style.fontWeight() > QFont.Weight.Normal:
        made.setFontWeight(QFont.Weight.DemiBold)
    if level == 2:
        made.setForeground(QColor(theme.accent))
    if code or style.fontFixedPitch():
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        made.setFontFamilies(fixed.families())
        scale *= 0.9
        if not code:
            made.setBackground(QColor(theme.window))
    if style.isAnchor() and book.address(style.anchorHref(), page.name):
        made.setAnchor(True)
        made.setAnchorHref(style.anchorHref())
        made.setFontUnderline(True)
        made.setForeground(QColor(theme.accent))
    made.setProperty(_Property.FontPixelSize, round(size * scale))
    return made


def _is_code(block: QTextBlock) -> bool:
    return block.isValid() and block.blockFormat().hasProperty(_Property.BlockCodeLanguage)


def _block_style(block: QTextBlock, size: int) -> QTextBlockFormat:
    style, above, below = block.blockFormat(), 0.0, 0.7
    if level := style.headingLevel():
        above, below = (1.4 if level > 1 else 0), 0.45
    elif _is_code(block):
        below = 0
        style.setNonBreakableLines(False)
    elif QTextCursor(block).currentTable():
        below = 0
    elif block.textList():
        below = 0.35
    style.setTopMargin(above * size)
    style.setBottomMargin(below * size)
    return style


def _style_table(table: QTextTable, theme: Theme, size: int) -> None:
    style = table.format()
    style.setBorder(0)
    style.setBorderCollapse(True)
    style.setCellSpacing(0)
    style.setCellPadding(size * 0.42)
    style.setTopMargin(size * 0.8)
    style.setBottomMargin(size)
    style.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    table.setFormat(style)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            cell_style = cell.format().toTableCellFormat()
            cell_style.setBottomBorder(1)
            cell_style.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            cell_style.setBottomBorderBrush(QColor(theme.line))
            if not row:
                cell_style.setBackground(QColor(theme.window))
            cell.setFormat(cell_style)
    first = table.cellAt(0, 0).firstCursorPosition()
    if not first.block().text() and first != table.cellAt(0, 0).lastCursorPosition():
        first.deleteChar()  # Qt leaves an empty line there if the cell begins with code.


def _colour_red_cards(document: QTextDocument, theme: Theme) -> None:
    red, found = QTextCharFormat(), QTextCursor(document)
    red.setForeground(QColor(theme.error))
    while not (found := document.find(QRegularExpression(r"\w+[♥♦]"), found)).isNull():
        found.mergeCharFormat(red)


def _box_code(document: QTextDocument, theme: Theme, size: int) -> None:
    box = QTextFrameFormat()
    box.setBackground(QColor(theme.window))
    box.setPadding(size * 0.7)
    box.setTopMargin(size * 0.6)
    box.setBottomMargin(size * 0.8)
    listings = [list(lines) for code, lines in groupby(blocks(document), _is_code) if code]
    for lines in reversed(listings):
        length = sum(line.length() for line in lines) - 1
        frame = select(document, lines[0].position(), length).insertFrame(box)
        # A frame has a line before and after it, and these are empty.
        for edge in (frame.firstPosition() - 1, frame.lastPosition() + 1):
            if not (spare := document.findBlock(edge)).text():
                spare.setVisible(False)
