"""Who can reach this server, and by which names."""

import re
import socket
from collections.abc import Container
from contextlib import suppress
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal, NotRequired
from urllib.parse import urlsplit

import ifaddr
from typing_extensions import TypedDict

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted

DEFAULT_PORTS = {"http": 80, "https": 443}
OWN_FOLDERS = ("api", "campaigns", "locales", "static", "tables")
PREFIX = re.compile(r"(/(?!\.+(/|$))[A-Za-z0-9._~-]+)*")
# Linux and macOS give an adapter a short name, and Windows a description.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|vbox|vmnet|vmenet|vnic|lx[cd]|cni|awdl|llw|ap\d)|virtual|hyper-v|vmware|wi-fi direct|bluetooth",
    re.IGNORECASE,
)
TUNNEL_ADAPTER = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec)|tailscale|wireguard|wintun|zerotier|vpn", re.IGNORECASE)


class ReachData(TypedDict):
    who: Literal["device", "network", "public"]
    urls: list[str]
    """The addresses that work for them, the likeliest first."""
    tunnel: NotRequired[Literal["opening", "open"]]
    """With `--share`."""


def origin_of(scheme: str, host: str, port: int | None) -> str:
    """As a browser writes it."""
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port in (None, DEFAULT_PORTS[scheme]) else f"{scheme}://{name}:{port}"


def read_public_url(url: str) -> str:
    """Its origin as a browser writes it, and then its path, without a trailing slash."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        path = parts.path.rstrip("/")
        if parts.scheme in DEFAULT_PORTS and parts.hostname and _is_prefix(path) and not parts.query:
            return origin_of(parts.scheme, parts.hostname.encode("idna").decode(), parts.port) + path
    raise Refusal(Message("public-url", typed=quoted(url), taken=", ".join(OWN_FOLDERS)))


def _is_prefix(path: str) -> bool:
    """If it began as one of our own paths does, we could not tell whether a proxy had stripped it."""
    return bool(PREFIX.fullmatch(path)) and path[1:].partition("/")[0] not in OWN_FOLDERS


def _as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_everywhere(host: str) -> bool:
    address = _as_address(host)
    return address is not None and address.is_unspecified


def is_loopback(host: str) -> bool:
    address = _as_address(host)
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback if address else host == "localhost"


def name_in(host_header: str) -> str | None:
    try:
        return None if "@" in host_header else urlsplit(f"//{host_header}").hostname
    except ValueError:
        return None


def network_addresses(versions: Container[int]) -> list[str]:
    """This machine's addresses in these versions of IP, with the likeliest to be its home network's first."""
    found = [
        (adapter.nice_name, ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]
    usable = [(name, ip) for name, ip in found if ip.version in versions and not (ip.is_loopback or ip.is_link_local)]
    return [str(ip) for _, ip in sorted(usable, key=lambda pair: _unlikeliness(*pair))]


def _unlikeliness(adapter: str, address: IPv4Address | IPv6Address) -> tuple[int, ...]:
    return (
        bool(VIRTUAL_ADAPTER.search(adapter)),
        bool(TUNNEL_ADAPTER.search(adapter)),
        address.version,
        not address.is_private,
        address.packed[-1] == 1,  # a router's number, so this machine has probably made that network itself
        not str(address).startswith("192.168."),
    )


class Reach:
    def __init__(
        self,
        host: str,
        port: int,
        public_url: str | None = None,
        dual_stack: bool = False,
        tunnel_port: int | None = None,
        owner_only: bool = False,
    ) -> None:
        """With `dual_stack`, the IPv6 address `host` takes IPv4 connections too. `owner_only` is about starting games."""
        self.host = host
        self.port = port
        self.public_url = public_url
        self.prefix = urlsplit(public_url or "").path
        self.public_origin = public_url and public_url.removesuffix(self.prefix)
        self.tunnel_port = tunnel_port
        self.tunnel_url: str | None = None
        self.owner_only = owner_only
        self._versions = (4, 6) if dual_stack else (6,) if ":" in host else (4,)
        self._without_tunnel = self._describe()

    @property
    def site(self) -> str | None:
        """The public address."""
        return self.tunnel_url or self.public_url

    @property
    def described(self) -> ReachData:
        if self.tunnel_url:
            return {"who": "public", "urls": [self.tunnel_url], "tunnel": "open"}
        return {**self._without_tunnel, "tunnel": "opening"} if self.tunnel_port else self._without_tunnel

    @property
    def own_url(self) -> str:
        """The address for a browser on this machine."""
        own = ("::1" if ":" in self.host else "127.0.0.1") if is_everywhere(self.host) else self.host
        return origin_of("http", own, self.port) + self.prefix

    def _describe(self) -> ReachData:
        if self.public_url:
            return {"who": "public", "urls": [self.public_url]}
        if is_everywhere(self.host):
            hosts = network_addresses(self._versions)
        else:
            hosts = [] if is_loopback(self.host) else [self.host]
        if hosts:
            return {"who": "network", "urls": [origin_of("http", host, self.port) for host in hosts]}
        return {"who": "device", "urls": [self.own_url]}

    def refresh(self) -> bool:
        """Looks at the machine's addresses again, and returns whether they have changed."""
        before, self._without_tunnel = self._without_tunnel, self._describe()
        return self._without_tunnel != before

    @cached_property
    def _names(self) -> set[str | None]:
        names = {self.host.lower(), self.public_url and urlsplit(self.public_url).hostname}
        machine = socket.gethostname().lower()
        return names if is_loopback(self.host) else names | {machine, f"{machine}.local"}

    def answers_to(self, host_header: str) -> bool:
        """DNS rebinding needs a name that the attacker owns, so a bare address is safe and a strange name is not."""
        name = name_in(host_header)
        if name is None:
            return False
        by_address = not is_loopback(self.host) and _as_address(name) is not None
        return is_loopback(name) or by_address or name in self._names

    def serves(self, origin: str, host_header: str) -> bool:
        """Whether a page of that origin is our own."""
        return origin.lower() in (f"http://{host_header.lower()}", self.public_origin)
