import pytest

from tests.classrooms.google.standin import _stand_in, google

__all__ = ["_stand_in", "google"]


@pytest.fixture(autouse=True)
def _google_on_for_its_own_routes(request):
    """Without keys they are not found by anyone, which would prove nothing."""
    if "[google:" in request.node.name:
        request.getfixturevalue("google")
