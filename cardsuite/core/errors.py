"""The errors that a player is shown."""


class BadInputError(ValueError):
    """Something typed or stored cannot be used. The message names the cause, on one line."""


def quoted(text: object) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    shown = repr(text)
    return shown if len(shown) <= 60 else shown[:57] + "..."
