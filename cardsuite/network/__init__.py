"""Poker with friends: one computer hosts a table, and others join it over TLS."""
