"""Poker. The Palace uses it through `api` and `ui.api`; nothing here is for plugins."""
