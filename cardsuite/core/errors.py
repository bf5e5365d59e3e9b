"""The errors that a player is shown."""


class BadInputError(ValueError):
    """Something typed or stored cannot be used. The message names the cause, on one line."""


def described(error: Exception) -> str:
    """An error that nobody foresaw, on one short line."""
    return ": ".join([type(error).__name__, *str(error).strip().splitlines()[:1]])[:200]


def quoted(text: object) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    shown = repr(text)
    return shown if len(shown) <= 60 else shown[:57] + "..."


def sentence(clause: str) -> str:
    """A reason or a piece of advice, to stand alone. The names in it keep their capitals."""
    return f"{clause[0].upper()}{clause[1:]}."
