"""Who has sent a request, as far as the way that it came can tell."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.datastructures import Headers
from starlette.types import Scope

from fourcures.core.messages import Message, quoted
from fourcures.server.api.reach import Reach, is_loopback, name_in
from fourcures.server.model.errors import forbidden
from fourcures.server.model.tokens import digest

HOUSEHOLD_BITS = 64  # a household has this whole IPv6 network, and can send from any address in it


@dataclass(frozen=True)
class Visitor:
    address: str = ""
    """What rates are counted by."""
    site: str | None = None
    """The server's public address, if they came by it."""
    may_start: bool = True
    """Whether they may make tables and campaigns, or ask for work that belongs to no table."""

    def require_right_to_start(self) -> None:
        if not self.may_start:
            raise forbidden(Message("owner-starts-games"))


def visitor_of(scope: Scope) -> Visitor:
    """As the `Guard` found them."""
    visitor: Visitor = scope["visitor"]
    return visitor


def admitted(scope: Scope, headers: Headers, reach: Reach, owner_token: str) -> Visitor:
    """Refuses a request that is meant for another site, or was sent by one.

    The tunnel's visitors all arrive from 127.0.0.1, with any headers that they like. So the tunnel has a port of its
    own, where only its name is answered, and only Cloudflare's own header says who they are.
    """
    host, origin = headers.get("host", ""), headers.get("origin")
    if reach.tunnel_port is not None and scope["server"][1] == reach.tunnel_port:
        known_host, known_origin = f"https://{host.lower()}" == reach.tunnel_url, origin in (None, reach.tunnel_url)
        address, site, at_this_computer = headers.get("cf-connecting-ip", ""), reach.tunnel_url, False
    else:
        known_host, known_origin = reach.answers_to(host), origin is None or reach.serves(origin, host)
        address = (scope.get("client") or ("",))[0]
        site = reach.public_url if origin and origin == reach.public_origin else None
        proxied = reach.public_url or "x-forwarded-for" in headers
        at_this_computer = not proxied and is_loopback(address) and is_loopback(name_in(host) or "")
    if not known_host:
        raise forbidden(Message("unknown-host", host=quoted(host)))
    if not known_origin:
        raise forbidden(Message("foreign-origin", origin=quoted(origin)))
    may_start = (
        not reach.owner_only
        or at_this_computer
        or digest(headers.get("authorization", "").partition(" ")[2]) == digest(owner_token)
    )
    return Visitor(_household(address), site, may_start)


def _household(address: str) -> str:
    """Whatever is not an address counts as one and the same visitor."""
    with suppress(ValueError):
        parsed = ip_address(address)
        if isinstance(parsed, IPv6Address):
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), HOUSEHOLD_BITS), strict=False))
        return address
    return ""
