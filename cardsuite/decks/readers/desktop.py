"""The `.desktop` files that describe KDE's decks, and the programs of a Linux desktop."""


def desktop_keys(text: str, heading: str) -> dict[str, str]:
    """The entries of all groups. Keys are in lower case, and those under `heading` win."""
    own: dict[str, str] = {}
    others: dict[str, str] = {}
    group = others
    for line in map(str.strip, text.split("\n")):
        key, equals, value = line.partition("=")
        if line.startswith("["):
            group = own if heading in line.lower() else others
        elif equals:
            group[key.strip().lower()] = value.strip().replace("\\s", " ")
    return others | own
