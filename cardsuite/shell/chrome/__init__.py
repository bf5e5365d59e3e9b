"""The parts of the main window around a game: menus, toolbar, notices and the page area."""
