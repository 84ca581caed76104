from importlib import import_module

from django.apps import AppConfig
from django.conf import settings


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Celery is loaded only where it is used, which spares a laptop its memory.
        if settings.CELERY_BROKER_URL:
            import_module("config.celery")
