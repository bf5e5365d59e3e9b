"""Qt's own text, as in standard buttons and file dialogs, in the language of the window."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cardsuite.core.language import ENGLISH, spoken


def translate_qt(application: QCoreApplication) -> None:
    if spoken() == ENGLISH:
        return
    QLocale.setDefault(locale := QLocale(spoken()))
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(locale, "qtbase", "_", folder):
        application.installTranslator(translator)
