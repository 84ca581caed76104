"""Where a provider takes each step of OpenID Connect."""

from typing import Any

import requests
from django.core.cache import cache

from classrooms.google.providers import Provider

TIMEOUT_SECONDS = 4
_KEPT_SECONDS = 3600
_NEEDED = ("issuer", "authorization_endpoint", "token_endpoint", "jwks_uri")
# Google publishes these, so the first sign-in after a restart need not wait to be told them.
_GOOGLE = {
    "issuer": "https://accounts.google.com",
    "authorization_endpoint": "https://accounts.google.com/o/oauth2/v2/auth",
    "token_endpoint": "https://oauth2.googleapis.com/token",
    "revocation_endpoint": "https://oauth2.googleapis.com/revoke",
    "jwks_uri": "https://www.googleapis.com/oauth2/v3/certs",
}


def endpoints(provider: Provider) -> dict[str, Any]:
    """Raises RequestException if the provider is away, or its address is not a provider's."""
    if provider.issuer == _GOOGLE["issuer"]:
        return _GOOGLE
    key = f"openid:{provider.issuer}"
    found: dict[str, Any] | None = cache.get(key)
    if found is None:
        address = f"{provider.issuer}/.well-known/openid-configuration"
        reply = requests.get(address, timeout=TIMEOUT_SECONDS)
        reply.raise_for_status()
        found = reply.json()
        if not isinstance(found, dict) or not all(found.get(name) for name in _NEEDED):
            raise requests.RequestException("Not an OpenID configuration.")
        cache.set(key, found, _KEPT_SECONDS)
    return found
