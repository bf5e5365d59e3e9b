import pytest

from cardsuite.core.language import ENGLISH, speak


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak(ENGLISH)
