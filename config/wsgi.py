"""Django and its static files. `config.asgi` puts the gate for live screens in front."""

import os

from django.core.wsgi import get_wsgi_application

from config.static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = with_static_files(get_wsgi_application())
