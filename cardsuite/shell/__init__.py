"""The program around the games: its launch, main window, picker, deck dialog and manual."""
