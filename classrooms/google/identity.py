from dataclasses import dataclass, field

from classrooms.google.providers import Provider


@dataclass(frozen=True)
class Identity:
    """What a provider says of whoever has just signed in. It lasts for one request."""

    provider: Provider
    subject: str = field(repr=False)
    email: str = field(repr=False)  # blank unless the provider has verified it
    name: str = field(repr=False)
    workspace_domain: str  # Google's `hd`, which a personal account lacks
    refresh_token: str = field(repr=False)
    scopes: str
