"""PHH, the open TOML format for poker hands."""
