"""The table itself: drawing it, playing on it by mouse and keyboard, and telling of it."""
