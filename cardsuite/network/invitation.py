"""The link that leads to a table."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr

_LINK = re.compile(
    r"(?:https://)?(?P<host>\[[0-9a-f:.]+\]|[a-z0-9.-]+)(?::(?P<port>[0-9]{1,5}))?/?"
    r"(?:#|%23)(?P<key>\w*)\.?(?P<fingerprint>\w*)"
)
_LONGEST_TEXT = 1000


class Invitation(NamedTuple):
    """`https://HOST:PORT/#KEY.FINGERPRINT`. A browser sends nothing of what follows the `#`."""

    host: str
    port: int
    key: str
    fingerprint: str
    """The SHA-256 digest of the host's certificate, in hexadecimal."""

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"https://{self.address}/#{self.key}.{self.fingerprint}"


def parse_invitation(text: str) -> Invitation:
    """It may stand in a sentence, or be broken over lines, as a chat program leaves it."""
    text = text[:_LONGEST_TEXT].lower()
    found = _LINK.search(text)
    if not found or len(found["fingerprint"]) < 64:
        unbroken = re.sub(r"\s", "", text[max(text.find("https://"), 0) :])
        found = _LINK.search(re.sub(r"(\.[0-9a-f]{64}).*", r"\1", unbroken))
    if not found and "https://" in text:
        raise BadInputError(tr("the invitation lacks its key, which follows the # in the link"))
    if not found or not 0 < (port := int(found["port"] or 443)) < 2**16:
        raise BadInputError(
            tr("that is not an invitation: paste the whole link, which starts with https")
        )
    if not re.fullmatch("[0-9a-f]{32}", found["key"]):
        raise BadInputError(tr("the invitation’s key is wrong or cut short"))
    if not re.fullmatch("[0-9a-f]{64}", found["fingerprint"]):
        raise BadInputError(tr("the invitation’s fingerprint is wrong or cut short"))
    return Invitation(found["host"].strip("[]"), port, found["key"], found["fingerprint"])


def checked_host(typed: str) -> str:
    """An address or a name that a link can hold."""
    host = typed.strip().lower().strip("[]")
    with suppress(ValueError):
        return str(ip_address(host))
    if not re.fullmatch(r"([a-z0-9-]{1,63}\.){0,9}[a-z][a-z0-9-]{0,62}", host):
        raise BadInputError(tr("{text} is not an address or a host’s name", text=quoted(typed)))
    return host
