"""A stand-in for Cloudflare's side of a tunnel, on loopback: TLS for any name, and an error for all but the live one."""

import asyncio
import datetime
import ssl
import threading
from contextlib import suppress

import httpx
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def _certified(file):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name.from_rfc4514_string("CN=edge")
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + datetime.timedelta(days=1))
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(private + certificate.sign(key, hashes.SHA256()).public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context


async def _carry(source, sink):
    with suppress(OSError):
        while data := await source.read(65536):
            sink.write(data)
    sink.close()


class Edge:
    def __init__(self, server):
        self._server, self._writers = server, []
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        context = _certified(server.stand_in.folder / "edge.pem")
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=context))
        self.port = self._listener.sockets[0].getsockname()[1]

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            if f"Host: {self._server.name}".encode() in head:
                answers, requests = await asyncio.open_connection("127.0.0.1", httpx.URL(self._server.tunnel).port)
                requests.write(head)
                await asyncio.gather(_carry(reader, requests), _carry(answers, writer))
            else:
                writer.write(b"HTTP/1.1 530 Gone\r\nContent-Type: text/plain\r\nContent-Length: 4\r\n\r\nGone")
        writer.close()

    async def _drop(self):
        for writer in self._writers:
            writer.transport.abort()

    def change_address(self):
        self._server.change_address()
        self._run(self._drop())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self._run(self._drop())
