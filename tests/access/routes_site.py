from tests.access.routes import Public

ROUTES = [Public("healthz", "A monitor asks it, and it says only whether the server is ready.")]
