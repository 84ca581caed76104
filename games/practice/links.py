"""How far a link reaches, and Google Classroom's share link."""

from enum import StrEnum
from ipaddress import ip_address
from urllib.parse import quote, urlencode, urlsplit

from django.conf import settings

CLASSROOM_SHARE = "https://classroom.google.com/share"
LOCAL_ENDINGS = (".local", ".localhost", ".localdomain", ".lan", ".internal", ".home", ".home.arpa")


class Reach(StrEnum):
    THIS_COMPUTER = "computer"
    SCHOOL = "school"
    UNKNOWN = "unknown"  # it looks public, but nobody has told Spellroom that it is
    ANYWHERE = "anywhere"


def reach_of(link: str) -> Reach:
    """Judged from the address alone. Nothing is looked up."""
    host = (urlsplit(link).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        is_here, is_local = host == "localhost", "." not in host or host.endswith(LOCAL_ENDINGS)
    else:
        is_here, is_local = address.is_loopback or address.is_unspecified, not address.is_global
    if is_here:
        return Reach.THIS_COMPUTER
    if is_local:
        return Reach.SCHOOL
    is_declared = urlsplit(settings.PUBLIC_URL).hostname == host
    return Reach.ANYWHERE if is_declared else Reach.UNKNOWN


def classroom_share_link(link: str, title: str) -> str:
    """Empty unless the school uses Classroom."""
    if not settings.SHARE_TO_CLASSROOM:
        return ""
    return f"{CLASSROOM_SHARE}?{urlencode({'url': link, 'title': title}, quote_via=quote)}"
