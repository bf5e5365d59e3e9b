"""The people of the Palace, and what they say."""
