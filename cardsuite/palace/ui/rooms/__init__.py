"""The rooms of the Palace, each a painted scene with things set in it."""
