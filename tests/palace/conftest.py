import pytest

from tests.palace.careers import climb_to_the_final, newcomer, reloaded


@pytest.fixture(scope="session")
def _climbed():
    career = newcomer()
    climb_to_the_final(career)
    return career


@pytest.fixture
def finalist(_climbed):
    """A career that was played from registration to the door of the final."""
    return reloaded(_climbed)
