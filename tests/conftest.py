import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("CARDSUITE_AUDIO", "none")
os.environ["CARDSUITE_COMPILE_AHEAD"] = "0"
os.environ["LANGUAGE"] = "en"

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import Folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.ui.play import buttons
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow
from cardsuite.table.host import SUITE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's files, or lists this machine's decks."""
    monkeypatch.setenv("CARDSUITE_HOME", str(tmp_path / "home"))
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path / "share"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def unguarded_buttons(monkeypatch):
    """Tests press poker's buttons sooner than a person could."""
    monkeypatch.setattr(buttons, "GUARD_TIME", 0)


@pytest.fixture
def heard(monkeypatch):
    """What a screen reader would be told: announcements, and the names of what gets the focus."""
    told = []

    def hear(event):
        said = isinstance(event, QAccessibleAnnouncementEvent)
        told.append(
            event.message() if said else event.accessibleInterface().text(QAccessible.Text.Name)
        )

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", hear)
    return told


@pytest.fixture
def reports():
    return []


@pytest.fixture
def new_store(home, reports):
    """Makes a store as a fresh start of the program would, once earlier ones have written."""
    made = []

    def make():
        for store in made:
            store.flush()
        made.append(Store(Folders(home, home), reports.append))
        return made[-1]

    yield make
    for store in made:
        store.flush()


@pytest.fixture
def store(new_store):
    return new_store()


@pytest.fixture
def stored_settings(store):
    return Settings(store)


@pytest.fixture
def launch(qtbot, home):
    """Starts the program's window, closing the one before. `sections` are applied first.

    Plugins are known from the start, unless `search` is false: the program finds them later.
    """
    windows = []

    def close():
        while windows:
            windows[-1].shut_down()
            windows[-1].close()
            windows.pop().deleteLater()

    def start(
        game=None, deal=None, *, animate=False, size=(900, 640), sections=(), search=True, **files
    ):
        close()
        catalogue = Catalogue()
        if search:
            catalogue.search()
        window = MainWindow(Folders(home, home), catalogue)
        windows.append(window)
        in_force = window.host.settings
        in_force.apply(SUITE, in_force.get(SUITE)._replace(animate=animate))
        for section, changes in sections:
            in_force.apply(section, in_force.get(section)._replace(**changes))
        window.resize(*size)
        window.start(Request(game, deal, **files))
        if "histories" not in files:  # Review comes to the front.
            window.activateWindow()
            qtbot.waitUntil(window.isActiveWindow)
        return window

    yield start
    close()
