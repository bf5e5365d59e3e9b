"""The Palace's poker table, with its characters."""
