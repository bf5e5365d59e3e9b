"""The rooms of the Palace, each a painted scene with widgets over it."""
