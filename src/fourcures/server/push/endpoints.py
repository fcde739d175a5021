"""Where the server may post. A browser names the address, so only those of known push services are taken."""

import re
from collections.abc import Iterable

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted

# Chrome's and Chromium's, Firefox's, Safari's and Edge's. Each must show its certificate before anything is sent to
# it, so a name that has been made to resolve to a private address gets nothing either.
KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|[a-z0-9-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
ENDPOINT = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(:[0-9]{1,5})?)(?P<path>/[!-~]*)")


class PushServices:
    def __init__(self, others: Iterable[str] = ()) -> None:
        """`others` are the origins that the server's owner has added."""
        self._others = {each.lower().rstrip("/") for each in others}
        for origin in self._others:
            if not (parts := ENDPOINT.fullmatch(f"{origin}/")) or parts["origin"] != origin:
                raise Refusal(Message("push-service-malformed", typed=quoted(origin)))

    def split(self, endpoint: str) -> tuple[str, str]:
        """Its origin and its path. Refuses any other service's."""
        parts = ENDPOINT.fullmatch(endpoint)
        if not (parts and (KNOWN.fullmatch(parts["origin"]) or parts["origin"] in self._others)):
            raise Refusal(Message("push-service-unknown"))
        return parts["origin"], parts["path"]
