from PySide6.QtWidgets import QPushButton


def table():
    return QPushButton("Cut")
