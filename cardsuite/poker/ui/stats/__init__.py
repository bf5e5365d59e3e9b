"""The statistics on the screen, for the Stats panel and for Review."""
