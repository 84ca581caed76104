"""Take a port, and work out the addresses that reach it."""

import errno
import socket
import sys
from ipaddress import ip_address

import psutil
from django.core.management import CommandError

# Containers, virtual machines and VPNs add interfaces that no Chromebook can reach.
VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "vir",
    "vm",
)


def bind(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError("The port must be a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if sys.platform != "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, TypeError) as error:
        listener.close()
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            reason = f"Port {port} is already in use: choose another with --port."
        elif code == errno.EACCES:
            reason = f"You may not use port {port}: choose one above 1023 with --port."
        else:
            reason = f"{host} is not an address of this computer: try --host 0.0.0.0."
        raise CommandError(reason) from error
    return listener


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(address: str, port: int) -> str:
    """Where a browser on this computer finds a server bound to the address."""
    return url("127.0.0.1" if address == "0.0.0.0" else "::1" if address == "::" else address, port)


def room_urls(address: str, port: int) -> list[str]:
    """Where other computers find a server bound to the address, the likeliest first."""
    bound = ip_address(address)
    if bound.is_loopback:
        return []
    if not bound.is_unspecified:
        return [url(address, port)]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = {
        name: [each.address for each in addresses if each.family == socket.AF_INET]
        for name, addresses in psutil.net_if_addrs().items()
        if name in up
    }
    return [url(host, port) for host in likeliest_first(found) or [socket.gethostname()]]


def likeliest_first(interfaces: dict[str, list[str]]) -> list[str]:
    ranked = sorted(
        (name.lower().startswith(VIRTUAL), ip_address(address).is_link_local, address)
        for name, addresses in interfaces.items()
        for address in addresses
        if not ip_address(address).is_loopback
    )
    return [address for *_, address in ranked]
