"""Who can reach this server, and by which names."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

import ifaddr
from typing_extensions import TypedDict

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted

DEFAULT_PORTS = {"http": 80, "https": 443}
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "hyper-v", "virtualbox", "vmware")


class ReachData(TypedDict):
    who: Literal["device", "network", "public"]
    urls: list[str]
    """The addresses that work for them, the likeliest first."""


def origin_of(scheme: str, host: str, port: int | None) -> str:
    """As a browser writes it."""
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port in (None, DEFAULT_PORTS[scheme]) else f"{scheme}://{name}:{port}"


def read_public_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in DEFAULT_PORTS and parts.hostname and not (parts.path.strip("/") or parts.query):
            return origin_of(parts.scheme, parts.hostname.encode("idna").decode(), parts.port)
    raise Refusal(Message("public-url", typed=quoted(url)))


def _as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _as_address(host)
    return address.is_loopback if address else host == "localhost"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest to be its home network's first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in VIRTUAL_ADAPTERS), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(virtual, address) for virtual, address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda pair: (pair[0], not pair[1].is_private, not str(pair[1]).startswith("192.168.")))
    return [str(address) for _, address in usable]


@dataclass(frozen=True)
class Reach:
    host: str
    port: int
    public_url: str | None = None

    @property
    def _everywhere(self) -> bool:
        address = _as_address(self.host)
        return address is not None and address.is_unspecified

    @property
    def own_url(self) -> str:
        """The address for a browser on this machine."""
        own = ("::1" if ":" in self.host else "127.0.0.1") if self._everywhere else self.host
        return origin_of("http", own, self.port)

    @cached_property
    def described(self) -> ReachData:
        if self.public_url:
            return {"who": "public", "urls": [self.public_url]}
        hosts = network_addresses() if self._everywhere else [] if _is_loopback(self.host) else [self.host]
        if hosts:
            return {"who": "network", "urls": [origin_of("http", host, self.port) for host in hosts]}
        return {"who": "device", "urls": [self.own_url]}

    @cached_property
    def _names(self) -> set[str | None]:
        names = {self.host.lower(), self.public_url and urlsplit(self.public_url).hostname}
        machine = socket.gethostname().lower()
        return names if _is_loopback(self.host) else names | {machine, f"{machine}.local"}

    def answers_to(self, host_header: str) -> bool:
        """DNS rebinding needs a name that the attacker owns, so a bare address is safe and a strange name is not."""
        try:
            name = urlsplit(f"//{host_header}").hostname
        except ValueError:
            return False
        if name is None or "@" in host_header:
            return False
        by_address = not _is_loopback(self.host) and _as_address(name) is not None
        return _is_loopback(name) or by_address or name in self._names

    def serves(self, origin: str, host_header: str) -> bool:
        """Whether a page of that origin is our own."""
        return origin.lower() in (f"http://{host_header.lower()}", self.public_url)
