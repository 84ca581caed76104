"""The OpenID providers that the settings switch on."""

from dataclasses import dataclass, field

from django.conf import settings

GOOGLE, OTHER = "google", "oidc"


@dataclass(frozen=True)
class Provider:
    slug: str
    name: str
    issuer: str
    client_id: str
    secret: str = field(repr=False)


def google() -> Provider:
    keys = settings.GOOGLE_CLIENT_ID, settings.GOOGLE_CLIENT_SECRET
    return Provider(GOOGLE, "Google", settings.GOOGLE_ISSUER, *keys)


def switched_on() -> dict[str, Provider]:
    keys = settings.OIDC_CLIENT_ID, settings.OIDC_CLIENT_SECRET
    other = Provider(OTHER, settings.OIDC_NAME, settings.OIDC_ISSUER, *keys)
    return {provider.slug: provider for provider in (google(), other) if provider.client_id}


def google_is_on() -> bool:
    return bool(settings.GOOGLE_CLIENT_ID)
