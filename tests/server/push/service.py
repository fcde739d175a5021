"""A push service on loopback, with one browser that can read what it is sent (RFC 8291)."""

import json
import os
import queue
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


def as_text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def public_key(point):
    data = urlsafe_b64decode(f"{point}==") if isinstance(point, str) else point
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class PushService:
    """`statuses` are its next answers. After them it answers 201."""

    def __init__(self):
        self.received, self.statuses = queue.Queue(), []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                content = service._decrypted(self.rfile.read(int(self.headers["content-length"])))
                service.received.put(content | {"path": self.path, "headers": self.headers})
                self.send_response(service.statuses.pop(0) if service.statuses else 201)
                self.send_header("Location", f"{service.origin}/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def subscription(self, path="/send"):
        return {"endpoint": self.origin + path, "keys": {"p256dh": as_text(self._point), "auth": as_text(self._auth)}}

    def _decrypted(self, body):
        salt, point, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(point))
        secret = HKDF(hashes.SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + point).derive(shared)
        key = HKDF(hashes.SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(hashes.SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).removesuffix(b"\2"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
