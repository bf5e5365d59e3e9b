import gc
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from cardsuite.table.accessibility import Part, expose

NAME = QAccessible.Text.Name


class Painted(QWidget):
    def __init__(self):
        super().__init__()
        card = Part("Card", QRectF(12, 30, 20, 20), focused=True)
        self.parts = [
            Part("Pile", QRectF(10, 20, 30, 40), [card]),
            Part("Gap", QRectF(50, 0, 9, 9)),
        ]
        expose(self, lambda: self.parts)
        QPushButton("Deal", self).move(100, 100)
        self.resize(300, 200)

    def deal(self):
        pass


@pytest.fixture
def painted(qtbot):
    qtbot.addWidget(widget := Painted())
    widget.show()
    return widget


def test_parts_and_real_widgets_are_children_with_names_and_places(painted):
    whole = QAccessible.queryAccessibleInterface(painted)
    children = [whole.child(n) for n in range(whole.childCount())]
    assert [child.text(NAME) for child in children] == ["Pile", "Gap", "Deal"]
    assert [whole.indexOfChild(child) for child in children] == [0, 1, 2]
    card, corner = children[0].child(0), painted.mapToGlobal(QPoint())
    assert card.rect() == QRect(12, 30, 20, 20).translated(corner)
    assert card.parent().parent() is whole
    x, y = card.rect().center().toTuple()
    assert whole.childAt(x, y).childAt(x, y) is card
    assert whole.childAt(corner.x() + 105, corner.y() + 105).text(NAME) == "Deal"


def test_the_parts_are_still_found_when_the_class_gains_a_slot(painted):
    QAccessible.queryAccessibleInterface(painted).child(0)
    painted.findChild(QPushButton).clicked.connect(painted.deal)
    painted.grab()
    assert QAccessible.queryAccessibleInterface(painted).child(0).text(NAME) == "Pile"


def test_a_part_that_has_gone_is_invalid(painted):
    card = QAccessible.queryAccessibleInterface(painted).child(0).child(0)
    painted.parts = []
    assert (card.isValid(), card.text(NAME), card.childCount()) == (False, "", 0)


def test_nothing_outlives_the_widget(qapp):
    widget = Painted()
    whole = QAccessible.queryAccessibleInterface(widget)
    keys = [QAccessible.uniqueId(each) for each in (whole, whole.child(0), whole.child(0).child(0))]
    del whole
    gc.collect()
    assert all(QAccessible.accessibleInterface(key) for key in keys)
    widget.deleteLater()
    QApplication.sendPostedEvents(widget, QEvent.Type.DeferredDelete)
    assert not any(QAccessible.accessibleInterface(key) for key in keys)


def test_the_program_ends_cleanly_with_parts_in_use():
    script = f"""
import runpy
globals().update(runpy.run_path({__file__!r}))
application, widget = QApplication([]), Painted()
print(QAccessible.queryAccessibleInterface(widget).child(0).child(0).text(NAME))
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "Card\n", "")
