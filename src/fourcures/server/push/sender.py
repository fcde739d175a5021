"""Sends notifications. The `webpush` library encrypts and signs them; it is imported only when the first is sent."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from fourcures.core.errors import Refusal
from fourcures.core.protocol import Json
from fourcures.server.model.setup import Subscription
from fourcures.server.model.tokens import OwnerKey
from fourcures.server.push.endpoints import PushServices

KEPT_SECONDS = 7 * 24 * 3600  # by the push service, for a device that is switched off
TIMEOUT_SECONDS = 10
PAUSES_SECONDS = (0, 30, 300)  # before each try
AT_ONCE = 4
MOST_WAITING = 1000

logger = logging.getLogger(__name__)


class PushSender:
    def __init__(self, key: OwnerKey, services: PushServices, site: Callable[[], str | None] = lambda: None) -> None:
        """`site` gives the server's public address as it is now."""
        self.services = services
        self.site = site
        self._key = key
        self._threads = ThreadPoolExecutor(AT_ONCE, "push")
        self._waiting = 0

    def public_key(self) -> str:
        from fourcures.server.model.signing import KeyPair

        return KeyPair(self._key, "push").public

    async def send(self, subscription: Subscription, topic: str, content: Json, wanted: Callable[[], bool]) -> bool:
        """Tries again while the service fails and it is still `wanted`. False means that the subscription is void.

        A notification replaces any of the same topic that has yet to be delivered.
        """
        if self._waiting >= MOST_WAITING:
            return True
        self._waiting += 1
        try:
            for pause in PAUSES_SECONDS:
                await asyncio.sleep(pause)
                if not wanted():
                    break
                posting = self._threads.submit(self._post, subscription, topic, content)
                status = await asyncio.wrap_future(posting)
                if status < HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.TOO_MANY_REQUESTS:
                    return status not in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
            return True
        finally:
            self._waiting -= 1

    def _post(self, subscription: Subscription, topic: str, content: Json) -> int:
        """It follows no redirect, and reads nothing of the answer but its status."""
        try:
            origin, path = self.services.split(subscription.endpoint)
            body, headers = self._encrypted(subscription, content)
        except (Refusal, ValueError):  # its service is no longer allowed, or its key is not on the curve
            return HTTPStatus.GONE
        scheme, _, host = origin.partition("://")
        connection = (HTTPSConnection if scheme == "https" else HTTPConnection)(host, timeout=TIMEOUT_SECONDS)
        try:
            connection.request("POST", path, body, headers | {"topic": topic})
            status = connection.getresponse().status
        except (OSError, HTTPException) as error:
            logger.warning("cannot reach the push service %s: %s", host, error)
            return HTTPStatus.SERVICE_UNAVAILABLE
        finally:
            connection.close()
        if status >= HTTPStatus.MULTIPLE_CHOICES and status not in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            logger.warning("the push service %s answered %s", host, status)
        return status

    def _encrypted(self, subscription: Subscription, content: Json) -> tuple[bytes, dict[str, str]]:
        from webpush import WebPush
        from webpush.types import WebPushSubscription

        from fourcures.server.model.signing import KeyPair

        # Services want a contact, and Apple's refuses one that could not exist.
        contact = f"fourcures@{urlsplit(self.site() or '').hostname or 'example.org'}"
        library = WebPush(*KeyPair(self._key, "push").pems, subscriber=contact, ttl=KEPT_SECONDS)
        message = library.get(content, WebPushSubscription.model_validate(subscription.model_dump()))
        return message.encrypted, {name: str(value) for name, value in message.headers.items()}
