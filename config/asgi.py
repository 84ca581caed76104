"""What `serve` runs: Django on a few threads, behind everything that has to wait."""

from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application

from config import wsgi  # noqa: F401 - First, because it sets Django up.

# isort: split
from config.background import job_services
from config.server.bodies import WholeRequests
from config.server.lifespan import WithServices
from config.server.warm_up import WarmUp
from games.live.gate import Gate
from games.live.turnstile import Turnstile
from games.play.pulse import Pulse


def build() -> WithServices:
    site: Any = get_internal_wsgi_application()
    # A long queue lets a thread finish with a download that a slow network is still taking.
    django: Any = WSGIMiddleware(site, workers=settings.SERVER_THREADS, send_queue_size=4096)
    front = WholeRequests(Gate(Turnstile(django, settings.SERVER_THREADS)))
    return WithServices(front, [WarmUp(), Pulse(), *job_services()])


application = build()
