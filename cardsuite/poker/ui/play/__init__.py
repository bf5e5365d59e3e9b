"""A client of a session: it animates a seat's events, and offers that seat its actions."""
