"""What `serve` runs: Django on a few threads, behind everything that has to wait."""

from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application

from config import wsgi  # noqa: F401 - First, because it sets Django up.

# isort: split
from config.background import job_services
from config.server.bodies import WholeRequests
from config.server.bridge import Bridge
from config.server.lifespan import WithServices
from config.server.warm_up import WarmUp
from games.live.batches import Batches
from games.live.gate import Gate
from games.live.turnstile import Turnstile
from games.play.pulse import Pulse
from games.views.woken import woken_screens


def build() -> WithServices:
    threads = ThreadPoolExecutor(settings.SERVER_THREADS, thread_name_prefix="django")
    django = Batches(Bridge(get_internal_wsgi_application(), threads), woken_screens, threads)
    front = WholeRequests(Gate(Turnstile(django, settings.SERVER_THREADS)))
    return WithServices(front, [WarmUp(), Pulse(), *job_services()])


application = build()
