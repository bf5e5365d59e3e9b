"""The deck dialog, and the commands that go with it."""
