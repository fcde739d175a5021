"""The server's key pairs. They derive from the owner's key, so a backup of that holds them too.

Importing this takes a while, so it is done only when a browser first needs a key.
"""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from fourcures.server.model.tokens import OwnerKey


def _as_text(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


class KeyPair:
    """On the curve P-256. Its texts are in the forms that a browser's Web Crypto and Push APIs read."""

    def __init__(self, owner: OwnerKey, purpose: str) -> None:
        secret = int.from_bytes(owner.secret_for(f"key pair {purpose}")[:31])  # so it is below the curve's order
        self._private = ec.derive_private_key(secret, ec.SECP256R1())

    @property
    def public(self) -> str:
        return _as_text(self._private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))

    @property
    def pems(self) -> tuple[bytes, bytes]:
        """The private key's, and the public key's."""
        return (
            self._private.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
            self._private.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
        )

    def sign(self, text: str) -> str:
        halves = decode_dss_signature(self._private.sign(text.encode(), ec.ECDSA(hashes.SHA256())))
        return _as_text(b"".join(half.to_bytes(32) for half in halves))
