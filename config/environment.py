"""Read settings from the environment, refusing a bad value in one sentence."""

import os
import re
import secrets
import sys
import tempfile
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the templates inside this package; a checkout keeps them beside it.
IS_INSTALLED = (PACKAGE_DIR / "templates").is_dir()
SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int, *, least: int, most: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and least <= int(value) <= most):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} to {most}.")
    return int(value)


def choice(name: str, *choices: str) -> str:
    """The first choice is the default."""
    value = text(name, choices[0]).lower()
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be one of: {', '.join(choices)}.")
    return value


def switch(name: str, *, default: bool) -> bool:
    value = text(name, "on" if default else "off").lower()
    if value in ("on", "true", "yes", "1"):
        return True
    if value in ("off", "false", "no", "0"):
        return False
    raise ImproperlyConfigured(f"{name} must be on or off.")


def data_dir() -> Path:
    if chosen := text("SPELLROOM_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    if not IS_INSTALLED:
        return PACKAGE_DIR.parent / ".spellroom"
    per_user = {
        "win32": text("LOCALAPPDATA", "~/AppData/Local"),
        "darwin": "~/Library/Application Support",
    }.get(sys.platform, text("XDG_DATA_HOME", "~/.local/share"))
    return Path(per_user).expanduser() / "spellroom"


def secret_key(folder: Path) -> str:
    """The key from the environment, or else one generated once and kept in the data folder."""
    if given := text("SPELLROOM_SECRET_KEY"):
        return given
    file = folder / "secret-key"
    try:
        if not file.exists() or not file.read_text().strip():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A rename, so that nobody ever reads half a key.
            handle, draft = tempfile.mkstemp(dir=folder)
            with os.fdopen(handle, "w") as stream:
                stream.write(secrets.token_urlsafe(50))
            Path(draft).replace(file)
        return file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep data in {folder} ({error.strerror}): "
            "set SPELLROOM_DATA_DIR to a folder that you can write to."
        ) from error


def database(folder: Path) -> dict[str, Any]:
    chosen: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "spellroom.sqlite3")}
    if url := text("DATABASE_URL"):
        try:
            chosen = dict(dj_database_url.parse(url))
        except ValueError:
            chosen = {}
    if chosen.get("ENGINE") not in (SQLITE, POSTGRESQL) or not chosen["NAME"]:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host/database."
        )
    # Each server thread keeps its connection, so the thread pool is the connection pool.
    chosen["CONN_MAX_AGE"] = None
    if chosen["ENGINE"] == SQLITE:
        chosen["OPTIONS"] = {
            # A deferred transaction that turns into a write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        }
    else:
        chosen["CONN_HEALTH_CHECKS"] = True
        chosen["OPTIONS"] = {
            "connect_timeout": 5,
            # PostgreSQL takes longer to plan the small queries of play than to run them.
            "server_side_binding": True,
            "prepare_threshold": 5,
            **chosen.get("OPTIONS", {}),
        }
    return chosen


def broker_url() -> str:
    url = text("CELERY_BROKER_URL")
    if url and not url.startswith(("redis://", "rediss://", "redis+socket://")):
        raise ImproperlyConfigured("CELERY_BROKER_URL must look like redis://host:6379/0.")
    return url


def time_zone() -> str:
    if name := text("SPELLROOM_TIME_ZONE"):
        try:
            return ZoneInfo(name).key
        except (LookupError, ValueError, OSError) as error:
            raise ImproperlyConfigured(
                "SPELLROOM_TIME_ZONE must name a time zone, such as America/Chicago."
            ) from error
    from tzlocal import get_localzone_name

    try:
        return ZoneInfo(get_localzone_name() or "UTC").key
    except (LookupError, ValueError, OSError):
        return "UTC"


def address(name: str) -> str:
    url = text(name).rstrip("/")
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and not parts.path
    except ValueError:
        sound = False
    if url and not sound:
        raise ImproperlyConfigured(
            f"{name} must be an address with no path, such as https://words.example.org."
        )
    return url


def service_url(name: str, default: str = "") -> str:
    """Secrets travel to it, so plain HTTP will do only on this machine."""
    url = text(name, default).removesuffix("/.well-known/openid-configuration").rstrip("/")
    on_this_machine = r"http://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?"
    sound = re.fullmatch(rf"(https://[\w.:-]+|{on_this_machine})(/[^\s?#]*)?", url)
    if url and not (sound and len(url) <= 200):
        raise ImproperlyConfigured(f"{name} must be an https:// address of up to 200 characters.")
    return url


def all_or_none(*names: str) -> list[str]:
    given, missing = ([name for name in names if bool(text(name)) is has] for has in (True, False))
    if given and missing:
        raise ImproperlyConfigured(f"{given[0]} is set, so {missing[0]} must be set too.")
    return [text(name) for name in names]


def domains(name: str) -> list[str]:
    listed = [each.removeprefix("@") for each in text(name).lower().replace(",", " ").split()]
    if not all(re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)+", each) for each in listed):
        raise ImproperlyConfigured(
            f"{name} must list domains such as example.org, separated by commas."
        )
    return listed


def trusted_proxies() -> list[str]:
    try:
        listed = text("SPELLROOM_TRUSTED_PROXIES").replace(",", " ").split()
        return [str(ip_network(entry, strict=False)) for entry in listed]
    except ValueError as error:
        raise ImproperlyConfigured(
            "SPELLROOM_TRUSTED_PROXIES must list IP addresses or networks, separated by commas."
        ) from error
