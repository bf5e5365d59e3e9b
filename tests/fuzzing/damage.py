"""Seeded damage to bytes and to documents. CARDSUITE_FUZZ=100 makes a hundred times as much."""

import copy
import json
import os
import re
from collections import Counter
from random import Random

from cardsuite.core.errors import BadInputError

SCALE = int(os.environ.get("CARDSUITE_FUZZ", "1"))
ODD_TEXTS = ["", " ", "x", "\0", "a\ud800", "²", "٣", "../x", "{0}%s", "<b>&", "a\nb", "9" * 5000]
ODD_NUMBERS = [-1, 0, 1, 2, 3, 52, 2**31, 10**15, 2**63 - 1, 10**30, -(10**30), 10**400]
_ODD_VALUES = [*ODD_TEXTS, *ODD_NUMBERS, None, True, False, 1.5, float("nan"), [], [0], [""], {}]
_ODD_BYTES = [
    *(b"\0", b"\xff" * 4, b"\xff\xff\xff\x7f", b"\0" * 4, b"\xff\xfe", b"\xc2\xb2", b"\\ud800"),
    *(bytes([sign]) for sign in b'\n\r"\\-.,;=[]{}<>/# '),
    *(b"9" * 5000, b"[" * 2000, b"1e999", b"0x" + b"f" * 5000),
]


def damaged_bytes(sound, chance):
    """Half of the changes fall near the start, where the headers are."""
    content = sound
    for _ in range(chance.choice((1, 1, 1, 2, 5))):
        at = chance.randint(0, min(len(content), chance.choice((64, len(content)))))
        span, odd = chance.randint(1, 40), chance.choice(_ODD_BYTES)
        head, tail = content[:at], content[at:]
        tail = chance.choice(
            [
                b"",
                tail[span:],
                tail[:span] + tail,
                odd + tail,
                odd + tail[len(odd) :],
                chance.randbytes(1) + tail[1:],
                chance.randbytes(1) + tail[1:],
                re.sub(rb"\d", b"%d" % chance.randrange(10), tail, count=1),
                re.sub(rb"\d+", lambda _, odd=odd: odd, tail, count=1),
            ]
        )
        content = head + tail
    return content


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def damaged_values(sound, chance):
    """A value goes, or becomes an odd one, or one from elsewhere in the document."""
    document = json.loads(sound)
    for _ in range(chance.choice((1, 1, 1, 2))):
        slots = list(_slots(document))
        holder, key = chance.choice(slots)
        pool = [each[place] for each, place in slots] if chance.random() < 0.4 else _ODD_VALUES
        alike = [each for each in pool if type(each) is type(holder[key])]
        value = chance.choice(alike if alike and chance.random() < 0.7 else pool)
        if chance.random() < 0.1:
            del holder[key]
        elif isinstance(holder[key], str) and chance.random() < 0.3:
            text = holder[key].encode(errors="replace")
            holder[key] = damaged_bytes(text, chance).decode(errors="replace")
        else:
            holder[key] = copy.deepcopy(value)
    return json.dumps(document).encode()


def damaged_json(sound, chance):
    return chance.choice((damaged_bytes, damaged_values, damaged_values))(sound, chance)


def assert_clear(message):
    assert 5 < len(message) < 600, message
    assert message.isprintable(), ascii(message)


def fuzz(sound, read, tries, damage=damaged_bytes):
    """`read` takes bytes and uses what they hold. It may fail only by refusing them clearly."""
    read(sound)
    chance, outcomes = Random(1), Counter()
    for _ in range(tries * SCALE):
        content = damage(sound, chance)
        try:
            read(content)
        except BadInputError as error:
            assert_clear(str(error))
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"The input was {content[:3000]!r}")
            raise
        else:
            outcomes["used"] += 1
    print(f" {outcomes.total()} tries, {outcomes['refused']} refused", end="")
    assert outcomes["refused"]
