"""Make every task known, and say what runs them in a server process."""

from importlib import import_module
from pkgutil import iter_modules

from django.conf import settings

import games.tasks
from config.server.lifespan import Service
from games.jobs.thread import JobThread


def load_tasks() -> None:
    import_module("config.tasks")
    for module in iter_modules(games.tasks.__path__, "games.tasks."):
        import_module(module.name)


def job_services() -> list[Service]:
    if settings.CELERY_BROKER_URL:
        return []
    load_tasks()
    return [JobThread()]
