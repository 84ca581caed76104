"""Bring outcomes up to date with the rounds that are due."""


def settle_outcomes(*, limit: int | None = None) -> None:
    return None
