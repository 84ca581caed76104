"""Emptying the test database while a server is still using it."""

from django.db import OperationalError
from psycopg.errors import DeadlockDetected

RETRIES = 4


def retrying_deadlocks(flush):
    """A module's server outlives each test, and its timers keep opening transactions.

    PostgreSQL's TRUNCATE locks the tables in another order than they do, so it can be the one
    that is rolled back. The server's transaction then finishes, and the next try is clear.
    """

    def flush_again(*arguments):
        for _ in range(RETRIES):
            try:
                return flush(*arguments)
            except OperationalError as error:
                if not isinstance(error.__cause__, DeadlockDetected):
                    raise
        return flush(*arguments)

    return flush_again
