import json

import pytest

from cardsuite.palace.career.documents import career_document, parse_career
from tests.palace.careers import climb_to_the_final, newcomer


@pytest.fixture(scope="session")
def _climbed():
    career = newcomer()
    climb_to_the_final(career)
    return json.dumps(career_document(career))


@pytest.fixture
def finalist(_climbed):
    """A career that was played from registration to the door of the final."""
    return parse_career(json.loads(_climbed))
