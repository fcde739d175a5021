"""Secrets. The database holds only their digests, so a stolen copy of it gives nobody a seat."""

import hashlib
import hmac
import re
import secrets
from pathlib import Path

KEY_FILE = "owner.key"
TABLE_ID = re.compile("[0-9a-f]{20}")
KEPT_TOKEN = re.compile("(host|seat|invite)~[A-Za-z0-9_-]{1,64}")  # as a browser's cookie holds it


def new_table_id() -> str:
    return secrets.token_hex(10)


def new_token() -> str:
    return secrets.token_urlsafe(18)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class OwnerKey:
    """The secret of whoever runs the server, kept beside the data and outside the database.

    A table's invitation and its spare host token derive from it, so they can be shown again though never stored.
    """

    def __init__(self, folder: Path) -> None:
        path = folder / KEY_FILE
        path.touch(mode=0o600)
        if not path.read_bytes():
            path.write_text(new_token(), encoding="ascii")
        self._secret = path.read_bytes()

    def secret_for(self, purpose: str) -> bytes:
        return hmac.digest(self._secret, purpose.encode(), "sha256")

    def _derived(self, purpose: str) -> str:
        return self.secret_for(purpose).hex()[:28]

    def owner_token(self) -> str:
        return self._derived("owner")

    def invitation(self, host_digest: str) -> str:
        return self._derived(f"invitation {host_digest}")

    def spare_host_token(self, host_digest: str) -> str:
        return self._derived(f"host {host_digest}")

    def host_digests(self, host_digest: str) -> set[str]:
        """Of the host's own token, and of the spare."""
        return {host_digest, digest(self.spare_host_token(host_digest))}
