"""The Expert in no-limit and pot-limit: it solves each spot as a game for two."""
