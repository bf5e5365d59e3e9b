"""The manual inside the program: the pages of docs/, and each game's rules."""
