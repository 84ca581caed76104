"""Repeatable chance in the test process: avatars, codes, hands and rolls."""

import random

import pytest


def pytest_addoption(parser):
    parser.addoption("--seed", default="0", help="draw other avatars, codes, hands and rolls")


def seed_chance(patch, seed):
    """`secrets` and the dealer both draw through SystemRandom, which takes no seed itself."""
    seeded = random.Random(seed)
    patch.setattr(random.SystemRandom, "random", lambda _: seeded.random())
    patch.setattr(random.SystemRandom, "getrandbits", lambda _, bits: seeded.getrandbits(bits))
    random.seed(seed)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Seeded by the test's name, so that it draws the same alone as in the whole suite."""
    with pytest.MonkeyPatch.context() as patch:
        seed_chance(patch, f"{item.config.getoption('seed')} {item.nodeid}")
        return (yield)
