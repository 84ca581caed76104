import pytest

from tests.games.playing import Sitting


@pytest.fixture
def birds(db):
    """Three children, on the birds card with an A."""
    return Sitting().start().deal("birds", "a")
